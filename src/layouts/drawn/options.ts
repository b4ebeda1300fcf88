import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Point } from "../../core/geometry.ts";
import type { Section } from "../../core/schema.ts";
import { markFaultsOf } from "../../drawing/drawn-gates.ts";
import { leftOutOf } from "../../drawing/drawn-things.ts";
import { type Prefab, prefabOf } from "../../drawing/prefab.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { Regions } from "../../grid/regions.ts";
import { COMMON_LEGEND, DOOR, FLOOR, WALL, walkableByType } from "../../level/cells.ts";
import { USUAL_WIDEST } from "../../pipeline/find-rooms/find-rooms.ts";
import { KEEP_CLEAR } from "../../pipeline/guards.ts";
import run from "./layout.ts";
import { goalsAmong, stairsAmong, startsAmong } from "./marks.ts";
import type { DrawnPlan } from "./plan.ts";
import { type FloorSource, sourceOf, sourceShape } from "./source-options.ts";

const WIDEST_DOOR = 12;

const drawnSchema = z.strictObject({
  ...sourceShape,
  doorWidth: z
    .int()
    .min(0)
    .max(WIDEST_DOOR)
    .optional()
    .describe(
      `The widest way into a room that is given a door; 0 adds none. When left out it is ${USUAL_WIDEST}, or 0 if the map marks doors.`,
    ),
});

const drawnShape = { drawn: drawnSchema.optional().describe("The map that the drawn layout uses as its whole floor.") };

export const drawnLayout = {
  name: "drawn",
  shape: drawnShape,
  offers: { nothingToCarve: "every cell of it is drawn, so draw the vault into the map" },
  plan: planDrawn,
  run,
} as const satisfies LayoutPass<DrawnPlan>;

function planDrawn(
  { drawn = {}, connect, terrain }: Section<typeof drawnShape> & { connect?: unknown; terrain?: unknown },
  shared: SharedSettings,
  planning: Planning,
): DrawnPlan | undefined {
  const source = sourceOf(drawn, planning);
  if (!source) return undefined;
  const { sketch, asset, setting } = source;
  const { width, height, markers } = sketch;
  if (shared.size && (shared.size.width !== width || shared.size.height !== height))
    planning.doubt(["size"], "unused", `"size" has no effect: the drawn map is ${width}x${height}.`);
  shared.size = { width, height };
  const regions = new Regions(CellBits.ofTypes(sketch, walkableByType(COMMON_LEGEND)));
  if (regions.count === 0) return void planning.refuse(setting, "this map has no floor to walk on");

  const start = firstOf("start", startsAmong(markers), regions, source, planning);
  const goal = firstOf("goal", goalsAmong(markers), regions, source, planning);
  const anchor = start ?? goal;
  const main = anchor ? regions.at(anchor.x, anchor.y) : regions.largest();
  const mayJoin = connect !== undefined && regions.count > 1;
  if (mayJoin && asset !== undefined)
    planning.refuse(
      ["connect"],
      "this would dig through the tiles of a drawn map; join its sealed parts in the editor",
    );
  if (!mayJoin && goal && regions.at(goal.x, goal.y) !== main)
    planning.refuse(setting, `the goal at ${placeOf(goal)} is sealed off from the start${adviceFor(source)}`);

  const reached = mayJoin ? undefined : reachedIn(regions, main, source, planning);
  const prefab = prefabOf(sketch, { asset, reached });
  prefab.things.push(...stairsAmong(markers).filter(({ x, y }) => regions.open.has(x, y)));
  for (const fault of markFaultsOf(sketch))
    planning.refuse(setting, drawn.file ? `${fault} (in ${drawn.file.path})` : fault);
  for (const problem of leftOutOf(sketch)) planning.doubt(setting, "left-out", `In the drawn map, ${problem}.`);
  if (asset === undefined) leaveThingsToTheme(prefab, planning);
  if (mayJoin) release(prefab, [WALL, FLOOR]);
  if (terrain !== undefined && asset === undefined) release(prefab, [FLOOR]);
  else if (terrain !== undefined)
    planning.refuse(["terrain"], "this would cover the tiles of a drawn map; paint its water in the editor");
  return { prefab, doorWidth: drawn.doorWidth ?? (sketch.cells.includes(DOOR) ? 0 : USUAL_WIDEST), start, goal };
}

const placeOf = ({ x, y }: Point) => `x ${x}, y ${y}`;
const adviceFor = ({ asset }: FloorSource) =>
  asset === undefined ? "; `connect: {}` digs ways through the walls" : "";

function firstOf<Mark extends Point>(
  what: string,
  marks: Mark[],
  { open }: Regions,
  { setting }: FloorSource,
  planning: Planning,
): Mark | undefined {
  const first = marks.find(({ x, y }) => open.has(x, y));
  if (!first && marks[0]) planning.refuse(setting, `the ${what} at ${placeOf(marks[0])} is not on a walkable cell`);
  if (first && marks.length > 1)
    planning.doubt(setting, what, `The map marks ${marks.length} ${what}s, and the one at ${placeOf(first)} is used.`);
  return first;
}

/** Undefined when all of the map can be reached. */
function reachedIn(regions: Regions, main: number, source: FloorSource, planning: Planning): Uint8Array | undefined {
  if (regions.count === 1) return undefined;
  const { width, height } = regions.open;
  const reached = new Uint8Array(width * height);
  let [sealed, first]: [number, Point?] = [0];
  regions.forEachStretch([], (region, x, y, length) => {
    if (region === main) return void reached.fill(1, y * width + x, y * width + x + length);
    sealed += length;
    first ??= { x, y };
  });
  const parts = regions.count === 2 ? "1 part of the map is" : `${regions.count - 1} parts of the map are`;
  const extent = `${sealed} of ${regions.open.count()} walkable cells, the first at ${placeOf(first!)}`;
  planning.doubt(source.setting, "sealed", `${parts} sealed off and left empty (${extent})${adviceFor(source)}.`);
  return reached;
}

/** Text has no art, so its things are drawn like any others. */
function leaveThingsToTheme({ things }: Prefab, planning: Planning): void {
  for (const thing of things) {
    delete thing.drawn;
    delete thing.properties;
    planning.wantArt("things", thing.variant ?? thing.type, thing.variant ? [thing.type] : []);
  }
}

/** Lets later stages change the plain cells of these types. */
function release({ cells, guards }: Prefab, types: number[]): void {
  for (let cell = 0; cell < cells.length; cell++)
    if (types.includes(cells[cell]!) && !(guards[cell]! & KEEP_CLEAR)) guards[cell] = 0;
}
