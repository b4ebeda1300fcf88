// Lays what a drawing means for play on a floor. `generate` imports this, so it knows nothing of tiles.
import { FACINGS, type Orientation, orientBox, orientSide, orientSize, type Point } from "../core/geometry.ts";
import { UNCHANGED } from "../core/trace.ts";
import { VOID } from "../level/cells.ts";
import type { Floor } from "../level/level.ts";
import type { Marker, Sketch } from "../level/sketch.ts";
import { KEEP_CLEAR, KEEP_TERRAIN } from "../pipeline/pass.ts";

/** A compass word after orienting. Anything else comes back as it is. */
export function orientFacing<T>(value: T, orientation: Orientation): T | string {
  const word = typeof value === "string" ? value.trim().toLowerCase() : "";
  const side = (FACINGS as readonly string[]).indexOf(word);
  const oriented = orientSide(side, orientation);
  return side < 0 || oriented === side ? value : FACINGS[oriented]!;
}

/** Mirrors and turns a sketch, with its markers and their `facing`. Do it once, when planning, where you can. */
export function orientSketch(sketch: Sketch, orientation: Orientation): Sketch {
  if (orientation.turn === 0 && !orientation.mirror) return sketch;
  const size = orientSize(sketch, orientation);
  const cells = new Uint8Array(sketch.cells.length);
  const occupied = new Uint8Array(cells.length);
  const { first, across, down } = orientedSteps(sketch, orientation);
  for (let y = 0, from = 0; y < sketch.height; y++) {
    for (let x = 0, to = first + y * down; x < sketch.width; x++, from++, to += across) {
      cells[to] = sketch.cells[from]!;
      occupied[to] = sketch.occupied[from]!;
    }
  }
  const markers = sketch.markers.map((marker) => {
    const { properties } = marker;
    const facing = "facing" in properties && { facing: orientFacing(properties.facing, orientation) };
    return { ...marker, ...orientBox(marker, sketch, orientation), properties: { ...properties, ...facing } };
  });
  return { ...sketch, ...size, cells, occupied, markers };
}

/** The cell at x, y of a row-major grid lands at `first + x * across + y * down` of the oriented grid. */
export function orientedSteps(grid: { width: number; height: number }, orientation: Orientation) {
  const { width } = orientSize(grid, orientation);
  const indexOf = (x: number, y: number) => {
    const cell = orientBox({ x, y, width: 1, height: 1 }, grid, orientation);
    return cell.y * width + cell.x;
  };
  const first = indexOf(0, 0);
  return { first, across: indexOf(1, 0) - first, down: indexOf(0, 1) - first };
}

/**
 * Copies an oriented sketch to the floor with its top left at `at`, clipped to the floor. Cells where nothing was drawn
 * are left alone; the others are guarded. Returns the markers in the floor's cells.
 */
export function laySketch(
  floor: Pick<Floor, "width" | "height" | "cells">,
  sketch: Sketch,
  at: Point,
  guards?: Uint8Array,
): Marker[] {
  const { cells, occupied, width } = sketch;
  const [west, east] = [Math.max(0, -at.x), Math.min(width, floor.width - at.x)];
  for (let y = Math.max(0, -at.y), south = Math.min(sketch.height, floor.height - at.y); y < south; y++) {
    const row = (at.y + y) * floor.width + at.x;
    for (let x = west; x < east; x++) {
      const cell = cells[y * width + x]!;
      if (cell !== VOID) floor.cells[row + x] = cell;
      if (guards) guards[row + x]! |= (cell === VOID ? 0 : KEEP_TERRAIN) | (occupied[y * width + x] ? KEEP_CLEAR : 0);
    }
  }
  return sketch.markers.map((marker) => ({ ...marker, x: marker.x + at.x, y: marker.y + at.y }));
}

/** What `laySketch` paints, as the `cells` of a trace event. */
export const paintOf = ({ cells }: Sketch): Uint8Array => cells.map((cell) => (cell === VOID ? UNCHANGED : cell));
