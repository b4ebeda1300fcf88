// Which of a project's entities stands for each door, thing and mark of a floor, and what its fields can say.
import type { EntityChoice, LdtkTheme } from "../../../content/ldtk-theme.ts";
import { namesFor, own } from "../../../content/stand-ins.ts";
import { leafNameOf, leverItemsOf } from "../../../level/gate-kinds.ts";
import { GATE_FIELDS } from "../../../level/gates.ts";
import type { Door, Level, Properties, Thing } from "../../../level/level.ts";
import type { Definitions, EntityDef } from "../definitions.ts";
import { identified } from "../field-values.ts";

/** What a field may ask for with `$`. `opens` lists the doors that a key, a lever or a switch works. */
export const PROPERTY_NAMES: string[] = [
  ...["id", "type", "variant", "name", "kind", "room", "facing", "solid", "tier", "light", "contents", "opens", "key"],
  ...["toFloor", "toX", "toY", ...GATE_FIELDS],
];

/** The topmost layer whose tags admit an entity. */
export const entityLayerOf = ({ layers }: Definitions, { tags }: EntityDef) =>
  layers.find(
    ({ __type, requiredTags, excludedTags }) =>
      __type === "Entities" &&
      (requiredTags.length === 0 || requiredTags.some((tag) => tags.includes(tag))) &&
      !excludedTags.some((tag) => tags.includes(tag)),
  );

/** A door, a thing or a mark, as a theme sees it. */
export interface Subject {
  /** The names under which a theme may map it, closest first. */
  names: string[];
  values: Properties;
  door?: Door;
  thing?: Thing;
}

/** The doors and things of a floor, by id. */
export function subjectsOf(level: Level, index: number): Map<string, Subject> {
  const { doors, things } = level.floors[index]!;
  const leverItems = leverItemsOf(level);
  const namesOf = (name: string) => namesFor("things", name, level.standIns);
  const doorsByOpener = new Map<string, string[]>();
  const keys = new Set(level.floors.flatMap((floor) => floor.doors.map(({ key }) => key)));
  const subjects = new Map<string, Subject>();
  for (const door of doors) {
    const { id, key, secret } = door;
    for (const opener of [key && `item ${key}`, door.switch && `switch ${door.switch}`])
      if (opener) doorsByOpener.set(opener, [...(doorsByOpener.get(opener) ?? []), id]);
    const leaves = [...(key === null ? [] : [`door_${key}`]), ...namesOf(leafNameOf(door, leverItems)), "door"];
    subjects.set(id, { names: secret ? ["door_secret"] : leaves, values: { ...door, type: "door" }, door });
  }
  for (const thing of things) {
    const { id, type, variant, contents = [], properties } = thing;
    const openers = [...contents.map((item) => `item ${item}`), `switch ${thing.switch}`];
    const opens = openers.flatMap((opener) => doorsByOpener.get(opener) ?? []);
    const names = [...(variant ? namesOf(variant) : []), ...namesOf(type)];
    // A key may lie on a body among other loot.
    const key = contents.filter((item) => keys.has(item));
    subjects.set(id, { names, values: { ...thing, opens, ...(key.length > 0 && { key }), ...properties }, thing });
  }
  return subjects;
}

/** A thing that came from an entity of a drawn room is that entity again, unless the theme says otherwise. */
export function choiceFor(
  { names, thing }: Subject,
  theme: LdtkTheme,
  definitions: Definitions,
): EntityChoice | undefined {
  const mapped = names.map((name) => own(theme.things, name)).find(Boolean);
  const namesake = thing && identified(definitions.entities, thing.type);
  return mapped ?? (namesake && entityLayerOf(definitions, namesake) && { entity: namesake.uid, fields: {} });
}
