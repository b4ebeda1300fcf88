import { z } from "zod";
import { choice, name } from "../../../core/schema.ts";
import { roomNames } from "../read/template-options.ts";

/** YAML reads a room named 7 as a number, wherever it is not a key. */
const roomName = z.union([z.string(), z.int().transform(String)]).transform((written) => written.normalize());

const room = z.strictObject({
  templates: roomNames.optional().describe("What it may be built from; any template but a corridor when left out."),
  holds: roomNames.optional().describe("The items that lie in it. Name one twice for two of it."),
  switch: name.optional().describe("The switch that stands in it."),
  kind: name.optional().describe("Its kind of room."),
  note: z.string().optional().describe("A few words on the room, from which it takes its kind."),
  properties: z.record(z.string(), z.json()).optional().describe("Copied to the room in the level."),
});

const between = z.tuple([roomName, roomName]);

const door = z.strictObject({
  between: between.describe("Its two rooms."),
  key: name.optional().describe("The item that opens it."),
  count: z.int().min(1).max(1000).optional().describe("How many of that item the player must hold; 1 when left out."),
  spends: z.boolean().optional().describe("Opening it uses those items up."),
  oneWay: z.boolean().optional().describe("It is crossed only from the first room to the second."),
  shortcut: z.boolean().optional().describe("It is shut until it is opened from the first room."),
  switch: name.optional().describe("The switch that opens and shuts it."),
  openWhen: choice(["on", "off"]).optional().describe("How that switch must be for it to open; on when left out."),
  secret: z.boolean().optional().describe("It looks like wall until it is found."),
  stairs: z.boolean().optional().describe("It is stairs down from the first room; with oneWay, a pit."),
});

export const graphSchema = z.strictObject({
  start: roomName.describe("The room that the player starts in."),
  goal: roomName.optional().describe("The room where the level ends."),
  rooms: z.record(name, room).describe("The rooms, by name. Each is placed once."),
  doors: z
    .array(z.union([between.transform((pair): z.output<typeof door> => ({ between: pair })), door]))
    .default([])
    .describe("Each is a pair of rooms, or has the pair under between, with a gate."),
});

export type GraphOptions = z.output<typeof graphSchema>;
