import { z } from "zod";
import { legendSchema } from "../../../content/legend-options.ts";
import { FACINGS } from "../../../core/geometry.ts";
import { UNLIMITED } from "../../../core/range.ts";
import { choice, fileOf, range, rangeOf, share, weight } from "../../../core/schema.ts";
import { gateShape } from "../../../drawing/gate-options.ts";
import { splitAtCommas } from "./name-list.ts";

export const SIDE_NAMES = [...FACINGS, "up", "down"] as const;

/** Editors have no lists, so text with commas stands for one. */
export const roomNames = z
  .union([z.array(z.string()), z.string().transform(splitAtCommas)])
  .transform((names) => names.map((name) => name.normalize()));

/** A name, with the weight that replaces that room's own. */
type Allowed = [name: string, weight: number | undefined];

function allowedOf(entry: string): Allowed {
  const [, name, weight] = /^(.*\S)\s?[:=]\s*(\d{1,6}(?:\.\d+)?)$/.exec(entry) ?? [];
  return name === undefined ? [entry, undefined] : [name, Number(weight)];
}

const allow = z.union([
  z
    .record(z.string(), weight)
    .transform((table) => Object.entries(table).map(([name, each]): Allowed => [name.normalize(), each])),
  roomNames.transform((entries) => entries.map(allowedOf)),
]);

const NO_MAXIMUM = /^\s*(\d+)\s*(?:-|–|to|\.\.)\s*0\s*$/i;
const AMBIGUOUS = '"<1" is ambiguous, since a maximum of 0 means unlimited; to switch a room off, write enabled: false';

const count = z
  .preprocess(
    (written: string | number) => (typeof written === "string" ? written.replace(NO_MAXIMUM, "$1+") : written),
    rangeOf(1, (_, written) => (/^<\s*1$/.test(written) ? AMBIGUOUS : undefined)),
  )
  .transform(({ min, max }) => ({ min, max: max || UNLIMITED }));

const coordinate = z.int().min(0);
const block = z.tuple([coordinate, coordinate, coordinate]);
const cell = z.union([z.tuple([coordinate, coordinate]), block], {
  error: "expected [x, y], or [x, y, z] in a room of blocks",
});

/** What a connector's object in a drawing may say, as well as YAML. */
export const connectorRules = z.strictObject({
  side: choice(SIDE_NAMES).optional().describe("The way it faces; up and down are stairs. Usually clear from the map."),
  tag: z
    .union([z.string(), z.number().transform(String)])
    .optional()
    .describe("It joins only connectors with the same tag."),
  chance: share.optional().describe("How likely sprawl is to use it, from 0 to 1; by default the recipe's chance."),
  required: z
    .boolean()
    .optional()
    .describe("The room is placed only where this connector can be used. Stairs always are."),
  allow: allow.optional().describe("The only rooms that may join here, with weights. It replaces the room's list."),
  deny: roomNames.optional().describe("Rooms that may not join here, besides those that the room denies."),
});

const connector = connectorRules.extend({
  ...gateShape,
  pit: z.boolean().optional().describe("On a way down: it is a pit, and the way up that it joins is only a landing."),
  at: cell
    .optional()
    .describe(
      "Adds a connector that the map does not mark: the x and y of its first cell, from 0, or the game's x, y and z of its lowest block.",
    ),
  height: z.int().min(1).max(1024).optional().describe("Minecraft, with at: its blocks upwards; 2 when left out."),
  door: z
    .union([
      z.array(block).max(4096),
      z.strictObject({ from: block.describe("One corner."), to: block.describe("The opposite corner.") }),
    ])
    .optional()
    .describe(
      "Minecraft: the blocks that are cleared when a room is attached. With at, the connector's own by default.",
    ),
  width: z.int().min(1).max(1024).optional().describe("With at: its cells along the edge; 1 when left out."),
});

/** What a `slide` object in a drawing may say, as well as YAML. */
export const slideSchema = connectorRules.pick({ tag: true, allow: true, deny: true }).extend({
  width: z.int().min(1).max(1024).optional().describe("The cells of the door along the wall; 1 when left out."),
  corner: z.int().min(0).max(1024).optional().describe("How far it keeps from the wall's ends; 1 when left out."),
});

const flatCell = z.tuple([coordinate, coordinate]);

const slide = slideSchema.extend({
  along: z
    .array(
      z.strictObject({ from: flatCell.describe("The x and y of one end."), to: flatCell.describe("The other end.") }),
    )
    .min(1)
    .max(256)
    .optional()
    .describe("The only stretches of wall that may be cut, besides those under a drawing's slide objects."),
});

export const facing = choice(FACINGS);

/** What a drawing's own properties may say, as well as YAML. */
export const roomRules = z.strictObject({
  enabled: z.boolean().optional().describe("False switches the room off."),
  weight: weight.optional().describe("How often it is drawn, relative to the other rooms; 1 when left out."),
  count: count.optional().describe("How many a level has: 1 is exactly once, and a maximum of 0 is unlimited."),
  depth: range
    .optional()
    .describe("How many rooms from the start, which is 1. A maximum of 0 means only as the start."),
  floor: range.optional().describe("The floors that it may be on, counted from the start's, which is 1."),
  allow: allow.optional().describe("The only rooms that may join it, with weights that replace their own."),
  deny: roomNames.optional().describe("Rooms that may not join it."),
  turn: z.boolean().optional().describe("Whether it may be turned; by default as the recipe says."),
  mirror: z.boolean().optional().describe("Whether it may be mirrored; by default as the recipe says."),
  note: z.string().optional().describe("A few words on the room, from which it takes its kind."),
  decorative: z.boolean().optional().describe("Floor that its connectors do not lead to is sealed on purpose."),
});

export const templateSchema = roomRules.extend({
  map: z.string().optional().describe("A text map: # wall, . floor, + connector, @ spawn, < and > stairs up and down."),
  legend: legendSchema.optional(),
  file: fileOf("maps")
    .optional()
    .describe("A Tiled map, an LDtk level, or a Minecraft .nbt or .schem, in place of map."),
  spawn: z
    .strictObject({
      at: cell
        .optional()
        .describe("The x and y of its cell, from 0, if the map does not mark it; among blocks, the game's x, y and z."),
      facing: facing.optional().describe("The way the player looks, as the room is drawn; north when left out."),
    })
    .optional()
    .describe("Where the player starts, if this room is the start."),
  chests: z
    .array(block)
    .max(256)
    .optional()
    .describe("Minecraft: the game's x, y and z of each spot where a chest may stand."),
  spawners: z.array(block).max(256).optional().describe("Minecraft: likewise, where a monster spawner may stand."),
  slide: slide
    .optional()
    .describe(
      "A door may be cut anywhere in a straight outer wall, or under the drawing's slide objects if it has any.",
    ),
  connectors: z
    .record(z.string(), connector)
    .optional()
    .describe(
      "Rules by connector: north, or north-1 and north-2 from the west or the north, or its name in the drawing.",
    ),
});

export type RoomRules = z.output<typeof roomRules>;
export type ConnectorOptions = z.output<typeof connector>;
export type TemplateOptions = z.output<typeof templateSchema>;
