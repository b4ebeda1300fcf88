import { variantAt } from "../../content/theme.ts";
import { boxOf, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { hashPlace } from "../../core/hash.ts";
import type { TileLayer } from "../../drawing/drawing.ts";
import { ALL_ROUND, maskAround } from "../../grid/neighbours.ts";
import { COLUMN, VOID, WALL } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import type { CellSurvey } from "./cell-survey.ts";
import { type Brushes, blender, type CellPainter } from "./draw-land.ts";
import { terrainBlender } from "./draw-terrain.ts";
import { drawWang, GROUND_DRAWN, UPPER_DRAWN } from "./draw-wang.ts";
import type { Looks } from "./looks.ts";
import { TileStack } from "./tile-stack.ts";

/** The ground, the shade on it and the walls, bottom to top. */
export function drawCells(floor: Floor, box: Box, looks: Looks, survey: CellSurvey): TileLayer[] {
  const { frame, surfaces, types, ground, upper } = survey;
  const stride = frame.width;
  const origin = floor.outdoors?.origin ?? { x: 0, y: 0 };
  const grounds = new TileStack("ground", box, { always: true });
  const shades = new TileStack("shade", box);
  const walls = new TileStack("walls", box, { always: true });
  const lay: Brushes["lay"] = (stack, look, x, y, mask = 0) => {
    const tile = variantAt(look.tiles[mask] ?? look.tiles[0]!, hashPlace(1, origin.x + x, origin.y + y));
    if (tile) stack.put(x, y, tile + look.shift);
  };
  const sameAround = (at: number, index: number) =>
    maskAround(ground, at, stride, index) | maskAround(upper, at, stride, index);
  const brushes = { lay, grounds, shades };
  const blend = floor.outdoors ? blender(floor, looks, survey, brushes) : terrainBlender(survey, brushes);
  const shade = shader(floor, looks, survey, brushes);

  const wang = drawWang(floor, box, survey, looks.halfTile);

  const [east, south] = [Math.min(floor.width, box.x + box.width), Math.min(floor.height, box.y + box.height)];
  for (let y = Math.max(0, box.y); y < south; y++) {
    for (let x = Math.max(0, box.x), at = (y - frame.y) * stride + x - frame.x; x < east; x++, at++) {
      const below = surfaces[ground[at]!];
      // A floor runs on under its walls, but its border lies along them.
      const joins = below && below.tiles.length > 1;
      const walled = joins && !floor.outdoors ? maskAround(types, at, stride, WALL) : 0;
      const drawn = wang?.drawn[at] ?? 0;
      if (below && !(drawn & GROUND_DRAWN))
        lay(grounds, below, x, y, joins ? sameAround(at, ground[at]!) & ~walled : 0);
      blend?.(at, x, y);
      const above = surfaces[upper[at]!];
      const type = types[at]!;
      if (above && !(drawn & UPPER_DRAWN)) {
        const mask = type === WALL ? survey.wallsAround(at) : sameAround(at, upper[at]!);
        lay(floor.legend[type]!.walkable ? grounds : walls, above, x, y, mask);
      }
      if (below && type !== WALL && type !== VOID) shade(at, x, y);
    }
  }
  return [...(wang?.below ?? []), ...grounds.layers, ...(wang?.above ?? []), ...shades.layers, ...walls.layers];
}

/** The default walls fade into bedrock, so that is what lies round rooms that stand in the void. */
export function drawBackdrop(floor: Floor, box: Box, looks: Looks): TileLayer[] {
  const wall = looks.cell("wall")!;
  if (floor.outdoors || !wall.isDefault) return [];
  const backdrop = new TileStack("backdrop", box);
  const seen = shared(box, boxOf(floor));
  for (let y = seen.y; y < seen.y + seen.height; y++)
    for (let x = seen.x; x < seen.x + seen.width; x++)
      if (floor.cells[y * floor.width + x] === VOID)
        backdrop.put(x, y, variantAt(wall.tiles[ALL_ROUND]!, hashPlace(1, x, y)) + wall.shift);
  return backdrop.layers;
}

/** The shade that walls cast, and the step round a sunk or raised room. */
function shader(floor: Floor, looks: Looks, survey: CellSurvey, { lay, shades }: Brushes): CellPainter {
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
