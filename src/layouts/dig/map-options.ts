// The schemas of what a recipe puts on the map before the builders start, and their plans.
import { z } from "zod";
import { LEGEND_NEEDS_TEXT, legendSchema, planTextMap } from "../../content/legend-options.ts";
import type { Planning } from "../../content/planning.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import type { RecipePath } from "../../core/report.ts";
import { choice, fileOf } from "../../core/schema.ts";
import { markFaultsOf } from "../../drawing/drawn-gates.ts";
import { leftOutOf } from "../../drawing/drawn-things.ts";
import { prefabOf } from "../../drawing/prefab.ts";
import { COLUMN, DOOR, FLOOR, WALL } from "../../level/cells.ts";
import type { Sketch } from "../../level/sketch.ts";
import { type DIRECTIONS, position } from "./builder-options.ts";
import { ANTEROOM, GUARANTEED, NON_JOIN, OCCUPIED, ROOM_FLOOR, TUNNEL } from "./ground.ts";
import type { AreaPlan, DrawnRoomPlan } from "./plan.ts";

const OPENING_SIDE = 3;
const MARKER_FLOOR = FLOOR | GUARANTEED | OCCUPIED;
const GROUND_BY_CELL = {
  open: FLOOR,
  closed: WALL,
  tunnel: TUNNEL,
  anteroom: ANTEROOM,
  room: ROOM_FLOOR | GUARANTEED,
  door: DOOR | GUARANTEED,
  column: COLUMN | GUARANTEED,
  monster: MARKER_FLOOR,
  chest: MARKER_FLOOR,
};
type CellName = keyof typeof GROUND_BY_CELL;

const fixedRoomShape = {
  note: z.string().optional().describe("What the room is, in your words. It takes its kind from them."),
  decorative: z.boolean().default(false).describe("The room is sealed on purpose, and need not be reachable."),
};

export const areaSchema = z.strictObject({
  from: position.describe("Its north-west cell, as [x, y]."),
  to: position.optional().describe("Its south-east cell; the same cell when left out."),
  cell: choice(Object.keys(GROUND_BY_CELL) as [CellName]).describe("What fills it."),
  guaranteed: z.boolean().default(false).describe("Stops every builder and stage from changing this area."),
  join: z
    .boolean()
    .default(true)
    .describe("Whether tunnelers may dig into this area, and closed crawlers may join their walls to it."),
  tier: z.int().min(1).max(3).default(1).describe("The strength of a monster, or the worth of a chest."),
  ...fixedRoomShape,
});

export const drawnRoomSchema = z.strictObject({
  at: position.describe("Where its middle lies, as [x, y]."),
  map: z.string().optional().describe("The room as text: # wall, . floor, + door, O column, @ start."),
  legend: legendSchema.optional(),
  file: fileOf("maps").optional().describe("A Tiled or LDtk map, in place of `map`."),
  turn: z.int().min(0).max(3).default(0).describe("Quarter turns clockwise."),
  mirror: z.boolean().default(false).describe("Mirrors it east to west, before it is turned."),
  ...fixedRoomShape,
});

/** Turns positions into cells of one map, and refuses those that are off it. */
export class Locator {
  readonly size: Size;
  readonly planning: Planning;

  constructor(size: Size, planning: Planning) {
    this.size = size;
    this.planning = planning;
  }

  cellOf([across, down]: z.output<typeof position>, setting: RecipePath): Point {
    const { width, height } = this.size;
    const x = Math.round((across.percent * (width - 1)) / 100) + across.offset;
    const y = Math.round((down.percent * (height - 1)) / 100) + down.offset;
    if (x < 0 || y < 0 || x >= width || y >= height)
      this.planning.refuse(setting, `x ${x}, y ${y} is off the map, which is ${width} wide and ${height} high`);
    return { x, y };
  }
}

export function planArea(area: z.output<typeof areaSchema>, setting: RecipePath, locator: Locator): AreaPlan {
  const { cell, note, decorative } = area;
  const { planning } = locator;
  const from = locator.cellOf(area.from, [...setting, "from"]);
  const to = area.to ? locator.cellOf(area.to, [...setting, "to"]) : from;
  if (to.x < from.x || to.y < from.y)
    planning.refuse(
      [...setting, "to"],
      `x ${to.x}, y ${to.y} is west or north of its first cell, x ${from.x}, y ${from.y}`,
    );
  if (cell !== "room" && (note !== undefined || decorative))
    planning.refuse([...setting, decorative ? "decorative" : "note"], "this is only for an area with cell: room");
  const ground = GROUND_BY_CELL[cell] | (area.guaranteed ? GUARANTEED : 0) | (area.join && !decorative ? 0 : NON_JOIN);
  const marker = cell === "monster" || cell === "chest" ? { type: cell, tier: area.tier } : undefined;
  return { ...from, width: to.x - from.x + 1, height: to.y - from.y + 1, ground, note, decorative, marker };
}

export function planDrawnRoom(
  room: z.output<typeof drawnRoomSchema>,
  setting: RecipePath,
  locator: Locator,
): DrawnRoomPlan[] {
  const { turn, mirror, note, decorative } = room;
  const { planning, size } = locator;
  const drawing = drawingOf(room, setting, planning);
  if (!drawing) return [];
  if (typeof drawing === "string") {
    planning.refuse([...setting, room.file ? "file" : "map"], drawing);
    return [];
  }
  const prefab = prefabOf(drawing.sketch, { turn, mirror, asset: drawing.asset });
  for (const fault of markFaultsOf(drawing.sketch))
    planning.refuse([...setting, "file"], `${fault} (in ${room.file?.path})`);
  for (const reason of leftOutOf(drawing.sketch))
    planning.doubt([...setting, "file"], "drawn-thing", `In ${room.file?.path}, ${reason}.`);
  if (room.map !== undefined && prefab.markers.some(({ type }) => type === "stairs"))
    planning.doubt(
      [...setting, "map"],
      "drawn-thing",
      "The < or > of this room is plain floor: a dug level has one floor.",
    );
  const { width, height } = prefab;
  const middle = locator.cellOf(room.at, [...setting, "at"]);
  const x = middle.x - (width >> 1);
  const y = middle.y - (height >> 1);
  if (x < 0 || y < 0 || x + width > size.width || y + height > size.height)
    planning.refuse([...setting, "at"], `this room is ${width}x${height}, and here it reaches off the map`);
  return [{ x, y, width, height, note, decorative, prefab }];
}

/** Returns the reason when there is none, or undefined for a text map that it has refused. */
function drawingOf(
  { map, legend, file }: z.output<typeof drawnRoomSchema>,
  setting: RecipePath,
  planning: Planning,
): { sketch: Sketch; asset?: number } | string | undefined {
  if ((map === undefined) === (file === undefined)) return "a drawn room has either a map or a file";
  if (file) {
    if (legend) return LEGEND_NEEDS_TEXT;
    const maps = planning.mapsOf(file);
    return maps.length === 1 ? maps[0]! : `this holds ${maps.length} maps, and a drawn room is one`;
  }
  const sketch = planTextMap({ text: map!, legend, setting: [...setting, "map"] }, planning);
  return sketch && (sketch.cells.length ? { sketch } : "this map is empty");
}

/** Flush with the edge: in a corner for a diagonal, and otherwise in the middle of a side. */
export function planOpening(direction: (typeof DIRECTIONS)[number], { width, height }: Size): Box {
  const along = (low: string, high: string, length: number) =>
    direction.includes(low) ? 0 : direction.includes(high) ? length - OPENING_SIDE : (length >> 1) - 1;
  const [x, y] = [along("west", "east", width), along("north", "south", height)];
  return { x, y, width: OPENING_SIDE, height: OPENING_SIDE };
}
