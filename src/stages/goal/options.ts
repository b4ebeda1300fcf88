import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { choice, type Section } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { foldNote, GOAL_FIELDS, type GoalPlan } from "./plan.ts";

const text = z.string().trim().normalize().min(1);
const HINT = "write farthest, or one of { template: NAME }, { kind: NAME }, { room: ID } and { note: WORDS }";

export const goalShape = {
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

/** Undefined when the recipe asks for neither a goal nor locks. */
export function planGoal(
  options: Section<typeof goalShape> & { layout: string; locks?: { count: number } },
  shared: SharedSettings,
  planning: Planning,
): GoalPlan | undefined {
  const { goal, layout, locks } = options;
  if (goal === undefined) return locks?.count ? { implied: true } : undefined;
  if (goal === "farthest") return { implied: false };
  const [field, ...others] = GOAL_FIELDS.filter((each) => goal[each] !== undefined);
  if (!field || others.length > 0) {
    planning.refuse(["goal"], HINT);
    return undefined;
  }
  const value = field === "note" ? foldNote(goal.note!) : goal[field]!;
  if (field === "template" && layout !== "assemble")
    planning.refuse(["goal", field], `only the assemble layout has templates, and this is ${layout}`);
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
    const notes = [...shared.notes, ...required].map(foldNote);
    if (!notes.includes(value)) planning.refuse(["goal", field], unknownName("note", value, notes));
  }
  return { match: { field, value }, implied: false };
}
