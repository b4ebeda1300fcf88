// The one schema of a gate: for a connector, a legend, a graph's door, and a door object in Tiled or LDtk.
import { z } from "zod";
import { FACINGS } from "../core/geometry.ts";
import { choice } from "../core/schema.ts";
import { foldName } from "../core/suggest.ts";
import { gateFault } from "../level/gate-faults.ts";
import type { Gate, Properties } from "../level/level.ts";

/** The name of an item or of a switch. */
export const itemName = z.string({ error: "expected a name" }).trim().normalize().min(1, "expected a name");

export const gateShape = {
  key: itemName.optional().describe("The item that opens it, from either side and for good."),
  count: z.int().min(1).max(999).optional().describe("How many of that item the player must hold; 1 when left out."),
  spends: z.boolean().optional().describe("Opening it uses those items up, as with a small key."),
  opensFrom: choice(FACINGS).optional().describe("A shortcut: it is shut until it is opened from this side of it."),
  oneWay: choice(FACINGS).optional().describe("It is crossed only moving this way."),
  switch: itemName.optional().describe("The switch that opens and shuts it."),
  openWhen: choice(["on", "off"])
    .optional()
    .describe("Whether it is open while its switch is on (the default) or off."),
  secret: z.boolean().optional().describe("It looks like wall until it is found."),
};

const fieldsSchema = z.strictObject(gateShape);
export type WrittenGate = z.output<typeof fieldsSchema>;

/** For `gateFault`: the default of `openWhen` is filled in, and a `count` of 1, which editors write unasked, is dropped. */
export function asMeant({ count, openWhen, ...rest }: WrittenGate): WrittenGate {
  const usual = rest.switch === undefined ? undefined : "on";
  return { ...rest, count: count === 1 ? undefined : count, openWhen: openWhen ?? usual };
}

export const gateSchema = fieldsSchema.superRefine((written, context) => {
  const message = gateFault(asMeant(written))?.message;
  if (message) context.addIssue({ code: "custom", message });
});

/** As a level has it: a field that says only what is so by default is left out. */
export function gateOf({ key, count = 1, spends, opensFrom, oneWay, openWhen = "on", ...rest }: WrittenGate): Gate {
  return {
    key: key ?? null,
    ...(key !== undefined && count > 1 && { count }),
    ...(key !== undefined && spends && { spends }),
    ...(opensFrom && { opensFrom }),
    ...(oneWay && { oneWay }),
    ...(rest.switch !== undefined && { switch: rest.switch, openWhen }),
    ...(rest.secret && { secret: true }),
  };
}

const FIELD_BY_FOLDED = new Map(Object.keys(gateShape).map((field) => [foldName(field), field]));
const textFlag = z.stringbool();

/** A property that is added in Tiled is text until its type is changed, and LDtk fills in every field of an entity. */
function typed(field: string, value: unknown): unknown {
  const text = String(value ?? "").trim();
  if (text === "") return undefined;
  const flag = textFlag.safeParse(text).data;
  if (field === "openWhen") return flag === undefined ? text : flag ? "on" : "off";
  if (field === "spends" || field === "secret") return flag ?? value;
  if (field === "count") return Number(text) === 0 ? undefined : Number.isNaN(Number(text)) ? value : Number(text);
  if (value === false || (field !== "key" && field !== "switch" && foldName(text) === "none")) return undefined;
  return typeof value === "number" ? text : value;
}

/** The fields of a gate among an object's properties, however they are spelt, or why they cannot be read. */
export function gateIn(properties: Properties): WrittenGate | string {
  const fields = Object.entries(properties).flatMap(([name, written]) => {
    const field = FIELD_BY_FOLDED.get(foldName(name));
    const value = field && typed(field, written);
    return value === undefined ? [] : [[field, value]];
  });
  const { data, error } = fieldsSchema.safeParse(Object.fromEntries(fields));
  return data ?? `${String(error.issues[0]!.path[0])}: ${error.issues[0]!.message}`;
}
