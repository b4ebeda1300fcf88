// The gates that a drawing's door objects carry, and its pits.
import { holds } from "../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Point } from "../core/geometry.ts";
import { foldName } from "../core/suggest.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { Regions } from "../grid/regions.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../level/cells.ts";
import { gateFault } from "../level/gate-faults.ts";
import { isPlainDoor, isSameGate } from "../level/gate-kinds.ts";
import type { Door, Gate } from "../level/level.ts";
import type { Marker, Sketch } from "../level/sketch.ts";
import { asMeant, gateIn, gateOf } from "./gate-options.ts";
import { cellsIn, describeMarker, middleOf, propertyOf } from "./markers.ts";

export type DrawnDoor = Omit<Door, "id">;

/** Door cells that touch are one door. It takes the gate of any door object that lies on it. */
export function doorsOf(sketch: Sketch, doorCells: CellBits, onFault?: (fault: string) => void): DrawnDoor[] {
  const regions = new Regions(doorCells);
  const doors = Array.from({ length: regions.count }, (): DrawnDoor => ({ cells: [], key: null }));
  doorCells.forEach((x, y) => {
    doors[regions.at(x, y)]!.cells.push([x, y]);
  });
  for (const marker of sketch.markers.filter(({ type }) => type === "door")) {
    const refuse = (reason: string) => onFault?.(`${describeMarker(marker)}: ${reason}`);
    const written = gateIn(marker.properties);
    const fault = typeof written === "string" ? written : gateFault(asMeant(written))?.message;
    if (fault) refuse(fault);
    const gate = fault || typeof written === "string" ? undefined : gateOf(written);
    if (!gate || isPlainDoor(gate)) continue;
    const under = cellsIn(marker, sketch).map(
      (cell) => [cell % sketch.width, Math.floor(cell / sketch.width)] as const,
    );
    const first = under.find(([x, y]) => doorCells.has(x, y));
    const door = first && doors[regions.at(...first)]!;
    if (!door) refuse("it is a gate, but lies off the map or under a wall");
    else if (!isPlainDoor(door) && !isSameGate(door, gate))
      refuse("it touches a door with another gate; leave a cell of floor between them");
    else {
      const astray = sideFault(gate, sketch, door.cells);
      if (astray) refuse(astray);
      Object.assign(door, gate);
    }
  }
  return doors;
}

/** A side that a gate names must be one that it is walked through by. Beyond the drawing there may be anything. */
export function sideFault(gate: Gate, sketch: Sketch, cells: [number, number][]): string | undefined {
  const own = new Set(cells.map(String));
  const isOpen = (x: number, y: number) => {
    const cell = holds({ x: 0, y: 0, ...sketch }, x, y) ? sketch.cells[y * sketch.width + x]! : VOID;
    return !own.has(`${x},${y}`) && (cell === VOID || COMMON_LEGEND[cell]!.walkable);
  };
  const opensTo = (side: number) => cells.some(([x, y]) => isOpen(x + DX_BY_SIDE[side]!, y + DY_BY_SIDE[side]!));
  const field = (["opensFrom", "oneWay"] as const).find((each) => gate[each] && !opensTo(FACINGS.indexOf(gate[each])));
  return field && `"${field}" is ${gate[field]}, where there is wall; name a side that it is walked through by`;
}

/** For `check`: what is wrong with each door object that carries a gate. */
export function markFaultsOf(sketch: Sketch): string[] {
  const faults: string[] = [];
  const isDoor = Uint8Array.from(COMMON_LEGEND, (_, type) => Number(type === DOOR));
  if (sketch.markers.some(({ type }) => type === "door"))
    doorsOf(sketch, CellBits.ofTypes(sketch, isDoor), (fault) => faults.push(fault));
  return faults;
}

/** The items that the gates of a drawing's objects ask for. */
export function keysAskedIn({ markers }: Sketch): string[] {
  return markers.flatMap(({ type, properties }) => {
    const written = type === "door" || type === "connector" ? gateIn(properties) : {};
    return (typeof written !== "string" && written.key) || [];
  });
}

/** In an assembled level such a pit is a connector. */
export const dropsBelow = (marker: Marker): boolean =>
  marker.type === "pit" && foldName(String(propertyOf(marker, "to"))) === "below";

/** The way from a pit to the landing that its `to` names, or else that shares its name; or why there is none. */
export function dropOf(pit: Marker, sketch: Sketch): { from: Point; to: Point } | string {
  if (dropsBelow(pit)) return "only an assembled room has a floor below it; give it a landing in this map";
  const wanted = String(propertyOf(pit, "to") ?? pit.name).trim();
  const landings = sketch.markers.filter(({ type, name }) => type === "landing" && foldName(name) === foldName(wanted));
  if (landings.length !== 1)
    return `it needs one object of class landing${wanted && ` named "${wanted}"`}, and there are ${landings.length}`;
  const [from, to] = [middleOf(pit), middleOf(landings[0]!)];
  const isFloor = ({ x, y }: Point) =>
    cellsIn({ x, y, width: 1, height: 1 }, sketch).some((cell) => COMMON_LEGEND[sketch.cells[cell]!]!.walkable);
  return isFloor(from) && isFloor(to) ? { from, to } : "it and its landing must lie on the floor";
}
