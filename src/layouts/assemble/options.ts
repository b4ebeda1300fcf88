import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import { type Planning, type SharedSettings, watchRefusals } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import { compile } from "./compile/compile.ts";
import { lint } from "./compile/lint.ts";
import run from "./layout.ts";
import type { AssemblePlan, Drafted } from "./plan.ts";
import { type AssembleOptions, assembleSchema, datapackSchema } from "./read/assemble-options.ts";
import { draftBlocks } from "./read/block-blueprint.ts";
import { looksOf } from "./read/looks.ts";
import { poolsOf } from "./read/matching.ts";
import { readRooms } from "./read/rooms.ts";
import { searchRulesOf } from "./read/search-rules.ts";
import { type TemplateOptions, templateSchema } from "./read/template-options.ts";
import { fitsOf, geometryOf, templateOf } from "./read/templates.ts";

const assembleShape = {
  assemble: assembleSchema.optional().describe("How hand-made rooms are fitted together."),
  templates: z.record(z.string(), templateSchema).optional().describe("The hand-made rooms and their rules, by name."),
  datapack: datapackSchema.optional().describe("A Minecraft data pack whose jigsaw pieces are the rooms."),
};

export const assembleLayout = {
  name: "assemble",
  shape: assembleShape,
  offers: { templates: true, blocks: true },
  plan: planAssemble,
  run,
} as const satisfies LayoutPass<AssemblePlan>;

/** Rooms, drawn or of blocks, become a blueprint, and that a model for the search. */
function planAssemble(
  options: Section<typeof assembleShape>,
  shared: SharedSettings,
  outer: Planning,
): AssemblePlan | undefined {
  const planning = watchRefusals(outer);
  const settings = options.assemble ?? assembleSchema.parse({});
  const { templates = {}, datapack } = options;
  const refs = [settings.folder, ...Object.values(templates).map(({ file }) => file)];
  const ofBlocks = datapack || refs.some((ref) => ref && planning.blockRoomsOf(ref).length > 0);
  shared.withoutCells = Boolean(ofBlocks);
  const drafted = ofBlocks
    ? draftBlocks(templates, datapack, settings, shared, planning)
    : draftDrawn(templates, settings, shared, planning);
  if (!drafted || planning.hasRefused) return undefined;
  const model = compile(drafted.blueprint);
  lint(model, drafted.whyApart, planning);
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
  const { pools, poolsByRoom, whyApart } = poolsOf(library, rooms.map(fitsOf), planning);
  const templates = rooms.map((room, index) =>
    templateOf(room, geometryOf(room), poolsByRoom[index]!, settings, shared.goalTemplate),
  );
  const rules = searchRulesOf(library, templates, settings, shared, planning);
  for (const room of rooms) if (room.rules.note) shared.notes.push(room.rules.note);
  if (rules.extent[2] > 1) for (const way of ["up", "down"]) planning.wantArt("things", `stairs_${way}`, ["stairs"]);
  return {
    blueprint: { ...rules, templates, pools },
    whyApart,
    finish: ({ variants }) => ({ looks: variants.map((variant) => looksOf(rooms[variant.template]!, variant)) }),
  };
}
