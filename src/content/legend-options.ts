// The `legend` of a text map: characters of the designer's own.
import { z } from "zod";
import { FACINGS } from "../core/geometry.ts";
import { sortedEntries } from "../core/order.ts";
import type { RecipePath } from "../core/report.ts";
import { choice, name, weight } from "../core/schema.ts";
import { closestName, foldName } from "../core/suggest.ts";
import { LAMP_LIGHT, THING_TYPES } from "../drawing/drawn-things.ts";
import { gateOf, gateSchema, itemName } from "../drawing/gate-options.ts";
import { describeFault, readTextMap } from "../drawing/text-map.ts";
import { COLUMN, COMMON_LEGEND, FLOOR, VOID, WALL } from "../level/cells.ts";
import type { LegendEntry, LegendThing, Meaning } from "../level/legend.ts";
import type { Sketch } from "../level/sketch.ts";
import { TERRAIN_CELLS } from "../level/terrain-cells.ts";
import type { Planning } from "./planning.ts";

const MAX_ENTRIES = 255;
const CELL_TYPES = [...COMMON_LEGEND, ...TERRAIN_CELLS];
const KNOWN_THINGS = [...THING_TYPES.filter((type) => type !== "pit"), "meat"];
const TIERED = ["chest", "monster", "trap"];

const thingShape = {
  variant: name.optional().describe("What exactly the thing is, such as altar or rat."),
  name: z.string().trim().min(1).max(200).optional().describe("What a player would call the thing."),
  tier: z.int().min(1).max(999).optional().describe("The strength of a monster or a trap, or the worth of a chest."),
  light: z.number().min(0).max(999).optional().describe("How many cells the thing's light reaches."),
  facing: choice(FACINGS).optional().describe("The way the thing faces, as the map is drawn; south when left out."),
  mount: choice(["floor", "wall", "ceiling"])
    .optional()
    .describe("Whether the thing is on the floor (the default), a wall or the ceiling."),
  solid: z.boolean().optional().describe("The thing blocks the way."),
  contents: z.array(itemName).max(1000).optional().describe("The items that the thing gives, such as a door's key."),
  switch: itemName.optional().describe("On a thing of type switch: the switch that it flips."),
  properties: z.record(z.string(), z.unknown()).optional().describe("Values of your own, which the thing carries."),
};

const meaningShape = {
  cell: choice(CELL_TYPES.map((type) => type.name) as [string])
    .optional()
    .describe("The cell that it stands for; floor when left out."),
  door: gateSchema.optional().describe("Makes it a door, with this gate; {} is a plain one."),
  thing: name
    .optional()
    .describe(`The type of a thing that stands on the cell: ${KNOWN_THINGS.join(", ")}, or one of your own.`),
  ...thingShape,
};
type Written = z.output<z.ZodObject<typeof meaningShape>>;

const typeNamed = (cell = "floor") => CELL_TYPES.find((type) => type.name === cell)!;
const thingTypeOf = (written: string) => KNOWN_THINGS.find((known) => known === foldName(written)) ?? written;

function faultOf(written: Written): string | undefined {
  const { cell, door, thing } = written;
  const stray = Object.keys(thingShape).find((field) => field in written);
  if (door && (cell ?? "door") !== "door") return `a door is a cell of its own, so it cannot be ${cell} as well`;
  if (thing === undefined) return stray && `"${stray}" describes a thing, so it needs "thing"`;
  if (door || cell === "door") return "a thing cannot stand in a door";
  if (!typeNamed(cell).walkable) return `a thing needs a cell that can be walked on, and ${cell} is not one`;
  const type = thingTypeOf(thing);
  if (type === "pit" || type === "stairs")
    return `a legend cannot say where ${type === "pit" ? "a pit leads" : "stairs lead"}`;
  if ((type === "switch") !== (written.switch !== undefined)) return '"thing: switch" and "switch: NAME" go together';
  if ((type === "key" || type === "lever") && !written.contents?.length)
    return `a ${type} needs "contents": a list with the name that its door has as its key`;
  return undefined;
}

const optionSchema = z
  .strictObject({
    weight: weight.default(1).describe("How often it is picked, compared with the others."),
    ...meaningShape,
  })
  .superRefine((option, context) => {
    const message = option.cell === "void" ? "void cannot be one of a choice" : faultOf(option);
    if (message) context.addIssue({ code: "custom", message });
  });

const entrySchema = z
  .strictObject({
    ...meaningShape,
    oneOf: z
      .array(optionSchema)
      .min(1)
      .max(100)
      .optional()
      .describe("A random choice among these entries, made anew for each cell."),
    together: z.boolean().optional().describe("With oneOf: makes one choice for all the cells of this character."),
  })
  .superRefine(({ oneOf, together, ...own }, context) => {
    const refuse = (message?: string) => message && context.addIssue({ code: "custom", message });
    if (!oneOf) refuse(together === undefined ? faultOf(own) : '"together" needs "oneOf"');
    else if (Object.keys(own).length) refuse(`"${Object.keys(own)[0]}" belongs inside the choices of oneOf`);
    else if (oneOf.every((option) => option.weight === 0)) refuse("one of the choices needs a weight above 0");
  });

export const legendSchema = z
  .record(z.string(), entrySchema)
  .superRefine((legend, context) => {
    const symbols = Object.keys(legend);
    for (const symbol of symbols.filter((each) => [...each.normalize()].length !== 1))
      context.addIssue({ code: "custom", path: [symbol], message: "each entry of a legend is one character" });
    if (symbols.length > MAX_ENTRIES)
      context.addIssue({ code: "custom", message: `a legend has at most ${MAX_ENTRIES} characters` });
  })
  .describe("What characters of your own stand for in the text map: a cell, a thing, a door or a choice of them.");

export type LegendOptions = z.output<typeof legendSchema>;

export const LEGEND_NEEDS_TEXT = "a legend is for a text map; in a Tiled or LDtk map, use objects and `solid`";

export interface WrittenMap {
  text: string;
  legend?: LegendOptions;
  /** The setting that holds or names the text. Its legend is beside it. */
  setting: RecipePath;
  /** The file that holds the text, if the recipe does not. */
  file?: string;
  maxSide?: number;
}

/** Reads any text map of a recipe. Undefined when it has been refused. */
export function planTextMap(written: WrittenMap, planning: Planning): Sketch | undefined {
  const { text, legend = {}, setting, file, maxSide } = written;
  // Several maps may share one legend, and each keeps only the characters that it uses.
  const used = text.normalize().replaceAll("\u00a0", " ");
  const entries = sortedEntries(legend)
    .map(([symbol, entry]) => entryOf(symbol.normalize(), entry))
    .filter(({ symbol }) => used.includes(symbol));
  const read = readTextMap(text, { legend: entries, maxSide });
  if ("reason" in read) {
    const { reason, line, column } = read;
    if (file) planning.refuse(setting, `this map ${reason}`, { file, line, column });
    else planning.refuse(setting, describeFault(read), line ? { line, column } : undefined);
    return undefined;
  }
  for (const { symbol, meanings } of read.legend?.entries ?? [])
    for (const meaning of meanings) declare(meaning, [...setting.slice(0, -1), "legend", symbol], planning);
  return read;
}

function declare({ cell, thing }: Meaning, setting: RecipePath, planning: Planning): void {
  if (TERRAIN_CELLS.includes(cell)) planning.wantArt("cells", cell.name);
  if (!thing) return;
  const { type, variant } = thing;
  planning.wantArt("things", variant ?? type, variant ? [type] : []);
  const meant = KNOWN_THINGS.includes(type) ? undefined : closestName(type, KNOWN_THINGS);
  if (meant) planning.doubt(setting, "legend", `"${type}" is taken as a type of your own; did you mean "${meant}"?`);
}

function entryOf(symbol: string, { oneOf, together, ...own }: LegendOptions[string]): LegendEntry {
  const meanings = (oneOf ?? [{ ...own, weight: 1 }]).filter((option) => option.weight > 0).map(meaningOf);
  return { symbol, standIn: standInFor(meanings), meanings, ...(together && { together }) };
}

function meaningOf({ weight, cell, door, thing, ...fields }: Written & { weight: number }): Meaning {
  const meaning: Meaning = { weight, cell: typeNamed(door ? "door" : cell) };
  if (door) meaning.gate = gateOf(door);
  if (thing !== undefined) meaning.thing = thingOf(thingTypeOf(thing), fields);
  return meaning;
}

function thingOf(type: string, fields: Omit<Written, "cell" | "door" | "thing">): LegendThing {
  const { facing = "south", mount = "floor", solid = false } = fields;
  const thing: LegendThing = { ...fields, type, facing, mount, solid };
  if (type === "chest") thing.contents ??= [];
  if (type === "key") thing.variant ??= thing.contents![0];
  if (TIERED.includes(type)) thing.tier ??= 1;
  if (type === "lamp") thing.light ??= LAMP_LIGHT;
  return thing;
}

function standInFor(meanings: Meaning[]): number {
  const cells = meanings.map(({ cell, thing }) => (thing?.solid ? COLUMN : CELL_TYPES.indexOf(cell)));
  if (cells.every((cell) => cell === cells[0] && cell <= VOID)) return cells[0]!;
  if (cells.includes(WALL)) return WALL;
  return cells.every((cell) => CELL_TYPES[cell]!.walkable) ? FLOOR : COLUMN;
}
