import { type Area, type AreaMap, NONE } from "./areas.ts";

/** For each area, the last one that every walk to it from the start must pass through. The start has none. */
export function findGuards({ count, firstWayByArea, nextByWay, areaByWay }: AreaMap): Area[] {
  if (count === 0) return [];
  const orderByArea = new Array<number>(count).fill(-1);
  const lowByArea = new Array<number>(count).fill(0);
  const guardByArea = new Array<Area>(count).fill(NONE);
  const untriedByArea = firstWayByArea.slice();
  const visited = [0];
  orderByArea[0] = 0;
  // Depth first, noting for each subtree the earliest area that it touches. Until the end, a guard is the area above.
  for (let area = 0; area !== NONE; ) {
    const way = untriedByArea[area]!;
    if (way === NONE) {
      const above = guardByArea[area]!;
      if (above !== NONE) lowByArea[above] = Math.min(lowByArea[above]!, lowByArea[area]!);
      area = above;
      continue;
    }
    untriedByArea[area] = nextByWay[way]!;
    const next = areaByWay[way]!;
    if (orderByArea[next]! >= 0) lowByArea[area] = Math.min(lowByArea[area]!, orderByArea[next]!);
    else {
      orderByArea[next] = lowByArea[next] = visited.push(next) - 1;
      guardByArea[next] = area;
      area = next;
    }
  }
  for (const area of visited) {
    const above = guardByArea[area]!;
    if (above !== NONE && lowByArea[area]! < orderByArea[above]!) guardByArea[area] = guardByArea[above]!;
  }
  return guardByArea;
}

/**
 * The doors that together shut off an area and all that lies only beyond it.
 * Undefined where none would: it holds the start, or stairs lead into it.
 */
export function doorsInto(area: Area, map: AreaMap, guardByArea: Area[]): Area[] | undefined {
  const { doorByArea, floorByArea, firstWayByArea, nextByWay, areaByWay } = map;
  if (doorByArea[area] || area === 0) return undefined;
  let doors: Area[] | undefined;
  for (let way = firstWayByArea[area]!; way !== NONE; way = nextByWay[way]!) {
    const door = areaByWay[way]!;
    if (guardByArea[door] === area) continue;
    if (doorByArea[door]?.key !== null || door === 0) return undefined;
    for (let beyond = firstWayByArea[door]!; beyond !== NONE; beyond = nextByWay[beyond]!)
      if (floorByArea[areaByWay[beyond]!] !== floorByArea[area]) return undefined;
    if (doors) doors.push(door);
    else doors = [door];
  }
  return doors;
}
