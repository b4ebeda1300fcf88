// Turns and mirrors what a drawing means for play.
import {
  FACINGS,
  type Orientation,
  orientBox,
  orientSide,
  orientSize,
  type Point,
  type Size,
} from "../core/geometry.ts";
import { foldName } from "../core/suggest.ts";
import type { MapLegend } from "../level/legend.ts";
import type { Sketch } from "../level/sketch.ts";

/** Whether a property holds a compass word, which turns with its drawing. */
export const namesSide = (property: string): boolean => ["facing", "opensfrom", "oneway"].includes(foldName(property));

/** A compass word after orienting. Anything else comes back as it is. */
export function orientFacing<T>(value: T, orientation: Orientation): T | string {
  const word = typeof value === "string" ? value.trim().toLowerCase() : "";
  const side = (FACINGS as readonly string[]).indexOf(word);
  const oriented = orientSide(side, orientation);
  return side < 0 || oriented === side ? value : FACINGS[oriented]!;
}

/** Mirrors and turns a sketch, with its markers and the sides that they name. Do it once, when planning, where you can. */
export function orientSketch(sketch: Sketch, orientation: Orientation): Sketch {
  if (orientation.turn === 0 && !orientation.mirror) return sketch;
  const cells = orientGrid(sketch.cells, sketch, orientation);
  const occupied = orientGrid(sketch.occupied, sketch, orientation);
  const shown = sketch.shown && { shown: orientGrid(sketch.shown, sketch, orientation) };
  const markers = sketch.markers.map((marker) => {
    const properties = Object.entries(marker.properties).map(([key, value]) => [
      key,
      namesSide(key) ? orientFacing(value, orientation) : value,
    ]);
    return { ...marker, ...orientBox(marker, sketch, orientation), properties: Object.fromEntries(properties) };
  });
  const legend = sketch.legend && { legend: orientLegend(sketch.legend, sketch, orientation) };
  return { ...sketch, ...orientSize(sketch, orientation), cells, occupied, ...shown, ...legend, markers };
}

function orientLegend({ entries, entryByCell }: MapLegend, size: Size, orientation: Orientation): MapLegend {
  const turned = <Part extends object>(part: Part) =>
    Object.fromEntries(
      Object.entries(part).map(([key, value]) => [key, namesSide(key) ? orientFacing(value, orientation) : value]),
    ) as Part;
  return {
    entries: entries.map((entry) => ({
      ...entry,
      meanings: entry.meanings.map(({ thing, gate, ...rest }) => ({
        ...rest,
        thing: thing && turned(thing),
        gate: gate && turned(gate),
      })),
    })),
    entryByCell: orientGrid(entryByCell, size, orientation),
  };
}

export function orientGrid(grid: Uint8Array, size: Size, orientation: Orientation): Uint8Array {
  const oriented = new Uint8Array(grid.length);
  const { first, across, down } = orientedSteps(size, orientation);
  for (let y = 0, from = 0; y < size.height; y++)
    for (let x = 0, to = first + y * down; x < size.width; x++, from++, to += across) oriented[to] = grid[from]!;
  return oriented;
}

export function orientCell({ x, y }: Point, frame: Size, orientation: Orientation): Point {
  const cell = orientBox({ x, y, width: 1, height: 1 }, frame, orientation);
  return { x: cell.x, y: cell.y };
}

/** The cell at x, y of a row-major grid lands at `first + x * across + y * down` of the oriented grid. */
export function orientedSteps(grid: Size, orientation: Orientation) {
  const { width } = orientSize(grid, orientation);
  const indexOf = (x: number, y: number) => {
    const cell = orientCell({ x, y }, grid, orientation);
    return cell.y * width + cell.x;
  };
  const first = indexOf(0, 0);
  return { first, across: indexOf(1, 0) - first, down: indexOf(0, 1) - first };
}
