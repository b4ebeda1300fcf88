import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import { type AssembleOptions, assembleSchema, datapackSchema } from "./assemble-options.ts";
import { draftBlocks } from "./block-blueprint.ts";
import { compile } from "./compile.ts";
import { lint } from "./lint.ts";
import { looksOf } from "./looks.ts";
import { poolsOf } from "./matching.ts";
import type { AssemblePlan, Drafted } from "./plan.ts";
import { readRooms } from "./rooms.ts";
import { searchRulesOf } from "./search-rules.ts";
import { type TemplateOptions, templateSchema } from "./template-options.ts";
import { fitsOf, geometryOf, templateOf } from "./templates.ts";

export const assembleShape = {
  assemble: assembleSchema.optional().describe("How hand-made rooms are fitted together."),
  templates: z.record(z.string(), templateSchema).optional().describe("The hand-made rooms and their rules, by name."),
  datapack: datapackSchema.optional().describe("A Minecraft data pack whose jigsaw pieces are the rooms."),
};

/** Rooms, drawn or of blocks, become a blueprint, and that a model for the search. */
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
  const { templates = {}, datapack } = options;
  const refs = [settings.folder, ...Object.values(templates).map(({ file }) => file)];
  const ofBlocks = datapack || refs.some((ref) => ref && planning.blockRoomsOf(ref).length > 0);
  const drafted = ofBlocks
    ? draftBlocks(templates, datapack, settings, shared, planning)
    : draftDrawn(templates, settings, shared, planning);
  if (!drafted || refused) return undefined;
  const model = compile(drafted.blueprint);
  lint(model, planning);
  return { model, ...drafted.finish(model) };
}

function draftDrawn(
  options: Record<string, TemplateOptions>,
  settings: AssembleOptions,
  shared: SharedSettings,
  planning: Planning,
): Drafted | undefined {
  const library = readRooms(options, settings.folder, planning);
  if (!library) return undefined;
  const { rooms } = library;
  const { pools, poolsByRoom } = poolsOf(library, rooms.map(fitsOf), planning);
  const templates = rooms.map((room, index) =>
    templateOf(room, geometryOf(room), poolsByRoom[index]!, settings, shared.goalTemplate),
  );
  const rules = searchRulesOf(library, templates, settings, shared, planning);
  for (const room of rooms) if (room.rules.note) shared.notes.push(room.rules.note);
  if (rules.extent[2] > 1) for (const way of ["up", "down"]) planning.wantArt("things", `stairs_${way}`, ["stairs"]);
  return {
    blueprint: { ...rules, templates, pools },
    finish: ({ variants }) => ({ looks: variants.map((variant) => looksOf(rooms[variant.template]!, variant)) }),
  };
}
