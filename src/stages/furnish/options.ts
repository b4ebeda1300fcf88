import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import { doubtWithoutCells, doubtWithoutRooms, type Planning, type SharedSettings } from "../../content/planning.ts";
import type { RecipePath } from "../../core/report.ts";
import { name, type Section, share } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { rerollsOf } from "../../level/room-salts.ts";
import { checkRules, compileRules } from "./compile.ts";
import type { FurnishPlan } from "./plan.ts";
import { propSchema, ruleSchema } from "./rule-options.ts";
import run from "./stage.ts";

/** A floorplan is nearly all rooms, and with the standard rules this many cells stay well under `MAX_THINGS`. */
const MAX_FURNISHED_CELLS = 2048 * 2048;

const furnishShape = {
  furnish: z
    .strictObject({
      density: z
        .number()
        .min(0)
        .max(4)
        .default(1)
        .describe("Makes rooms fuller or emptier. It multiplies the number of props in every step that uses per."),
      cover: share.default(0.65).describe("The greatest share of a room that props may cover."),
      plain: name.default("plain").describe("The furniture rule for rooms of no kind; none leaves them bare."),
      corridors: name.default("corridor").describe("The furniture rule for corridors; none leaves them bare."),
      reroll: z
        .record(z.string(), z.int().min(0).max(1_000_000))
        .default({})
        .describe(
          "Gives single rooms other furniture and monsters, such as { room-7: 2 }. Each number gives another result, and 0 is the original.",
        ),
    })
    .optional()
    .describe("Furnishes each room by its kind's furniture rule."),
  furniture: z.record(name, ruleSchema).optional().describe("Furniture rules by name: lists of steps, run in order."),
  props: z.record(name, propSchema).optional().describe("What furniture rules can place, by name."),
};

export const furnishStage = {
  name: "furnish",
  shape: furnishShape,
  plan: planFurnish,
  reach: 0,
  run,
} as const satisfies Pass<FurnishPlan>;

/** Undefined when the recipe does not ask for this stage. */
function planFurnish(
  { furnish, furniture = {}, props = {} }: Section<typeof furnishShape>,
  shared: SharedSettings,
  planning: Planning,
): FurnishPlan | undefined {
  const content = { rules: new Map(Object.entries(furniture)), props: new Map(Object.entries(props)) };
  const sound = checkRules(content, planning);
  if (!furnish || !sound) return undefined;

  doubtWithoutCells("furnish", "has no effect", shared, planning);
  doubtWithoutRooms("furnish", shared, planning);
  if (shared.layout.offers.roomsByKind) checkSize(shared, planning);

  const used: string[] = [];
  const use = (rule: string, setting: RecipePath) => {
    if (!content.rules.has(rule)) planning.refuse(setting, unknownName("furniture rule", rule, content.rules.keys()));
    else if (!used.includes(rule)) used.push(rule);
    return used.indexOf(rule);
  };
  const plainRule = use(furnish.plain, ["furnish", "plain"]);
  const corridorRule = use(furnish.corridors, ["furnish", "corridors"]);
  const ruleByKind = (shared.kinds()?.kinds ?? []).map(({ id, furniture: rule }): [string, number] => [
    id,
    rule === null ? plainRule : use(rule, ["kinds", id, "furniture"]),
  ]);
  return {
    ...compileRules(used, content, furnish.density, planning),
    ruleByKind,
    plainRule,
    corridorRule,
    cover: furnish.cover,
    rerolls: rerollsOf(furnish.reroll),
  };
}

function checkSize({ size, kinds }: SharedSettings, planning: Planning): void {
  const cells = size!.width * size!.height * (kinds()?.mixes.length ?? 1);
  if (cells <= MAX_FURNISHED_CELLS) return;
  const message = `a furnished floorplan holds at most ${MAX_FURNISHED_CELLS} cells (2048x2048) over all its floors, and this has ${cells}: make it smaller, or set furnish to null`;
  planning.refuse(["size"], message);
}
