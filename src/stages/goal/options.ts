import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import { doubtWithoutCells, type Planning, type SharedSettings } from "../../content/planning.ts";
import { PICK_HINT, planPick, roomPick } from "../../content/room-pick-options.ts";
import type { Range } from "../../core/range.ts";
import { choice, type Section } from "../../core/schema.ts";
import type { GoalPlan } from "./plan.ts";
import run from "./stage.ts";

const goalShape = {
  goal: z
    .union([choice(["farthest"]), roomPick], { error: `write farthest, or ${PICK_HINT}` })
    .optional()
    .describe(
      "Where the level ends. farthest is the farthest room from the start that can be locked; " +
        "a template, kind, room or note chooses the farthest room that matches.",
    ),
};

export const goalStage = {
  name: "goal",
  shape: goalShape,
  plan: planGoal,
  reach: () => "the goal is the farthest room of the whole map",
  run,
} as const satisfies Pass<GoalPlan>;

type LocksAsked = Record<"count" | "smallKeys" | "levers" | "switches", Range> &
  Record<"items" | "named" | "collect", object>;

/** Whether something is to be shut off, which makes sense only with a goal to head for. */
function asksForGates({ count, smallKeys, levers, switches, items, named, collect }: LocksAsked): boolean {
  const hasItems = [items, named, collect].some((list) => Object.keys(list).length > 0);
  return hasItems || [count, smallKeys, levers, switches].some(({ max }) => max > 0);
}

/** Undefined when the recipe asks for no goal, no locks, no stairs and nothing to hold. */
function planGoal(
  options: Section<typeof goalShape> & { locks?: LocksAsked; holds?: object; populate?: { boss?: string } },
  shared: SharedSettings,
  planning: Planning,
): GoalPlan | undefined {
  const { goal, locks, holds = {} } = options;
  const hasBoss = options.populate?.boss !== undefined;
  if (goal === undefined)
    return shared.floors.stacked || Object.keys(holds).length > 0 || (locks && asksForGates(locks))
      ? { implied: true, hasBoss }
      : undefined;
  const isTemplate = goal !== "farthest" && goal.template !== undefined;
  const effect = isTemplate ? "makes its room required, and marks no place in it" : "has no effect";
  if (!locks) doubtWithoutCells("goal", effect, shared, planning);
  if (goal === "farthest") return { implied: false, hasBoss };
  const match = planPick(goal, ["goal"], shared, planning);
  return match && { match, implied: false, hasBoss };
}
