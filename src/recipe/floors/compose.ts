// Plans each floor as a recipe of its own, and gathers those into one.
import { digest } from "../../core/hash.ts";
import { InputError, type Problem } from "../../core/input-error.ts";
import { MAX_CELLS } from "../../core/limits.ts";
import { append } from "../../core/lists.ts";
import { entryOf, type Finding, type RecipePath } from "../../core/report.ts";
import type { ArtGroup, StandIns } from "../../level/level.ts";
import { findMissingArt } from "../../render/art/missing-art.ts";
import { type Attachments, composeRecipe, layoutOf, MOST_PROBLEMS_SHOWN, parseLayers } from "../compose.ts";
import type { OwnCode } from "../own-code.ts";
import { LAYOUTS } from "../passes.ts";
import type { Recipe } from "../recipe.ts";
import type { RecipeOptions } from "../schema.ts";
import { mergeLayers, positionAmong, type SettingsLayer, valueAt } from "../settings.ts";
import { type FloorEntry, floorEntriesOf, layersOfFloor, listsOwnFloors, writtenPathOf } from "./split.ts";

/** The checked settings of a whole level, or of one floor of a stack. */
export interface Part {
  options: RecipeOptions;
  layers: SettingsLayer[];
  entry?: FloorEntry;
  /** Settings of the recipe that its entry extends, which one floor cannot take. */
  leftOut?: string[];
}

/** The sections whose `tierOffset` rises by one with each floor. */
const TIERED = ["populate", "loot"] as const;

const EXTENDS_A_STACK =
  "one floor cannot extend a recipe of several floors that each have their own settings; copy the floor that you want, or extend that recipe as a whole";

export const entriesOf = (layers: SettingsLayer[], own: OwnCode) =>
  floorEntriesOf(layers, [...LAYOUTS, ...(own.layouts ?? [])]);

/** `extended` holds, for each entry, the layers of the recipe that it extends. */
export function parseParts(
  layers: SettingsLayer[],
  entries: FloorEntry[] | undefined,
  extended: SettingsLayer[][],
  own: OwnCode,
): Part[] {
  if (!entries) return [{ options: parseLayers(layers, own), layers }];
  return onEachFloor(entries, entries, (entry) => {
    const inherited = mergeLayers(extended[entry.index]!);
    if (listsOwnFloors(inherited)) throw refusal(layers, ["floors", entry.index, "extends"], EXTENDS_A_STACK);
    const ofFloor = layersOfFloor(layers, entry, entries.length, extended[entry.index]!);
    const options = parseLayers(ofFloor, own);
    for (const key of TIERED) {
      const section = options[key];
      if (!section || valueAt(entry.settings, [key, "tierOffset"]) !== undefined) continue;
      // Recipes share a section that comes from their content, so it is replaced and never changed.
      Object.assign(options, { [key]: { ...section, tierOffset: section.tierOffset + entry.index } });
    }
    const { name, offers } = layoutOf(options, own);
    const message = `floors are stacked indoors, and the ${name} layout makes open country; give a prefab an entrance`;
    if (offers.outdoors) throw refusal(layers, writtenPathOf(entry, ["layout"]) ?? ["floors"], message);
    const leftOut = ["floors", ...(options.theme ? [] : ["theme"])].filter((key) => inherited[key] !== undefined);
    return { options, layers: ofFloor, entry, leftOut };
  });
}

export function composeParts(name: string, parts: Part[], layers: SettingsLayer[], files: Attachments, own: OwnCode) {
  if (!parts[0]!.entry) return composeRecipe(name, parts[0]!.options, layers, files, own);
  const entries = parts.map(({ entry }) => entry!);
  const cells = parts.reduce((sum, { options: { size } }) => sum + (size ? size.width * size.height : 0), 0);
  if (cells > MAX_CELLS)
    throw refusal(layers, ["floors"], `these floors have ${cells} cells, and a level holds at most ${MAX_CELLS}`);
  const floors = onEachFloor(parts, entries, ({ options, layers: ofFloor, entry }) => {
    return composeRecipe(name, options, ofFloor, files, own, { number: entry!.index + 1, total: parts.length });
  });
  const standIns = joinStandIns(floors);
  const recipe: Recipe = {
    ...floors[0]!,
    description: String(mergeLayers(layers).description ?? ""),
    hash: digest(JSON.stringify(floors.map(({ hash }) => hash))),
    passes: [],
    plans: { layout: {} },
    floors: floors.map(({ layout, passes, plans }) => ({ layout, passes, plans })),
    standIns,
    missingArt: findMissingArt(standIns, files.theme),
    doubts: [...parts.flatMap(doubtsOnExtends), ...joinDoubts(floors, entries)],
  };
  return recipe;
}

const doubtsOnExtends = ({ leftOut = [] }: Part, index: number): Finding[] =>
  leftOut.map((key) => ({
    severity: "note",
    rule: "unused",
    subject: key,
    message: `Floor ${index + 1} leaves out the "${key}" of the recipe that it extends, since that belongs to a whole level.`,
    setting: ["floors", index, "extends"],
  }));

const refusal = (layers: SettingsLayer[], setting: RecipePath, message: string) =>
  new InputError({ ...positionAmong(layers, setting), setting, message });

/** Does the work for every floor, and then throws all that was wrong, each problem once. */
function onEachFloor<Item, Done>(items: Item[], entries: FloorEntry[], work: (item: Item) => Done): Done[] {
  const problems = new Gathering<Problem>(entries);
  const done = items.map((item, index) => {
    try {
      return work(item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) problems.add(problem, index, JSON.stringify(problem));
      return undefined as Done;
    }
  });
  const found = problems
    .list()
    .map(({ item, where }) => (where ? { ...item, message: `${item.message} (on ${where})` } : item));
  if (found.length) throw new InputError(...found.slice(0, MOST_PROBLEMS_SHOWN));
  return done;
}

/** Problems or doubts. Those about a floor's own settings get its path; the others are merged, and name their floors. */
class Gathering<Item extends { setting?: RecipePath }> {
  private readonly entries: FloorEntry[];
  private readonly byKey = new Map<string, { item: Item; floor: number }[]>();

  constructor(entries: FloorEntry[]) {
    this.entries = entries;
  }

  add(item: Item, index: number, key: string): void {
    const { setting = [] } = item;
    const entry = this.entries[index]!;
    // A setting that is missing is the entry's when its section is.
    const section = setting.length > 1 && writtenPathOf(entry, setting.slice(0, -1));
    const isMissing = section && "message" in item && String(item.message).startsWith("this is required");
    const written = writtenPathOf(entry, setting) ?? (isMissing ? [...section, setting.at(-1)!] : undefined);
    const isPlaced = written && !(setting[0] === "floors" && setting[1] !== 0);
    if (isPlaced) append(this.byKey, `${index} ${key}`, { item: { ...item, setting: written }, floor: 0 });
    else append(this.byKey, key, { item, floor: index + 1 });
  }

  /** `where` is absent when it is the entry's own, or holds on every floor. */
  list(): { item: Item; where?: string }[] {
    return [...this.byKey.values()].map((found) => {
      const floors = [...new Set(found.map(({ floor }) => floor))];
      const isClear = floors[0] === 0 || floors.length === this.entries.length;
      const where = isClear ? undefined : `floor${floors.length > 1 ? "s" : ""} ${floors.join(", ")}`;
      return { item: found[0]!.item, where };
    });
  }
}

function joinDoubts(floors: Recipe[], entries: FloorEntry[]): Finding[] {
  const doubts = new Gathering<Finding>(entries);
  for (const [index, floor] of floors.entries()) {
    for (const doubt of floor.doubts) {
      const isOfSection = doubt.rule === "unused" && doubt.setting?.[0] !== "theme";
      doubts.add(doubt, index, JSON.stringify([doubt.setting, isOfSection || doubt.message]));
    }
  }
  // A setting of the recipe is of use if any floor uses it.
  return doubts
    .list()
    .filter(({ item, where }) => !where || item.rule !== "unused")
    .map(({ item, where }) => (where ? { ...item, message: `On ${where}: ${item.message}` } : item));
}

function joinStandIns(floors: Recipe[]): StandIns {
  const joined: StandIns = {};
  for (const { standIns } of floors) {
    for (const group of Object.keys(standIns) as ArtGroup[]) {
      joined[group] ??= {};
      for (const [wanted, others] of Object.entries(standIns[group]!)) {
        const known = entryOf(joined[group], wanted, () => []);
        known.push(...others.filter((other) => !known.includes(other)));
      }
    }
  }
  return joined;
}
