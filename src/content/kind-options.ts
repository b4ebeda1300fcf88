import { z } from "zod";
import { MAX_FLOORS } from "../core/limits.ts";
import { sortedEntries } from "../core/order.ts";
import { type Range, UNLIMITED } from "../core/range.ts";
import type { RecipePath } from "../core/report.ts";
import { choice, name, range, rangeOf, type Section, weight } from "../core/schema.ts";
import { unknownName } from "../core/suggest.ts";
import { noteReader } from "./kind-notes.ts";
import { BANNED, type Kind, type KindPlan, LIKED, type Mix, NO_KIND, OUTLINES } from "./kinds.ts";
import type { Planning, SharedSettings } from "./planning.ts";

const MAX_KINDS_IN_USE = 256;
const MAX_REQUIRED_ROOMS = 10_000;
const MAX_ROOM_SIDE = 256;
const STEP_BY_FLOOR = { sunk: -1, level: 0, raised: 1 };
const DEFAULT_SHARES = { monsters: 1, chests: 1, traps: 1, light: 0.8, meat: 0 };
/** For a floorplan that gives no mix. */
export const EVERYDAY_MIX = {
  office: 5,
  store: 4,
  workshop: 3,
  lab: 2,
  bunk_room: 2,
  bathroom: 2,
  kitchen: 1,
  canteen: 1,
};

/** The kinds of the two rooms that every floor of a floorplan has. */
export const ENTRANCE = "entrance";
export const LIFT_HALL = "lift_hall";

const text = z.string().trim().min(1).max(200);
const texts = z.preprocess(
  (written: string | string[]) => (typeof written === "string" ? [written] : written),
  z.array(text),
);

const roomSize = rangeOf(1, ({ min, max }, written) => {
  if (max < 2) return `"${written}" is too small: a room is at least 2 cells a side`;
  return min > MAX_ROOM_SIDE ? `"${written}" is too large: a room is at most ${MAX_ROOM_SIDE} cells a side` : undefined;
});

const kindSchema = z.strictObject({
  words: texts
    .default([])
    .describe("A note with one of these words, or with the kind's own name, marks a room as this kind."),
  size: roomSize.prefault("4-8").describe("The length of each side, in cells."),
  names: texts.default([]).describe("What such rooms are called. Without any, the kind's own name."),
  bodies: texts.default(["Stranger", "Worker", "Explorer"]).describe("What a body found here is called."),
  bodyLooks: z
    .array(name)
    .min(1)
    .max(16)
    .default(["body_1", "body_2", "body_3"])
    .describe("The variants that a body found here is drawn as."),
  notBeside: texts
    .default([])
    .describe("Kinds with which it shares no wall and no door. It is enough for one of the two to say so."),
  likes: texts.default([]).describe("Kinds that tend to be its neighbours. It is enough for one of the two to say so."),
  floor: choice(["sunk", "level", "raised"])
    .default("level")
    .describe("Whether the room lies a step down or up. The step never blocks the way."),
  outline: choice(OUTLINES)
    .default("straight")
    .describe(
      "The room's shape. rough makes it a natural hollow on any layout, and long makes it a narrow gallery in a floorplan.",
    ),
  deadEnd: z.boolean().default(false).describe("In a floorplan: the way to other rooms does not lead through it."),
  worthLocking: z
    .number()
    .min(0)
    .max(100)
    .default(1)
    .describe("The higher this is, the more likely the room is to be locked. 1 is usual."),
  furniture: name.optional().describe("The furniture rule that furnishes it."),
  looksLike: name
    .optional()
    .describe(
      "The kind whose tiles it uses when the theme has none for it. The default is the name of its furniture rule.",
    ),
  shares: z
    .record(name, z.number().min(0).max(100))
    .default({})
    .describe(
      "Multipliers for the monsters, chests, traps, light, meat and things of your own in it. For example, monsters: 2 doubles the monsters.",
    ),
});

const mixEntry = z.union([
  weight,
  z.strictObject({
    weight: weight.default(1).describe("How often this kind is picked, compared with the others."),
    count: range.optional().describe('How many each floor must have: 2, 1-3, 2+ or "<=4".'),
  }),
]);
const mixSchema = z.record(name, mixEntry);

const requiredRoom = z.strictObject({
  note: text.optional().describe('Words that name its kind, such as "the old chapel".'),
  kind: name.optional().describe("Its kind, in place of the one that its note names."),
  name: text.optional().describe("What it is called, in place of one of its kind's names."),
  count: z.int().min(0).max(MAX_REQUIRED_ROOMS).default(1).describe("How many such rooms."),
});
const roomsSchema = z.array(
  z.preprocess(
    (written: string | z.input<typeof requiredRoom>) => (typeof written === "string" ? { note: written } : written),
    requiredRoom,
  ),
);

/** Any other setting makes the floor a recipe of its own, and is checked there. */
const floorSchema = z.looseObject({
  extends: z
    .string()
    .optional()
    .describe(
      "A preset or a recipe to make this floor from. It overrides the main recipe, and the floor's own settings override both.",
    ),
  layout: z.string().optional().describe("This floor's layout, in place of the recipe's."),
  size: z.string().optional().describe("This floor's size. Any other setting may be given for one floor too."),
  mix: mixSchema.optional().describe("This floor's mix, in place of the recipe's."),
  rooms: roomsSchema.optional().describe("Rooms that this floor must have, besides the recipe's."),
});

export const kindsShape = {
  kinds: z.record(name, kindSchema).optional().describe("Room kinds of your own, and changes to the shipped ones."),
  mix: mixSchema.optional().describe("Which kinds of room the level has. Give each a weight, a count or both."),
  rooms: roomsSchema.optional().describe("Rooms that every floor must have."),
  floors: z
    .union([z.int().min(1).max(MAX_FLOORS), z.array(floorSchema).min(1).max(MAX_FLOORS)])
    .optional()
    .describe("How many floors there are, or a list with the settings that each floor changes."),
};

type Options = Section<typeof kindsShape>;
type Row = z.output<typeof kindSchema>;

/** A floor's settings, with kinds still by name. */
interface Order {
  entries: Map<string, { weight: number; count: Range; setting: RecipePath }>;
  rooms: { kind?: string; note?: string; name?: string; count: number }[];
}

interface Context {
  rows: Map<string, Row>;
  kindOfNote(note: string): string | undefined;
  /** Refuses a name that is no kind's. */
  isKnown(id: string, setting: RecipePath): boolean;
  planning: Planning;
}

const ANY_COUNT: Range = { min: 0, max: UNLIMITED };

/** Undefined when the recipe asks for no kinds. */
export function planKinds(
  options: Options,
  { notes, namedKinds, layout }: SharedSettings,
  planning: Planning,
): KindPlan | undefined {
  const context = contextOf(options, planning);
  const orders = ordersOf(options, layout, context);
  const noted = [...new Set(notes)].sort().map((note) => ({ note, kind: context.kindOfNote(note) }));
  const used = new Set(noted.map(({ kind }) => kind));
  for (const { kind, setting } of namedKinds) if (context.isKnown(kind, setting)) used.add(kind);
  for (const { entries, rooms } of orders) {
    for (const id of entries.keys()) used.add(id);
    for (const { kind } of rooms) used.add(kind);
  }
  for (const id of layout.offers.roomsByKind?.always ?? []) used.add(id);
  const rows = [...context.rows].filter(([id]) => used.has(id));
  if (!layout.offers.roomsByKind) refuseKindlessRooms(orders, planning);
  if (rows.length === 0) return undefined;
  if (rows.length > MAX_KINDS_IN_USE) {
    planning.refuse(["mix"], `a recipe uses at most ${MAX_KINDS_IN_USE} kinds, and this uses ${rows.length}`);
    return undefined;
  }
  for (const [id, { looksLike, furniture }] of rows)
    planning.wantArt(
      "kinds",
      id,
      [...new Set([looksLike, furniture])].flatMap((other) => (other && other !== id ? [other] : [])),
    );
  for (const { note, kind } of noted) if (kind === undefined) doubtNote(note, ["kinds"], planning);
  const ids = rows.map(([id]) => id);
  return {
    kinds: rows.map(kindOf),
    feelingByPair: feelingsOf(rows),
    mixes: orders.map((order) => mixOf(order, ids, planning)),
    notes: noted.flatMap(({ note, kind }): KindPlan["notes"] =>
      kind === undefined ? [] : [[note, ids.indexOf(kind)]],
    ),
  };
}

function contextOf(options: Options, planning: Planning): Context {
  const rows = new Map(sortedEntries(options.kinds ?? {}));
  const isKnown = (id: string, setting: RecipePath) => {
    if (!rows.has(id)) planning.refuse(setting, unknownName("kind", id, rows.keys()));
    return rows.has(id);
  };
  for (const [id, row] of rows) {
    for (const list of ["notBeside", "likes"] as const)
      for (const [index, other] of row[list].entries()) isKnown(other, ["kinds", id, list, index]);
    if (row.looksLike) isKnown(row.looksLike, ["kinds", id, "looksLike"]);
  }
  const inMix = (id: string) => Number(Object.hasOwn(options.mix ?? {}, id));
  const words = [...rows].map(([id, row]): [string, string[]] => [id, row.words]);
  return { rows, isKnown, planning, kindOfNote: noteReader(words.sort(([a], [b]) => inMix(b) - inMix(a))) };
}

function ordersOf(options: Options, { offers }: SharedSettings["layout"], context: Context): Order[] {
  const { floors = 1 } = options;
  const entries = entriesOf(options.mix ?? offers.roomsByKind?.usualMix ?? {}, ["mix"], context);
  const rooms = roomsOf(options.rooms, ["rooms"], context);
  if (typeof floors === "number") return Array.from({ length: floors }, () => ({ entries, rooms }));
  return floors.map((floor, index) => ({
    entries: floor.mix ? entriesOf(floor.mix, ["floors", index, "mix"], context) : entries,
    rooms: [...rooms, ...roomsOf(floor.rooms, ["floors", index, "rooms"], context)],
  }));
}

function entriesOf(mix: Options["mix"], base: RecipePath, { isKnown }: Context): Order["entries"] {
  const entries: Order["entries"] = new Map();
  for (const [id, written] of sortedEntries(mix ?? {})) {
    const setting = [...base, id];
    const { weight, count = ANY_COUNT } = typeof written === "number" ? { weight: written } : written;
    if (isKnown(id, setting) && count.max > 0 && (weight > 0 || count.min > 0))
      entries.set(id, { weight, count, setting });
  }
  return entries;
}

function roomsOf(
  rooms: Options["rooms"],
  base: RecipePath,
  { isKnown, kindOfNote, planning }: Context,
): Order["rooms"] {
  return (rooms ?? []).flatMap((room, index) => {
    const setting = [...base, index];
    if (room.kind !== undefined) return isKnown(room.kind, [...setting, "kind"]) && room.count ? [room] : [];
    const words = room.note ?? room.name;
    const kind = words === undefined ? undefined : kindOfNote(words);
    if (words === undefined) planning.refuse(setting, "a required room needs a note, a kind or a name");
    else if (kind === undefined) doubtNote(words, setting, planning);
    return room.count ? [{ ...room, kind }] : [];
  });
}

/** A required room whose note names no kind takes one from the mix, so there must be a mix. */
function refuseKindlessRooms(orders: Order[], planning: Planning): void {
  for (const { entries, rooms } of orders) {
    if ([...entries.values()].some(({ weight }) => weight > 0)) continue;
    for (const { kind, note, name } of rooms) {
      if (kind !== undefined) continue;
      const message = `no kind has a word of "${note ?? name}", and there is no mix to draw one from: give this room a kind`;
      planning.refuse(["rooms"], message);
    }
  }
}

function doubtNote(note: string, setting: RecipePath, planning: Planning): void {
  planning.doubt(setting, "note", `No kind has a word of "${note}", so that room takes its kind from the mix.`);
}

function mixOf({ entries, rooms }: Order, ids: string[], planning: Planning): Mix {
  let total = 0;
  const countByKind = ids.map((id) => {
    const { count = ANY_COUNT, setting = [] } = entries.get(id) ?? {};
    const required = rooms.reduce((sum, room) => sum + (room.kind === id ? room.count : 0), 0);
    if (required > count.max)
      planning.refuse(setting, `this allows ${count.max} at most, and "rooms" requires ${required}`);
    total += Math.max(0, count.min - required);
    return { min: Math.max(count.min, required), max: count.max };
  });
  for (const { count } of rooms) total += count;
  const weightByKind = ids.map((id) => entries.get(id)?.weight ?? 0);
  if (total > MAX_REQUIRED_ROOMS) {
    planning.refuse(
      [rooms.length ? "rooms" : "mix"],
      `a floor can require at most ${MAX_REQUIRED_ROOMS} rooms, and this requires ${total}`,
    );
    return { weightByKind, countByKind, rooms: [] };
  }
  const required = rooms.flatMap(({ kind, count, note, name }) =>
    Array.from({ length: count }, () => ({ kind: kind === undefined ? NO_KIND : ids.indexOf(kind), note, name })),
  );
  return { weightByKind, countByKind, rooms: required };
}

function kindOf([id, row]: [string, Row]): Kind {
  const ownName = id.replace(/[_-]+/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
  return {
    id,
    size: { min: Math.max(2, row.size.min), max: Math.min(MAX_ROOM_SIDE, row.size.max) },
    outline: row.outline,
    deadEnd: row.deadEnd,
    worthLocking: row.worthLocking,
    names: row.names.length ? row.names : [ownName],
    step: STEP_BY_FLOOR[row.floor],
    furniture: row.furniture ?? null,
    bodies: row.bodies.length ? row.bodies : ["Stranger"],
    bodyLooks: row.bodyLooks,
    shares: Object.fromEntries(sortedEntries({ ...DEFAULT_SHARES, ...row.shares })),
  };
}

function feelingsOf(rows: [string, Row][]): Uint8Array {
  const indexById = new Map(rows.map(([id], index) => [id, index]));
  const feelings = new Uint8Array(rows.length * rows.length);
  for (const [list, feeling] of [
    ["likes", LIKED],
    ["notBeside", BANNED],
  ] as const) {
    for (const [one, [, row]] of rows.entries()) {
      for (const id of row[list]) {
        const other = indexById.get(id);
        if (other === undefined) continue;
        feelings[one * rows.length + other] = feeling;
        feelings[other * rows.length + one] = feeling;
      }
    }
  }
  return feelings;
}
