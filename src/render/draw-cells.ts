import { type Surface, variantAt } from "../content/theme.ts";
import type { Box } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import { COLUMN, VOID, WALL } from "../level/cells.ts";
import type { TileLayer } from "../level/drawing.ts";
import type { Floor } from "../level/level.ts";
import type { Look, Looks } from "./looks.ts";
import { ALL_ROUND, DX_BY_BIT, DY_BY_BIT, maskAround } from "./neighbours.ts";
import type { Survey } from "./survey.ts";
import { TileStack } from "./tile-stack.ts";
import { shadeAt } from "./window.ts";

/** Elevation lost in a cell's step, out of 255, from which a slope is drawn in shade. */
const SHADED_SLOPE = 3;

/** Draws on the cell at `at` of the survey's frame, which is x, y of the floor. */
type CellPainter = (at: number, x: number, y: number) => void;

/** The ground, the shade on it and the walls, bottom to top. */
export function drawCells(floor: Floor, box: Box, looks: Looks, survey: Survey): TileLayer[] {
  const { frame, surfaces, types, ground, upper } = survey;
  const stride = frame.width;
  const origin = floor.outdoors?.origin ?? { x: 0, y: 0 };
  const grounds = new TileStack("ground", box, { always: true });
  const shades = new TileStack("shade", box);
  const walls = new TileStack("walls", box, { always: true });
  const lay: Lay = (stack, look, x, y, mask = 0) => {
    const tile = variantAt(look.tiles[mask] ?? look.tiles[0]!, hashPlace(1, origin.x + x, origin.y + y));
    if (tile) stack.put(x, y, tile + look.shift);
  };
  const blend = floor.outdoors && blender(floor, looks, survey, { lay, grounds, shades });
  const shade = shader(floor, looks, survey, { lay, grounds, shades });

  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x, at = (y - frame.y) * stride + x - frame.x; x < box.x + box.width; x++, at++) {
      const below = surfaces[ground[at]!];
      if (below) lay(grounds, below, x, y, below.tiles.length > 1 ? maskAround(ground, at, stride, ground[at]!) : 0);
      blend?.(at, x, y);
      const above = surfaces[upper[at]!];
      const type = types[at]!;
      if (above) {
        const mask = type === WALL ? maskAround(types, at, stride, WALL) : maskAround(upper, at, stride, upper[at]!);
        lay(floor.legend[type]!.walkable ? grounds : walls, above, x, y, mask);
      }
      if (below && type !== WALL && type !== VOID) shade(at, x, y);
    }
  }
  return [...grounds.layers, ...shades.layers, ...walls.layers];
}

type Lay = (stack: TileStack, look: Look<Surface>, x: number, y: number, mask?: number) => void;

interface Brushes {
  lay: Lay;
  grounds: TileStack;
  shades: TileStack;
}

/** The shade that walls cast, and the step round a sunk or raised room. */
function shader(floor: Floor, looks: Looks, survey: Survey, { lay, shades }: Brushes): CellPainter {
  const { frame, types, rooms, upper } = survey;
  const shade = looks.effect("shade", looks.cell("wall"));
  const [sunk, raised] = [looks.cell("sunk")!, looks.cell("raised")!];
  const casts = types.map((type, at) => (type === WALL && upper[at] ? 1 : 0));
  // A step goes round its room, not round each column in it.
  const columns = types.map((type) => (type === COLUMN ? 1 : 0));
  return (at, x, y) => {
    const step = rooms[at] ? floor.rooms[rooms[at]! - 1]!.step : 0;
    if (step) {
      const level = maskAround(rooms, at, frame.width, rooms[at]!) | maskAround(columns, at, frame.width, 1);
      if (level !== ALL_ROUND) lay(shades, step < 0 ? sunk : raised, x, y, level);
    }
    const open = maskAround(casts, at, frame.width, 0);
    if (shade && open !== ALL_ROUND) lay(shades, shade, x, y, open);
  };
}

/** Outdoors: deep water, foam, each ground's edge over its lower neighbours, and the shade of slopes. */
function blender(floor: Floor, looks: Looks, survey: Survey, { lay, grounds, shades }: Brushes): CellPainter {
  const { frame, surfaces, ground } = survey;
  const stride = frame.width;
  const [water, river] = [looks.cell("water"), looks.cell("river")];
  const [deep, shore] = [looks.effect("deep_water", water), looks.effect("shore", water)];
  const slope = looks.effect("slope", looks.cell("grassland"));
  const wet = Uint8Array.from(ground, (index) => (surfaces[index] === water || surfaces[index] === river ? 1 : 0));
  const shrunk = (grid: Uint8Array) =>
    grid.map((set, at) => (set && maskAround(grid, at, stride, 1) === ALL_ROUND ? 1 : 0));
  const cliffShade = looks.effect("cliff_shade", looks.cell("cliff"));
  const cliffs = survey.types.map((type) => (floor.legend[type]!.name === "cliff" ? 1 : 0));
  const deeps = shrunk(shrunk(wet));
  const slopes = wet.map((isWet, at) =>
    !isWet && shadeAt(floor, frame.x + (at % stride), frame.y + Math.floor(at / stride)) >= SHADED_SLOPE ? 1 : 0,
  );
  const steps = DX_BY_BIT.map((dx, bit) => DY_BY_BIT[bit]! * stride + dx);
  const rankOf = (index: number) => surfaces[index]?.rank ?? 0;

  const spill = (stack: TileStack, look: Look<Surface>, x: number, y: number, mask: number) => {
    if (look.spill?.[mask]) stack.put(x, y, look.spill[mask] + look.shift);
  };
  const patch = (stack: TileStack, look: Look<Surface>, grid: Uint8Array, at: number, x: number, y: number) => {
    const mask = maskAround(grid, at, stride, 1);
    if (grid[at]) lay(stack, look, x, y, mask);
    else spill(stack, look, x, y, mask);
  };
  const higher: number[] = [];
  return (at, x, y) => {
    if (wet[at] && deep) patch(grounds, deep, deeps, at, x, y);
    higher.length = 0;
    for (const step of steps) {
      const other = ground[at + step]!;
      if (rankOf(other) > rankOf(ground[at]!) && !higher.includes(other)) higher.push(other);
    }
    higher.sort((a, b) => rankOf(a) - rankOf(b));
    let foamed = !wet[at] || !shore;
    for (const [order, other] of higher.entries()) {
      const look = surfaces[other]!;
      if (!foamed && look !== river) {
        spill(grounds, shore!, x, y, maskAround(wet, at, stride, 0));
        foamed = true;
      }
      // A lower ground runs on under the higher ones, so that no gap opens where they meet.
      let mask = maskAround(ground, at, stride, other);
      for (const next of higher.slice(order + 1)) if (look !== river) mask |= maskAround(ground, at, stride, next);
      spill(grounds, look, x, y, mask);
    }
    const open = maskAround(cliffs, at, stride, 0);
    if (cliffShade && !cliffs[at] && open !== ALL_ROUND) lay(shades, cliffShade, x, y, open);
    if (slope && !wet[at]) patch(shades, slope, slopes, at, x, y);
  };
}
