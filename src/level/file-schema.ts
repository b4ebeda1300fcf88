// Loose objects throughout: whatever a game has added to a level file comes through.
import { z } from "zod";
import { FACINGS } from "../core/geometry.ts";
import { MAX_FLOORS, MAX_SIDE } from "../core/limits.ts";
import { gateFault } from "./gate-faults.ts";

const whole = z.int();
const side = z.int().min(1).max(MAX_SIDE);
const turn = z.int().min(0).max(3);
const point = { x: whole, y: whole };
const box = { ...point, width: side, height: side };
const place = { floor: z.int().min(0), ...point };
const spans = z.array(z.tuple([whole, whole, whole]));
const triple = z.tuple([whole, whole, whole]);
const pair = z.tuple([z.string(), z.string()]);
const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.looseObject(shape)).default(() => []);

const rooms = listOf({
  id: z.string(),
  kind: z.string().nullable().default(null),
  name: z.string().default(""),
  spans: spans.min(1),
  step: z.int().min(-1).max(1).default(0),
  light: z.number().min(0).default(1),
  preplaced: z.boolean().default(false),
  decorative: z.boolean().optional(),
});

const things = listOf({
  id: z.string(),
  type: z.string(),
  variant: z.string().optional(),
  name: z.string().optional(),
  ...point,
  width: side.default(1),
  height: side.default(1),
  facing: z.enum(FACINGS).default("south"),
  mount: z.enum(["floor", "wall", "ceiling"]).default("floor"),
  solid: z.boolean().default(false),
  room: z.string().nullable().default(null),
  body: z.boolean().optional(),
  contents: z.array(z.string()).optional(),
  tier: z.number().optional(),
  light: z.number().min(0).max(MAX_SIDE).optional(),
});

const items = z.array(z.string()).optional();
const entrance = z.looseObject({ recipe: z.string(), seed: z.string(), needs: items, holds: items });

const floor = z.looseObject({
  width: side,
  height: side,
  legend: z.record(
    z.string().length(1),
    z.object({ name: z.string(), walkable: z.boolean(), blocksSight: z.boolean().optional() }),
  ),
  rows: z.array(z.string()),
  rooms,
  doors: listOf({
    id: z.string(),
    cells: z.array(z.tuple([whole, whole])).min(1),
    key: z.string().nullable().default(null),
  }),
  things,
  structures: listOf({ id: z.string(), prefab: z.string(), ...box, turn, entrance: entrance.optional() }),
  towns: z.array(z.looseObject({ id: z.string(), name: z.string(), kind: z.string(), ...point })).optional(),
  stamps: listOf({
    asset: z.int().min(0),
    of: z.string(),
    ...point,
    turn,
    mirror: z.boolean(),
    layers: z
      .array(
        z.object({
          asset: z.int().min(0),
          min: triple,
          size: z.tuple([side, side, side]),
          legacy: z.boolean().optional(),
        }),
      )
      .optional(),
    openings: z.array(z.object(box)).optional(),
  }),
  decorative: spans.optional(),
  outdoors: z.looseObject({ origin: z.object(point), elevation: z.array(z.string().regex(/^[0-9a-f]*$/)) }).optional(),
});

const joint = z.tuple([z.number(), z.number(), z.number()]);
const word = z.string().optional();
const placedBlock = z.looseObject({
  at: triple,
  state: z.string(),
  contents: z.array(z.string()).optional(),
  ...{ variant: word, mob: word, key: word, lock: word, socket: word },
});

const standInsByName = z.record(z.string(), z.array(z.string())).optional();

/** What both versions share. */
export const levelFileSchema = z.object({
  source: z
    .looseObject({
      recipe: z.string().default(""),
      recipeHash: z.string().default(""),
      generator: whole.default(0),
      seed: z.coerce.string().default(""),
      set: z.array(z.string()).optional(),
      kinds: z.array(z.string()).optional(),
      floor: whole.optional(),
    })
    .prefault({}),
  start: z
    .looseObject({ ...place, facing: z.enum(FACINGS).default("south") })
    .nullable()
    .default(null),
  goal: z.looseObject(place).nullable().default(null),
  losable: z.boolean().optional(),
  floors: z.array(floor).max(MAX_FLOORS),
  links: listOf({ from: z.object(place), to: z.object(place) }),
  pieces: listOf({
    id: z.string(),
    template: z.string(),
    min: triple,
    size: z.tuple([side, side, side]),
    turn,
    mirror: z.boolean().default(false),
    parent: z.string().nullable().default(null),
    depth: whole,
    decoration: z.boolean().default(false),
    asset: z.int().min(0).optional(),
    branch: z.string().optional(),
    node: z.string().optional(),
    floor: z.int().min(0).optional(),
    openings: z.array(z.object({ min: triple, size: z.tuple([side, side, side]) })).optional(),
    spawn: z.object({ at: triple, facing: z.enum(FACINGS) }).optional(),
    landing: z.object({ piece: z.string(), at: triple }).optional(),
    ofPack: z.boolean().optional(),
    replaced: z.boolean().optional(),
    delayed: z.boolean().optional(),
    ignoresBounds: z.boolean().optional(),
    blocks: z.array(placedBlock).optional(),
  }),
  joins: listOf({ pieces: pair, connectors: pair, meet: z.tuple([joint, joint]).optional() }),
  assets: listOf({
    path: z.string(),
    hash: z.string(),
    holds: z.enum(["drawing", "blocks", "theme"]).default("drawing"),
    processors: z.union([z.array(z.looseObject({})), z.int().min(0)]).optional(),
  }),
  standIns: z.object({ cells: standInsByName, kinds: standInsByName, things: standInsByName }).default(() => ({})),
});

const gate = z
  .object({
    key: z.string().nullable(),
    count: z.int().min(1).optional(),
    spends: z.boolean().optional(),
    opensFrom: z.enum(FACINGS).optional(),
    oneWay: z.enum(FACINGS).optional(),
    switch: z.string().min(1).optional(),
    openWhen: z.enum(["on", "off"]).optional(),
    secret: z.boolean().optional(),
  })
  .superRefine((door, context) => {
    const fault = gateFault(door);
    if (fault && !fault.isPlayable) context.addIssue({ code: "custom", path: [fault.field], message: fault.message });
  });

const switchThing = z
  .object({ type: z.string(), switch: z.string().min(1).optional() })
  .refine((thing) => thing.switch === undefined || thing.type === "switch", {
    path: ["switch"],
    message: 'only a thing of type "switch" flips a switch',
  });

/** What version 2 adds. It checks what `levelFileSchema` gave. */
export const gatesSchema = z.object({
  floors: z.array(z.object({ doors: z.array(gate), things: z.array(switchThing) })),
  links: z.array(z.object({ oneWay: z.boolean().optional() })),
});
