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
  side: choice(SIDE_NAMES)
    .optional()
    .describe(
      "The side of the room that the connector is on, or up or down for stairs. It is usually clear from the map.",
    ),
  tag: z
    .union([z.string(), z.number().transform(String)])
    .optional()
    .describe("It joins only connectors with the same tag."),
  chance: share
    .optional()
    .describe(
      "In the sprawl style, the chance that a room is added here, from 0 to 1. The default is assemble.chance.",
    ),
  required: z
    .boolean()
    .optional()
    .describe("The template is placed only where this connector gets a neighbour. Stairs are always required."),
  allow: allow
    .optional()
    .describe("The only templates that may join here, with weights if you wish. It replaces the template's own allow."),
  deny: roomNames.optional().describe("Templates that may not join here, besides those in the template's own deny."),
});

const connector = connectorRules.extend({
  ...gateShape,
  pit: z
    .boolean()
    .optional()
    .describe("Makes these stairs down a pit. The stairs up that they join become a bare landing."),
  at: cell
    .optional()
    .describe(
      "Adds a connector that the map does not mark: the x and y of its first cell, from 0, or the game's x, y and z of its lowest block.",
    ),
  height: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .describe("For a Minecraft connector added with at: its height in blocks. The default is 2."),
  door: z
    .union([
      z.array(block).max(4096),
      z.strictObject({ from: block.describe("One corner."), to: block.describe("The opposite corner.") }),
    ])
    .optional()
    .describe(
      "Minecraft: the blocks that are cleared when a room is attached. With at, the connector's own by default.",
    ),
  width: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .describe("For a connector added with at: its width in cells. The default is 1."),
});

/** What a `slide` object in a drawing may say, as well as YAML. */
export const slideSchema = connectorRules.pick({ tag: true, allow: true, deny: true }).extend({
  width: z.int().min(1).max(1024).optional().describe("The width of the door in cells. The default is 1."),
  corner: z
    .int()
    .min(0)
    .max(1024)
    .optional()
    .describe("How many cells the door keeps from each end of the wall. The default is 1."),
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
  enabled: z.boolean().optional().describe("Set this to false to leave the template out of every level."),
  weight: weight.optional().describe("How often this template is picked, compared with the others. The default is 1."),
  count: count
    .optional()
    .describe(
      "How many copies a level has, such as 1 for exactly one or 2+ for at least two. A maximum of 0 means no limit.",
    ),
  depth: range
    .optional()
    .describe(
      "How far from the start it may be, in rooms: the start's neighbours have depth 2. It can be the start itself only if the range begins at 0, so write 0 for an entrance.",
    ),
  floor: range.optional().describe("The floors that it may be on. The start's floor is 1."),
  allow: allow
    .optional()
    .describe("The only templates that may join this one. A weight given here replaces that template's own."),
  deny: roomNames.optional().describe("Templates that may not join this one."),
  turn: z.boolean().optional().describe("Whether it may be turned. The default is assemble.turn."),
  mirror: z.boolean().optional().describe("Whether it may be mirrored. The default is assemble.mirror."),
  note: z.string().optional().describe("A few words on the room, from which it takes its kind."),
  decorative: z
    .boolean()
    .optional()
    .describe("Allows cells that cannot be reached from its connectors, because you sealed them on purpose."),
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
  spawners: z
    .array(block)
    .max(256)
    .optional()
    .describe("Minecraft: the game's x, y and z of each spot where a monster spawner may stand."),
  slide: slide
    .optional()
    .describe(
      "A door may be cut anywhere in a straight outer wall, or under the drawing's slide objects if it has any.",
    ),
  connectors: z
    .record(z.string(), connector)
    .optional()
    .describe(
      "Rules for single connectors. Name one as in the drawing, or by its side: north, or north-1 and north-2 if there are several.",
    ),
});

export type RoomRules = z.output<typeof roomRules>;
export type ConnectorOptions = z.output<typeof connector>;
export type TemplateOptions = z.output<typeof templateSchema>;
