// Checks that a room's floor is whole and walled in, and finds where a player would start in it.

import { z } from "zod";
import { holds } from "../../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Point } from "../../../core/geometry.ts";
import { flood } from "../../../grid/flood.ts";
import { DOOR, FLOOR, VOID, WALL } from "../../../level/cells.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { UP } from "../blueprint.ts";
import { beyond, cellAt, cellsOf, type DrawnConnector, isWalkable } from "./connectors.ts";
import type { RoomSource } from "./room-source.ts";
import { facing } from "./template-options.ts";

export interface Interior {
  /** As it was drawn. */
  drawn: Sketch;
  /** With every connector walled up. */
  sealed: Sketch;
  /** 1 for each cell that the connectors lead to. */
  reached: Uint8Array;
  /** A clear floor cell near the middle. */
  middle: Point;
  /** The spawn point if there is one, and otherwise the middle. */
  start: Point & { side: number };
  hasSpawn: boolean;
  /** It is nothing but two connectors, back to back. */
  short: boolean;
}

const spawnRules = z.strictObject({ facing: facing.optional() });

/** Undefined when the room was refused. */
export function interiorOf(
  source: RoomSource,
  connectors: DrawnConnector[],
  decorative: boolean,
): Interior | undefined {
  const sealed = seal(source.sketch, connectors);
  if (areBackToBack(connectors) && !sealed.cells.some(isWalkable)) return shortInterior(source, sealed, connectors[0]!);
  const { width } = sealed;
  const entry = connectors.flatMap((connector) => insideOf(sealed, connector))[0];
  const spawn = spawnOf(source);
  const first = entry ?? (spawn?.at ? spawn.at[1] * width + spawn.at[0] : sealed.cells.findIndex(isWalkable));
  const reached = new Uint8Array(sealed.cells.length);
  flood(sealed, [first], (cell) => isWalkable(sealed.cells[cell]!), { seen: reached });
  const clear = clearCell(sealed, reached);
  const middle = { x: clear % width, y: Math.floor(clear / width) };
  const [x, y] = spawn?.at ?? [middle.x, middle.y];

  const fault =
    clear < 0
      ? "this room has no floor"
      : (edgeFault(sealed, reached, source.map === undefined) ??
        reachFault(sealed, reached, connectors, decorative) ??
        (spawn && !spawn.at
          ? "spawn gives a facing, but the room has no spawn point: mark one, or give at"
          : undefined) ??
        (x < width && reached[y * width + x] ? undefined : `the spawn point at ${x},${y} is not on the room's floor`));
  if (fault) return void source.refuse([], fault);
  const side = FACINGS.indexOf(spawn?.facing ?? "north");
  return {
    drawn: source.sketch,
    sealed,
    reached,
    middle,
    start: { x, y, side },
    hasSpawn: spawn !== undefined,
    short: false,
  };
}

function areBackToBack(connectors: DrawnConnector[]): boolean {
  const [one, other] = connectors;
  if (connectors.length !== 2 || one!.side >= UP || other!.side !== (one!.side ^ 2)) return false;
  return beyond(one!, other!.side).some(([x, y]) => holds(other!, x, y));
}

/** Which of its cells are floor depends on which connectors are used, so a spawn point gives only a facing. */
function shortInterior(source: RoomSource, sealed: Sketch, { x, y }: DrawnConnector): Interior {
  const spawn = spawnOf(source);
  const start = { x, y, side: FACINGS.indexOf(spawn?.facing ?? "north") };
  const reached = new Uint8Array(sealed.cells.length);
  return { drawn: source.sketch, sealed, reached, middle: { x, y }, start, hasSpawn: spawn !== undefined, short: true };
}

export function spawnOf({ sketch, options, read }: RoomSource): RoomSource["options"]["spawn"] {
  const marker = sketch.markers.find(({ type }) => type === "spawn");
  if (!marker) return options.spawn;
  const at: [number, number] = [marker.x + (marker.width >> 1), marker.y + (marker.height >> 1)];
  return { at, ...read(spawnRules, marker.properties)[0], ...options.spawn };
}

function seal(sketch: Sketch, connectors: DrawnConnector[]): Sketch {
  const { width, height } = sketch;
  const sealed = {
    width,
    height,
    cells: sketch.cells.slice(),
    occupied: sketch.occupied.slice(),
    shown: sketch.shown,
    legend: sketch.legend,
    markers: sketch.markers,
    properties: {},
  };
  for (const connector of connectors) {
    for (const [x, y] of cellsOf(connector)) {
      if (connector.side < UP) sealed.cells[y * width + x] = WALL;
      else sealed.occupied[y * width + x] = 1;
    }
  }
  return sealed;
}

/** The walkable cells by which a connector enters its room. */
function insideOf(sealed: Sketch, connector: DrawnConnector): number[] {
  const cells = connector.side < UP ? beyond(connector, connector.side ^ 2) : cellsOf(connector);
  return cells.filter(([x, y]) => isWalkable(cellAt(sealed, x, y))).map(([x, y]) => y * sealed.width + x);
}

/** The reached floor cell nearest the middle, with nothing on it if there is any such; or -1. */
function clearCell({ width, height, cells, occupied }: Sketch, reached: Uint8Array): number {
  let best = -1;
  let least = Number.MAX_VALUE;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!reached[cell] || cells[cell] === DOOR) continue;
    const away = Math.abs(2 * (cell % width) + 1 - width) + Math.abs(2 * Math.floor(cell / width) + 1 - height);
    const cost = away + (occupied[cell] || cells[cell] !== FLOOR ? 2 * (width + height) : 0);
    if (cost < least) [best, least] = [cell, cost];
  }
  return best;
}

/** Open floor on the edge would let the player slip into a neighbour, past every depth rule and lock. */
function edgeFault(sealed: Sketch, reached: Uint8Array, isText: boolean): string | undefined {
  for (let cell = 0; cell < reached.length; cell++) {
    const [x, y] = [cell % sealed.width, Math.floor(cell / sealed.width)];
    if (isText && sealed.cells[cell] === DOOR && !sealed.legend?.entryByCell[cell])
      return `the connector at ${x},${y} is off the edge: a + needs the outside before it and floor behind it`;
    if (reached[cell] && DX_BY_SIDE.some((dx, side) => cellAt(sealed, x + dx, y + DY_BY_SIDE[side]!) === VOID))
      return `the floor at ${x},${y} is open to the outside: wall it in, or make it a connector`;
  }
  return undefined;
}

function reachFault(sealed: Sketch, reached: Uint8Array, connectors: DrawnConnector[], decorative: boolean) {
  const apart = connectors.find((connector) => {
    const inside = insideOf(sealed, connector);
    return !inside.length || inside.some((cell) => !reached[cell]);
  });
  if (apart) return `the connector "${apart.name}" does not lead to the same floor as "${connectors[0]!.name}"`;
  const lost = decorative ? -1 : sealed.cells.findIndex((type, cell) => isWalkable(type) && !reached[cell]);
  if (lost < 0) return undefined;
  const place = `${lost % sealed.width},${Math.floor(lost / sealed.width)}`;
  return `the floor at ${place} cannot be reached; open a way to it, or set decorative: true`;
}
