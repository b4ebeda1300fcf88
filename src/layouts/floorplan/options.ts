import { z } from "zod";
import { ENTRANCE, EVERYDAY_MIX, LIFT_HALL } from "../../content/kind-options.ts";
import type { Kind, KindPlan, Mix } from "../../content/kinds.ts";
import type { LayoutPass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Size } from "../../core/geometry.ts";
import { MAX_CELLS, MAX_SIDE } from "../../core/limits.ts";
import { formatRange, UNLIMITED } from "../../core/range.ts";
import { rangeOf, type Section, share } from "../../core/schema.ts";
import { SHORTEST_CORRIDOR } from "./corridors.ts";
import run from "./layout.ts";
import type { FloorplanPlan } from "./plan.ts";
import { scaleOf } from "./scale.ts";

const DEFAULT_SIZE: Size = { width: 80, height: 50 };
const WIDEST_CORRIDOR = 6;
const MAX_ROOMS = 500_000;

const corridorWidth = rangeOf(1, ({ min, max }, written) =>
  min < 1 || max > WIDEST_CORRIDOR
    ? `"${written}" is out of range: a corridor is 1 to ${WIDEST_CORRIDOR} cells wide`
    : undefined,
);

const floorplanSchema = z.strictObject({
  corridorWidth: corridorWidth
    .prefault(2)
    .describe(
      "The width of corridors in cells. With a range, main corridors are the widest and their branches the narrowest.",
    ),
  depth: z
    .number()
    .min(1)
    .max(5)
    .default(2)
    .describe("About how many rooms lie one behind another beside a corridor. A higher number gives fewer corridors."),
  loops: share.default(0.3).describe("The chance that a room gets a second way out, from 0 to 1."),
  fireDoors: share
    .default(0.3)
    .describe("The chance of a door where two corridors meet. Locking such a door can shut off a whole wing."),
  notches: share.default(0.5).describe("The chance that a corner of the building is cut away, from 0 to 1."),
});

const floorplanShape = { floorplan: floorplanSchema.optional().describe("The corridors and the shape of a building.") };

export const floorplanLayout = {
  name: "floorplan",
  shape: floorplanShape,
  offers: { roomsByKind: { always: [ENTRANCE, LIFT_HALL], usualMix: EVERYDAY_MIX }, floors: true },
  plan: planFloorplan,
  run,
} as const satisfies LayoutPass<FloorplanPlan>;

function planFloorplan(
  options: Section<typeof floorplanShape>,
  shared: SharedSettings,
  planning: Planning,
): FloorplanPlan {
  const settings = options.floorplan ?? floorplanSchema.parse({});
  shared.size ??= DEFAULT_SIZE;
  const { size } = shared;
  const kinds: KindPlan = shared.kinds() ?? { kinds: [], feelingByPair: new Uint8Array(), mixes: [], notes: [] };
  const [entrance, liftHall] = [ENTRANCE, LIFT_HALL].map((id) => kinds.kinds.findIndex((kind) => kind.id === id)) as [
    number,
    number,
  ];
  const plan = {
    ...settings,
    size,
    kinds,
    entrance,
    liftHall,
    scales: kinds.mixes.map((mix) => scaleOf(mix, kinds.kinds)),
  };
  planning.wantArt("cells", "corridor", ["floor"]);
  planning.wantArt("things", "lift", ["stairs"]);
  if (entrance < 0 || liftHall < 0)
    planning.refuse(["kinds"], `a floorplan needs the kinds ${ENTRANCE} and ${LIFT_HALL}`);
  else if (checkSize(plan, planning)) {
    checkEnds(plan, planning);
    for (const mix of new Set(kinds.mixes)) checkMix(mix, plan, planning);
  }
  return plan;
}

function checkSize({ size, kinds, entrance, liftHall, scales }: FloorplanPlan, planning: Planning): boolean {
  const { width, height } = size;
  const [first, last] = [entrance, liftHall].map((kind) => kinds.kinds[kind]!.size.min) as [number, number];
  // Walls, the entrance, a corridor and the lift hall in a line.
  const long = first + last + SHORTEST_CORRIDOR + 4;
  const short = Math.max(first, last, WIDEST_CORRIDOR) + 2;
  const rooms = scales.reduce((sum, { pitch }) => sum + (width * height) / (pitch * pitch), 0);
  let problem: string | undefined;
  if (Math.max(width, height) > MAX_SIDE) problem = `is too large: a floor is at most ${MAX_SIDE} cells each way`;
  else if (width * height * scales.length > MAX_CELLS)
    problem = `is too large for ${scales.length} floors: a level holds at most ${MAX_CELLS} cells`;
  else if (rooms > MAX_ROOMS)
    problem = `is too large for rooms this small: a level holds about ${MAX_ROOMS} rooms at most`;
  else if (Math.max(width, height) < long || Math.min(width, height) < short)
    problem = `is too small for an entrance, a corridor and a lift hall: they need ${long}x${short}`;
  if (problem) planning.refuse(["size"], `${width}x${height} ${problem}`);
  return problem === undefined;
}

function checkEnds({ kinds, entrance, liftHall, corridorWidth }: FloorplanPlan, planning: Planning): void {
  for (const { id, size } of [kinds.kinds[entrance]!, kinds.kinds[liftHall]!]) {
    if (size.max >= corridorWidth.max) continue;
    planning.refuse(
      ["kinds", id, "size"],
      `${id} is ${formatRange(size)} cells a side, narrower than a corridor of ${corridorWidth.max}`,
    );
  }
}

function checkMix({ weightByKind, countByKind }: Mix, { size, kinds }: FloorplanPlan, planning: Planning): void {
  const floor = `a floor of ${size.width}x${size.height}`;
  const room = Math.min(size.width, size.height) - 2;
  const misfit = ({ id, size }: Kind) => `${id} is ${formatRange(size)} cells a side, and cannot fit ${floor}`;
  let needed = 0;
  for (const [index, kind] of kinds.kinds.entries()) {
    const required = countByKind[index]!.min;
    const setting = ["kinds", kind.id, "size"];
    if (kind.size.min <= room) needed += required * (kind.size.min + 1) * (kind.size.min + 1);
    else if (required > 0) planning.refuse(setting, misfit(kind));
    else if (weightByKind[index]! > 0) planning.doubt(setting, "size", `${misfit(kind)}, so none will appear.`);
  }
  if (needed > size.width * size.height)
    planning.refuse(["size"], `the required rooms need at least ${needed} cells, more than ${floor} has`);
  if (!weightByKind.some((weight, kind) => weight > 0 && countByKind[kind]!.max === UNLIMITED))
    planning.doubt(
      ["mix"],
      "count",
      "Every kind in the mix has a greatest count, so the rest of the floor stays solid.",
    );
}
