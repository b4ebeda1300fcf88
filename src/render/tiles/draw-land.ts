// Outdoors: deep water, foam, each ground's edge over its lower neighbours, cliffs, and light and shade on the land.
import type { Surface } from "../../content/theme.ts";
import { hashPlace } from "../../core/hash.ts";
import { ALL_ROUND, DX_BY_BIT, DY_BY_BIT, maskAround } from "../../grid/neighbours.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { nearestCell, shadeAt } from "../window.ts";
import type { CellSurvey } from "./cell-survey.ts";
import type { Looks, ThemeLook } from "./looks.ts";
import type { TileStack } from "./tile-stack.ts";

/** Elevation lost in a cell's step, out of 255, from which a slope is drawn in shade. */
const SHADED_SLOPE = 3;
/** Cells across a patch of lighter ground. */
const GLADE_SIZE = 4;

/** Draws on the cell at `at` of the survey's frame, which is x, y of the floor. */
export type CellPainter = (at: number, x: number, y: number) => void;

export interface Brushes {
  lay(stack: TileStack, look: ThemeLook<Surface>, x: number, y: number, mask?: number): void;
  grounds: TileStack;
  shades: TileStack;
}

export function blender(
  floor: Floor,
  looks: Looks,
  survey: CellSurvey,
  { lay, grounds, shades }: Brushes,
): CellPainter {
  const { frame, surfaces, ground } = survey;
  const [water, river, cliff, road] = ["water", "river", "cliff", "road"].map((name) => looks.cell(name));
  const [deep, shore] = [looks.effect("deep_water", water), looks.effect("shore", water)];
  const [slope, glade] = ["slope", "glade"].map((name) => looks.effect(name, looks.cell("grassland")));
  const brink = looks.effect("brink", cliff);
  const steps = DX_BY_BIT.map((dx, bit) => DY_BY_BIT[bit]! * frame.width + dx);
  const { wet, deeps, slopes, glades, heights } = landOf(floor, survey, [water, river], cliff);
  const around = (grid: ArrayLike<number>, at: number, value: number) => maskAround(grid, at, frame.width, value);
  const rankOf = (index: number) => surfaces[index]?.rank ?? 0;

  const spill = (stack: TileStack, look: ThemeLook<Surface>, x: number, y: number, mask: number) => {
    if (look.spill?.[mask]) stack.put(x, y, look.spill[mask] + look.shift);
  };
  const patch = (stack: TileStack, look: ThemeLook<Surface>, grid: Uint8Array, at: number, x: number, y: number) => {
    if (grid[at]) lay(stack, look, x, y, around(grid, at, 1));
    else spill(stack, look, x, y, around(grid, at, 1));
  };
  const higher: number[] = [];
  return (at, x, y) => {
    const here = surfaces[ground[at]!];
    if (!wet[at] && !here?.rank && survey.types[at]! < COMMON_LEGEND.length) return;
    if (wet[at] && deep) patch(grounds, deep, deeps, at, x, y);
    // A cliff hangs from the ground above it, and spreads over the ground below.
    const lip = here === cliff && brink ? around(heights, at, 1) : ALL_ROUND;
    higher.length = 0;
    for (let bit = 0; bit < 8; bit++) {
      const step = steps[bit]!;
      const other = ground[at + step]!;
      if (other === ground[at] && here !== cliff) continue;
      const covers =
        here === cliff
          ? brink && heights[at + step]
          : rankOf(other) > rankOf(ground[at]!) && !(surfaces[other] === cliff && heights[at]);
      if (covers && !higher.includes(other)) higher.push(other);
    }
    if (higher.length > 1) higher.sort((a, b) => rankOf(a) - rankOf(b));
    if (here === cliff && brink) spill(grounds, brink, x, y, lip);
    const firstLand = wet[at] && shore ? higher.find((other) => surfaces[other] !== river) : undefined;
    for (let order = 0; order < higher.length; order++) {
      const look = surfaces[higher[order]!]!;
      if (higher[order] === firstLand) spill(grounds, shore!, x, y, around(wet, at, 0));
      // A lower ground runs on under the higher ones, so that no gap opens where they meet.
      let mask = 0;
      for (let next = order; next < (look === river ? order + 1 : higher.length); next++)
        mask |= around(ground, at, higher[next]!);
      spill(grounds, look, x, y, mask & lip);
    }
    if (slope && !wet[at]) patch(shades, slope, slopes, at, x, y);
    if (glade && !wet[at] && here !== cliff && here !== road) patch(shades, glade, glades, at, x, y);
  };
}

/** For each cell of the survey, whether it is water, deep, in shade, in a glade, or at the top of a cliff. */
function landOf(floor: Floor, survey: CellSurvey, waters: unknown[], cliff: unknown) {
  const { frame, surfaces, ground } = survey;
  const { origin, elevation } = floor.outdoors!;
  const isWet = surfaces.map((look) => Number(waters.includes(look)));
  const wet = new Uint8Array(ground.length).map((_, at) => isWet[ground[at]!]!);
  const shrunk = (grid: Uint8Array) =>
    grid.map((set, at) => (set && maskAround(grid, at, frame.width, 1) === ALL_ROUND ? 1 : 0));
  const [slopes, glades] = [new Uint8Array(wet.length), new Uint8Array(wet.length)];
  const rises = new Int16Array(wet.length);
  const cliffIndex = surfaces.indexOf(cliff as ThemeLook<Surface>);
  for (let row = 1; row < frame.height - 1; row++) {
    for (let column = 1, at = row * frame.width + 1; column < frame.width - 1; column++, at++) {
      if (wet[at]) continue;
      const x = frame.x + column;
      const y = frame.y + row;
      if (shadeAt(floor, x, y) >= SHADED_SLOPE) slopes[at] = 1;
      else if (smoothNoise((origin.x + x) / GLADE_SIZE, (origin.y + y) / GLADE_SIZE) > 0.62) glades[at] = 1;
      if (ground[at] !== cliffIndex) continue;
      for (const [bit, dx] of DX_BY_BIT.entries()) {
        const dy = DY_BY_BIT[bit]!;
        const rise = elevation[nearestCell(floor, x + dx, y + dy)]! - elevation[nearestCell(floor, x - dx, y - dy)]!;
        rises[at + dy * frame.width + dx]! += rise;
      }
    }
  }
  const heights = wet.map((_, at) => (rises[at]! > 0 && ground[at] !== cliffIndex ? 1 : 0));
  return { wet, deeps: shrunk(shrunk(wet)), slopes, glades, heights };
}

/** From 0 to 1. */
function smoothNoise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (atRow: number) =>
    (hashPlace(5, column, atRow) & 255) * (column + 1 - x) + (hashPlace(5, column + 1, atRow) & 255) * (x - column);
  return (along(row) * (row + 1 - y) + along(row + 1) * (y - row)) / 255;
}
