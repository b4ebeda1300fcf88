import { type Area, grown, NONE } from "./areas.ts";

/** For each area, the last one that every walk to it from the start must pass through. The start has none. */
export function findGuards(areas: Area[]): (Area | undefined)[] {
  const orderByArea = new Array<number>(areas.length).fill(-1);
  const lowByArea = new Array<number>(areas.length).fill(0);
  const triedByArea = new Array<number>(areas.length).fill(0);
  const guardByArea = new Array<Area | undefined>(areas.length).fill(undefined);
  // Depth first, noting for each subtree the earliest area that it touches.
  const stack = areas.slice(0, 1);
  const visited = areas.slice(0, 1);
  orderByArea[0] = 0;
  while (stack.length > 0) {
    const area = stack[stack.length - 1]!;
    const { index, neighbours } = area;
    if (triedByArea[index] === neighbours.length) {
      stack.pop();
      const above = guardByArea[index];
      if (above) lowByArea[above.index] = Math.min(lowByArea[above.index]!, lowByArea[index]!);
      continue;
    }
    const next = neighbours[triedByArea[index]!++]!;
    if (orderByArea[next.index]! >= 0) lowByArea[index] = Math.min(lowByArea[index]!, orderByArea[next.index]!);
    else {
      orderByArea[next.index] = lowByArea[next.index] = visited.length;
      guardByArea[next.index] = area;
      visited.push(next);
      stack.push(next);
    }
  }
  for (const { index } of visited) {
    const above = guardByArea[index];
    if (above && lowByArea[index]! < orderByArea[above.index]!) guardByArea[index] = guardByArea[above.index];
  }
  return guardByArea;
}

/**
 * The doors that together shut off an area and all that lies only beyond it.
 * Undefined where none would: it holds the start, or stairs lead into it.
 */
export function doorsInto(area: Area, guardByArea: (Area | undefined)[]): Area[] | undefined {
  if (area.door || !area.parent) return undefined;
  let doors: Area[] = NONE;
  for (const way of area.neighbours) {
    if (guardByArea[way.index] === area) continue;
    if (way.door?.key !== null || !way.parent) return undefined;
    for (const beyond of way.neighbours) if (beyond.floor !== area.floor) return undefined;
    doors = grown(doors, way);
  }
  return doors;
}
