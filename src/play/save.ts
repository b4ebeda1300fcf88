import { FACINGS, type Facing, type Place } from "../core/geometry.ts";
import { digest } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { walkableByType } from "../level/cells.ts";
import { GATE_FIELDS, hasGateFields } from "../level/gates.ts";
import type { Door, Level } from "../level/level.ts";
import { isGate } from "./step.ts";
import { switchOf } from "./things.ts";

export const SAVE_FORMAT = "undercroft-save";
/** A save is version 2 only while a switch is on, which a reader of version 1 would miss. */
const SAVE_VERSIONS = [1, 2] as const;

/** JSON values: only what the player has changed, by id. */
export interface Save {
  format: typeof SAVE_FORMAT;
  version: (typeof SAVE_VERSIONS)[number];
  level: { recipe: string; seed: string; fingerprint: string };
  at: Place;
  facing: Facing;
  taken: [thing: string, items: string[]][];
  /** The doors that were opened, and the secret ones that were found. */
  opened: string[];
  /** The switches that are on. */
  switchedOn?: string[];
}

/** Of the ground, the gates, the keys and the switches. Names, art and furniture may change under a save. */
export function fingerprintOf({ floors, links }: Level): string {
  const parts = floors.map(({ width, cells, legend, doors, things }) => {
    const walkable = walkableByType(legend);
    const locks = doors.flatMap((door) => (isGate(door) || door.secret ? marksOf(door) : []));
    const keys = things.flatMap((thing) =>
      thing.type === "key" || switchOf(thing) ? [thing.id, thing.x, thing.y] : [],
    );
    return [width, digest(cells.map((type) => walkable[type]!)), locks, keys];
  });
  const ends = links.map(({ from, to, oneWay }) => [
    ...[from, to].map(({ floor, x, y }) => [floor, x, y]),
    ...(oneWay ? [oneWay] : []),
  ]);
  return digest(JSON.stringify([parts, ends]));
}

const marksOf = (door: Door) => [
  door.id,
  door.key,
  door.cells,
  ...(hasGateFields(door) ? GATE_FIELDS.map((field) => door[field]) : []),
];

const isText = (value: unknown) => typeof value === "string";
const isListOf = (value: unknown, isItem: (item: unknown) => boolean) => Array.isArray(value) && value.every(isItem);

function refuse(message: string): never {
  throw new InputError({ message });
}

/** Checks a save's form, and that it is of this level. */
export function readSave(saved: unknown, level: Level): Save {
  const save = (typeof saved === "string" ? parse(saved) : saved) as Save | null | undefined;
  if (save?.format !== SAVE_FORMAT) refuse(`this is not a save: its "format" is not "${SAVE_FORMAT}"`);
  if (!SAVE_VERSIONS.includes(save.version))
    refuse(`this release reads versions ${SAVE_VERSIONS.join(" and ")} of a save, not ${JSON.stringify(save.version)}`);
  const soundness = {
    level: [save.level?.recipe, save.level?.seed, save.level?.fingerprint].every(isText),
    at: [save.at?.floor, save.at?.x, save.at?.y].every(Number.isInteger),
    facing: FACINGS.includes(save.facing),
    taken: isListOf(save.taken, (entry) => Array.isArray(entry) && isText(entry[0]) && isListOf(entry[1], isText)),
    opened: isListOf(save.opened, isText),
    switchedOn: isListOf(save.switchedOn ?? [], isText),
  };
  for (const [field, isSound] of Object.entries(soundness))
    if (!isSound) refuse(`this save is damaged: "${field}" is missing or malformed`);
  if (save.level.fingerprint !== fingerprintOf(level)) {
    const [its, ours] = [save.level, level.source].map(({ recipe, seed }) => `${recipe}, seed ${seed}`);
    const difference = its === ours ? "whose walls or locks have changed since" : `and this is ${ours}`;
    refuse(`this save is of another level: it was made on ${its}, ${difference}`);
  }
  return save;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    refuse("this is not a save: it is not valid JSON");
  }
}
