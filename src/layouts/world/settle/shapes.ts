// Turns a prefab's sketch every way that it may stand, and finds its doors and its ways in.

import { boxOf, fillBox, grown, holds } from "../../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, type Point, type Size } from "../../../core/geometry.ts";
import { facingIn } from "../../../drawing/drawn-things.ts";
import { middleOf } from "../../../drawing/markers.ts";
import { orientCell } from "../../../drawing/orient-sketch.ts";
import { orientationsOf, type Prefab, prefabOf } from "../../../drawing/prefab.ts";
import { flood, NO_CELL } from "../../../grid/flood.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../../level/cells.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { roomsOf } from "../inside/rooms.ts";
import { AS_TERRAIN, type Front, type Gate, OPEN, type Shape, type Start } from "../plan.ts";

export interface ShapeRules {
  turn: boolean;
  mirror: boolean;
  keepTerrain: boolean;
  asset?: number;
  /** For a crossing: whether it runs east to west as it was drawn. */
  across?: boolean;
}

/** South first: that is where a drawing's front usually is. */
const SIDES = [2, 1, 3, 0];
const MOST_DOOR_GATES = 4;

export function shapesOf(sketch: Sketch, rules: ShapeRules): Shape[] {
  const isOpen = (x: number, y: number) => {
    const cell = sketch.cells[y * sketch.width + x]!;
    return cell === VOID ? rules.keepTerrain : COMMON_LEGEND[cell]!.walkable;
  };
  const prefabs = orientationsOf(rules).map((orientation) => prefabOf(sketch, { ...orientation, asset: rules.asset }));
  const sides = rules.across === undefined ? SIDES : rules.across ? [3, 1] : [0, 2];
  const byDoor = rules.across === undefined ? doorGates(prefabs[0]!, isOpen) : [];
  const gates = byDoor.length ? byDoor : sides.flatMap((side) => sideGate(sketch, side, isOpen));
  const ahead = byDoor.length ? gatesAheadOfDoors(prefabs[0]!, outerOf(prefabs[0]!, rules.keepTerrain)) : [];
  const fronts = ahead.length ? ahead : gates;
  return prefabs.map((prefab) => {
    const moved = (point: Point) => orientCell(point, sketch, prefab);
    const movedGate = (gate: Gate) => ({ ...moved(gate), path: gate.path.map(moved) });
    return {
      ...prefab,
      gates: gates.map(movedGate),
      fronts: fronts.map(movedGate).map((gate): Front => ({ ...gate, side: sideOf(gate, prefab) })),
      outer: outerOf(prefab, rules.keepTerrain),
      rooms: roomsOf(prefab, rules.keepTerrain),
      spawn: spawnOf(prefab, rules.keepTerrain),
      across: (rules.across ?? true) === (prefab.turn % 2 === 0),
    };
  });
}

type IsOpen = (x: number, y: number) => boolean;

/** Walks in from all around the footprint, and stops at each door: those that it meets are the outer ones. */
function doorGates(prefab: Prefab, isOpen: IsOpen): Gate[] {
  const { width, cells, doors } = prefab;
  if (doors.length === 0) return [];
  const frame = grown(boxOf(prefab), 1);
  const pointOf = (cell: number) => ({ x: (cell % frame.width) - 1, y: Math.floor(cell / frame.width) - 1 });
  const around = SIDES.flatMap((side) => outside(prefab, side)).map(({ x, y }) => (y + 1) * frame.width + x + 1);
  const cameFrom = new Int32Array(frame.width * frame.height);
  const approachByDoor = new Map<number, number>();
  flood(frame, around, (cell, from) => {
    cameFrom[cell] = from;
    if (from === NO_CELL) return true;
    const { x, y } = pointOf(cell);
    if (!holds(boxOf(prefab), x, y) || !isOpen(x, y)) return false;
    if (cells[y * width + x] !== DOOR) return true;
    const door = doors.findIndex((each) => each.cells.some((at) => at[0] === x && at[1] === y));
    if (!approachByDoor.has(door)) approachByDoor.set(door, from);
    return false;
  });
  const gateByCell = new Map<number, Gate>();
  for (let cell of approachByDoor.values()) {
    const walk: Point[] = [];
    for (; cameFrom[cell] !== NO_CELL; cell = cameFrom[cell]!) walk.push(pointOf(cell));
    const path = walk.filter(({ x, y }) => cells[y * width + x] === VOID);
    if (!gateByCell.has(cell)) gateByCell.set(cell, { ...pointOf(cell), path });
  }
  return [...gateByCell.values()].slice(0, MOST_DOOR_GATES);
}

const sideOf = ({ x, y }: Point, { width, height }: Size) => (y < 0 ? 0 : x >= width ? 1 : y >= height ? 2 : 3);

function spawnOf(prefab: Prefab, keepTerrain: boolean): Start | undefined {
  const marker = prefab.markers.find(({ type }) => type === "spawn");
  if (!marker) return undefined;
  const { x, y } = middleOf(marker);
  const leadsOut = holds(boxOf(prefab), x, y) && outerOf(prefab, keepTerrain, true)[y * prefab.width + x];
  return leadsOut ? { x, y, facing: facingIn(marker.properties) ?? "south" } : undefined;
}

function outerOf(prefab: Prefab, keepTerrain: boolean, passesDoors = false): Uint8Array {
  const { width, height, cells, things } = prefab;
  const open = cells.map((cell) =>
    cell === VOID ? (keepTerrain ? AS_TERRAIN : 0) : COMMON_LEGEND[cell]!.walkable ? OPEN : 0,
  );
  for (const thing of things) if (thing.solid) fillBox(open, boxOf(prefab), thing, 0);
  const rim = SIDES.flatMap((side) =>
    outside(prefab, side).map(({ x, y }) => (y - DY_BY_SIDE[side]!) * width + x - DX_BY_SIDE[side]!),
  );
  const outer = new Uint8Array(width * height);
  const passes = (cell: number, from: number) =>
    open[cell] !== 0 && (passesDoors || from === NO_CELL || cells[from] !== DOOR);
  for (const cell of flood(prefab, rim, passes)) outer[cell] = open[cell]!;
  return outer;
}

/** Where a straight walk out of each outer door leaves the footprint, if nothing is in its way. */
function gatesAheadOfDoors(prefab: Prefab, outer: Uint8Array): Gate[] {
  const { width, cells, doors } = prefab;
  const box = boxOf(prefab);
  const gateAhead = (door: Point, side: number): Gate[] => {
    const path: Point[] = [];
    for (let { x, y } = door; ; ) {
      x += DX_BY_SIDE[side]!;
      y += DY_BY_SIDE[side]!;
      if (!holds(box, x, y)) return [{ x, y, path }];
      if (!outer[y * width + x] || cells[y * width + x] === DOOR) return [];
      if (cells[y * width + x] === VOID) path.push({ x, y });
    }
  };
  return doors
    .map(({ cells: own }) => own[own.length >> 1]!)
    .filter(([x, y]) => outer[y * width + x])
    .flatMap(([x, y]) => SIDES.flatMap((side) => gateAhead({ x, y }, side)).slice(0, 1))
    .slice(0, MOST_DOOR_GATES);
}

/** The way in nearest the middle of a side, by a drawn cell if there is one. */
function sideGate(sketch: Sketch, side: number, isOpen: IsOpen): Gate[] {
  const inward = ({ x, y }: Point) => [x - DX_BY_SIDE[side]!, y - DY_BY_SIDE[side]!] as const;
  const cost = (point: Point) => {
    const [x, y] = inward(point);
    const offCentre = Math.abs(2 * x + 1 - sketch.width) + Math.abs(2 * y + 1 - sketch.height);
    return offCentre + (sketch.cells[y * sketch.width + x] === VOID ? 2 * (sketch.width + sketch.height) : 0);
  };
  const open = outside(sketch, side).filter((point) => isOpen(...inward(point)));
  return open
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, 1)
    .map((point) => ({ ...point, path: [] }));
}

/** The cells just beyond one side. */
function outside({ width, height }: Size, side: number): Point[] {
  if (side % 2 === 0) return Array.from({ length: width }, (_, x) => ({ x, y: side === 0 ? -1 : height }));
  return Array.from({ length: height }, (_, y) => ({ x: side === 3 ? -1 : width, y }));
}

/** The most empty rows or columns along any one side. */
export function emptyMarginOf({ width, height, cells, occupied }: Sketch): number {
  let [west, north, east, south] = [width, height, width, height];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === VOID && !occupied[at]) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    west = Math.min(west, x);
    north = Math.min(north, y);
    east = Math.min(east, width - 1 - x);
    south = Math.min(south, height - 1 - y);
  }
  return Math.max(west, north, east, south);
}
