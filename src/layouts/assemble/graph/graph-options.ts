import { z } from "zod";
import { choice, name, rangeOf, share, weight } from "../../../core/schema.ts";
import { roomNames } from "../read/template-options.ts";

/** YAML reads a room named 7 as a number, wherever it is not a key. */
const roomName = z.union([z.string(), z.int().transform(String)]).transform((written) => written.normalize());

const LONGEST_CHAIN = 16;

const chain = rangeOf(1, ({ min, max }, written) => {
  if (min < 1) return `"${written}" must start at 1 or more; for a room that may be left out, set optional`;
  return max > LONGEST_CHAIN ? `"${written}" is too long: the most is ${LONGEST_CHAIN}` : undefined;
});

const room = z.strictObject({
  templates: roomNames
    .optional()
    .describe("The templates that this room may be built from. By default it may be any that is not a corridor."),
  holds: roomNames.optional().describe("The items that lie in this room. List an item twice to get two."),
  switch: name.optional().describe("The name of a switch that stands in this room."),
  kind: name.optional().describe("Its kind of room."),
  note: z.string().optional().describe("A few words on the room, from which it takes its kind."),
  properties: z.record(z.string(), z.json()).optional().describe("Copied to the room in the level."),
  optional: z
    .union([z.boolean(), share])
    .optional()
    .describe("Puts this room in only some levels. Give the share from 0 to 1, or true for half."),
  chain: chain.optional().describe("Makes this a row of several rooms. Give their number, such as 1-3."),
});

const between = z.tuple([roomName, roomName]);

const door = z.strictObject({
  between: between.describe("The two rooms that this door joins."),
  key: name.optional().describe("The item that opens it."),
  count: z.int().min(1).max(1000).optional().describe("How many of that item the player must hold; 1 when left out."),
  spends: z.boolean().optional().describe("Opening it uses those items up."),
  oneWay: z.boolean().optional().describe("It is crossed only from the first room to the second."),
  shortcut: z.boolean().optional().describe("It is shut until it is opened from the first room."),
  switch: name.optional().describe("The switch that opens and shuts it."),
  openWhen: choice(["on", "off"])
    .optional()
    .describe("Whether the door is open while its switch is on (the default) or off."),
  secret: z.boolean().optional().describe("It looks like wall until it is found."),
  stairs: z
    .boolean()
    .optional()
    .describe("Makes this door stairs that lead down from the first room. With oneWay it is a pit."),
});

export const graphSchema = z.strictObject({
  start: roomName.describe("The room that the player starts in."),
  goal: roomName.optional().describe("The room where the level ends."),
  rooms: z.record(name, room).describe("The rooms, by name. Each is placed once."),
  doors: z
    .array(z.union([between.transform((pair): z.output<typeof door> => ({ between: pair })), door]))
    .default([])
    .describe("The doors. A plain one is a pair of rooms. For a gate or stairs, put the pair under between."),
  losable: z
    .boolean()
    .optional()
    .describe("Allows a level in which the player can get stuck. That is then a note, and not an error."),
});

export const weightedGraphSchema = graphSchema.extend({
  weight: weight.default(1).describe("How often this graph is picked, compared with the others."),
});

export type GraphOptions = z.output<typeof graphSchema> & { weight?: number };
