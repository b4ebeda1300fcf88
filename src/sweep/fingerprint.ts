import { digest } from "../core/hash.ts";
import type { Floor, Level, Thing } from "../level/level.ts";
import type { Result } from "../recipe/generate.ts";

/** What the stages leave in a level, in the order in which they run. */
export const ASPECTS = ["walls", "kinds", "locks", "furniture", "population", "loot"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** A short hash for each aspect. A refused seed has none. */
export type Fingerprint = Partial<Record<Aspect, string>>;

const ASPECT_BY_TYPE = new Map<string, Aspect>([
  ["lift", "walls"],
  ["stairs", "walls"],
  ["key", "locks"],
  ["prop", "furniture"],
  ["cache", "loot"],
]);

// Fields are listed by position, so that neither their order in an object nor a field added later changes a hash.
const thingRow = (thing: Thing) => [
  [thing.id, thing.type, thing.variant, thing.name, thing.x, thing.y, thing.width, thing.height],
  [thing.facing, thing.mount, thing.solid, thing.body, thing.contents && [], thing.tier, thing.light],
];

function floorRows(floor: Floor): Record<Aspect, unknown[]> {
  const { width, legend, cells, rooms, doors, structures, outdoors } = floor;
  const rows: Record<Aspect, unknown[]> = {
    walls: [
      [width, legend.map(({ name }) => name), digest(cells), outdoors && digest(outdoors.elevation)],
      rooms.map(({ id, spans }) => [id, spans]),
      doors.map((door) => [door.id, door.cells]),
      structures.map(({ id, prefab, x, y, turn, mirror }) => [id, prefab, x, y, turn, mirror]),
    ],
    kinds: rooms.map(({ kind, name, step }) => [kind, name, step]),
    locks: doors.filter(({ key }) => key !== null).map(({ id, key }) => [id, key]),
    furniture: [],
    population: rooms.map(({ light }) => light),
    loot: floor.things.flatMap(({ id, contents }) => (contents?.length ? [[id, contents]] : [])),
  };
  for (const thing of floor.things) rows[ASPECT_BY_TYPE.get(thing.type) ?? "population"].push(thingRow(thing));
  return rows;
}

function levelRows({ start, goal, links, pieces, joins }: Level): Partial<Record<Aspect, unknown>> {
  const placeRow = (place: Level["goal"]) => place && [place.floor, place.x, place.y];
  return {
    walls: [
      [placeRow(start), start?.facing, links.map(({ from, to }) => [placeRow(from), placeRow(to)])],
      pieces.map(({ template, min, turn, mirror }) => [template, min, turn, mirror]),
      joins.map((join) => [join.pieces, join.connectors]),
    ],
    locks: placeRow(goal),
  };
}

export function fingerprint({ level }: Result): Fingerprint {
  if (!level) return {};
  const parts = [levelRows(level), ...level.floors.map(floorRows)];
  const hashOf = (aspect: Aspect) => digest(JSON.stringify(parts.map((part) => part[aspect]))).slice(0, 8);
  return Object.fromEntries(ASPECTS.map((aspect) => [aspect, hashOf(aspect)]));
}

const listed = (names: string[]) => names.join(", ").replace(/, (?=\w+$)/, " and ");

/** Such as "furniture and population changed; walls, kinds and locks did not". Undefined when they are the same. */
export function describeChange(before: Fingerprint, after: Fingerprint): string | undefined {
  const changed = ASPECTS.filter((aspect) => before[aspect] !== after[aspect]);
  const same = ASPECTS.filter((aspect) => before[aspect] === after[aspect]);
  if (changed.length === 0) return undefined;
  if (after.walls === undefined) return "it gave a level, and is now refused";
  if (before.walls === undefined) return "it was refused, and now gives a level";
  return `${listed(changed)} changed${same.length ? `; ${listed(same)} did not` : ""}`;
}
