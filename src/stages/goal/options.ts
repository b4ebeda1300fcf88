import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import { doubtWithoutCells, type Planning, type SharedSettings } from "../../content/planning.ts";
import { choice, type Section } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { foldNote, GOAL_FIELDS, type GoalPlan } from "./plan.ts";
import run from "./stage.ts";

const text = z.string().trim().normalize().min(1);
const HINT = "write farthest, or one of { template: NAME }, { kind: NAME }, { room: ID } and { note: WORDS }";

const goalShape = {
  goal: z
    .union(
      [
        choice(["farthest"]),
        z.strictObject({
          template: text.optional().describe("A room made from this template."),
          kind: text.optional().describe("A room of this kind."),
          room: text.optional().describe("The room with this id."),
          note: text.optional().describe("The room that carries this note."),
        }),
      ],
      { error: HINT },
    )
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
  run,
} as const satisfies Pass<GoalPlan>;

/** Undefined when the recipe asks for neither a goal nor locks. */
function planGoal(
  options: Section<typeof goalShape> & { locks?: { count: number } },
  shared: SharedSettings,
  planning: Planning,
): GoalPlan | undefined {
  const { goal, locks } = options;
  if (goal === undefined) return locks?.count ? { implied: true } : undefined;
  const isTemplate = goal !== "farthest" && goal.template !== undefined;
  const effect = isTemplate ? "makes its room required, and marks no place in it" : "has no effect";
  doubtWithoutCells("goal", effect, shared, planning);
  if (goal === "farthest") return { implied: false };
  const [field, ...others] = GOAL_FIELDS.filter((each) => goal[each] !== undefined);
  if (!field || others.length > 0) {
    planning.refuse(["goal"], HINT);
    return undefined;
  }
  const value = field === "note" ? foldNote(goal.note!) : goal[field]!;
  if (field === "template" && !shared.layout.offers.templates)
    planning.refuse(["goal", field], `the ${shared.layout.name} layout has no templates: only assemble does`);
  if (field === "kind") {
    const kinds = shared.kinds()?.kinds.map(({ id }) => id) ?? [];
    if (!kinds.includes(value))
      planning.refuse(
        ["goal", field],
        `the mix and the required rooms hold no such room: ${unknownName("kind", value, kinds)}`,
      );
  }
  if (field === "note") {
    const required = shared.kinds()?.mixes.flatMap(({ rooms }) => rooms.flatMap(({ note }) => note ?? [])) ?? [];
    const notes = [...shared.notes, ...required];
    if (!notes.map(foldNote).includes(value)) planning.refuse(["goal", field], unknownName("note", goal.note!, notes));
  }
  return { match: { field, value }, implied: false };
}
