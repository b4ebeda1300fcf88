import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import { type Planning, type SharedSettings, watchRefusals } from "../../content/planning.ts";
import { name, type Section } from "../../core/schema.ts";
import type { Run } from "../../pipeline/pass.ts";
import runBlocks from "./blocks/layout.ts";
import { compile } from "./compile/compile.ts";
import { lint } from "./compile/lint.ts";
import { graphSchema, weightedGraphSchema } from "./graph/graph-options.ts";
import runGraph from "./graph/layout.ts";
import type { GraphPlan } from "./graph/plan.ts";
import { planGraph } from "./graph/plan-graph.ts";
import run from "./layout.ts";
import type { AssemblePlan, Drafted } from "./plan.ts";
import { type AssembleOptions, assembleSchema, datapackSchema } from "./read/assemble-options.ts";
import { draftBlocks } from "./read/block-blueprint.ts";
import { looksOf } from "./read/looks.ts";
import { poolsOf } from "./read/matching.ts";
import { checkConnectorCount, readRooms } from "./read/rooms.ts";
import { searchRulesOf } from "./read/search-rules.ts";
import { withSlidingConnectors } from "./read/sliding-connectors.ts";
import { type TemplateOptions, templateSchema } from "./read/template-options.ts";
import { fitsOf, geometryOf, templateOf } from "./read/templates.ts";

const assembleShape = {
  assemble: assembleSchema.optional().describe("How hand-made rooms are fitted together."),
  templates: z.record(z.string(), templateSchema).optional().describe("The hand-made rooms and their rules, by name."),
  graph: graphSchema.optional().describe("The level as a graph of rooms and doors, to be built from the templates."),
  graphs: z
    .record(name, weightedGraphSchema)
    .optional()
    .describe("Several graphs by name, of which each seed picks one. Use it in place of graph."),
  datapack: datapackSchema.optional().describe("A Minecraft data pack whose jigsaw pieces are the rooms."),
};

export const assembleLayout = {
  name: "assemble",
  shape: assembleShape,
  offers: { templates: true, blocks: true, nothingToCarve: "give it templates instead" },
  plan: planAssemble,
  run: run as Run<AssemblePlan | GraphPlan>,
  styleOf: (plan) =>
    "kit" in plan
      ? { name: "graph", run: runGraph as Run<never> }
      : plan.walk && { name: "blocks", run: runBlocks as Run<never> },
} as const satisfies LayoutPass<AssemblePlan | GraphPlan>;

/** Rooms, drawn or of blocks, become a blueprint, and that a model for the search. */
function planAssemble(
  options: Section<typeof assembleShape>,
  shared: SharedSettings,
  outer: Planning,
): AssemblePlan | GraphPlan | undefined {
  const planning = watchRefusals(outer);
  const settings = options.assemble ?? assembleSchema.parse({});
  const { templates = {}, datapack } = options;
  const refs = [settings.folder, ...Object.values(templates).map(({ file }) => file)];
  const ofBlocks = datapack || refs.some((ref) => ref && planning.blockRoomsOf(ref).length > 0);
  shared.withoutCells = Boolean(ofBlocks);
  for (const [room, rules] of ofBlocks ? [] : Object.entries(templates))
    for (const word of ["chests", "spawners"] as const)
      if (rules[word]) planning.refuse(["templates", room, word], `"${word}" is only for rooms of Minecraft blocks`);
  if (options.graph || options.graphs) {
    if (ofBlocks)
      return void planning.refuse(
        [options.graph ? "graph" : "graphs"],
        "a graph is built from text or drawn rooms, and not of blocks",
      );
    const library = readRooms(templates, settings.folder, planning);
    const plan = library && planGraph(options, library, settings, shared, planning);
    return planning.hasRefused ? undefined : plan;
  }
  if (settings.corridors)
    planning.doubt(["assemble", "corridors"], "unused", '"corridors" has no effect unless the recipe has a graph.');
  const drafted = ofBlocks
    ? draftBlocks(templates, datapack, settings, shared, planning)
    : draftDrawn(templates, settings, shared, planning);
  if (!drafted || planning.hasRefused) return undefined;
  shared.templates = drafted.blueprint.templates.map(({ name }) => name);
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
  const read = readRooms(options, settings.folder, planning);
  if (!read) return undefined;
  const rooms = read.rooms.map((room) => withSlidingConnectors(room, settings.chance));
  const library = { ...read, rooms };
  checkConnectorCount(rooms, planning.refuse);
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
