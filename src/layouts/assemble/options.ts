import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import { assembleSchema } from "./assemble-options.ts";
import { compile } from "./compile.ts";
import { lint } from "./lint.ts";
import { looksOf } from "./looks.ts";
import { poolsOf } from "./matching.ts";
import type { AssemblePlan } from "./plan.ts";
import { readRooms } from "./rooms.ts";
import { searchRulesOf } from "./search-rules.ts";
import { templateSchema } from "./template-options.ts";
import { templateOf } from "./templates.ts";

export const assembleShape = {
  assemble: assembleSchema.optional().describe("How hand-made rooms are fitted together."),
  templates: z.record(z.string(), templateSchema).optional().describe("The hand-made rooms and their rules, by name."),
  datapack: z.unknown().optional(),
};

/** The front end for text maps and drawings: rooms become a blueprint, and that a model for the search. */
export function planAssemble(
  options: Section<typeof assembleShape>,
  shared: SharedSettings,
  outer: Planning,
): AssemblePlan | undefined {
  // Each step builds on the last, so after a refusal the next would only report its echoes.
  let refused = false;
  const planning: Planning = {
    ...outer,
    refuse(setting, message) {
      refused = true;
      outer.refuse(setting, message);
    },
  };
  const settings = options.assemble ?? assembleSchema.parse({});
  const library = readRooms(options.templates ?? {}, settings.folder, planning);
  if (!library) return undefined;
  const { rooms } = library;
  const { pools, poolsByRoom } = poolsOf(library, planning);
  const templates = rooms.map((room, index) => templateOf(room, poolsByRoom[index]!, settings, shared.goalTemplate));
  const rules = searchRulesOf(library, templates, settings, shared, planning);
  if (refused) return undefined;

  const model = compile({ ...rules, templates, pools });
  lint(model, planning);
  for (const { rules } of rooms) if (rules.note) shared.notes.push(rules.note);
  if (model.extent[2] > 1) for (const way of ["up", "down"]) planning.wantArt("things", `stairs_${way}`, ["stairs"]);
  return { model, looks: model.variants.map((variant) => looksOf(rooms[variant.template]!, variant)) };
}
