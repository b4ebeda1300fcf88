// A recipe's own file on top of what it inherits: what each setting comes to, and what to write to change it.
import {
  isTable,
  layersOfFloor,
  mergeLayers,
  type Settings,
  STOREY_KEYS,
  valueAt,
  withSetting,
} from "undercroft/editor";
import type { Setting } from "./json-schema.ts";

export interface Layers {
  own: Settings;
  /** The files that it extends, from the bottom up. */
  extended: Settings[];
  /** Likewise for what its floors extend, by the name as it is written. */
  extendedByName: Map<string, Settings[]>;
  /** The shipped content, by the value of `content`. */
  contentByName: Record<string, Settings[]>;
}

/** The whole recipe, or one of its floors. */
interface Scope {
  /** The layers that make up `under`, from the bottom up. */
  beneath: Settings[];
  /** What would apply if the file, or the floor's entry, said nothing. */
  under: Settings;
  shown: Settings;
}

const asLayer = (settings: Settings) => ({ settings, positionOf: () => undefined });
export const merged = (all: Settings[], base?: Settings): Settings => mergeLayers(all.map(asLayer), base);

/** The shipped content is far larger than a recipe, and is the same after every edit. */
const mergedContent = new WeakMap<Settings[], Settings>();

/** The list of floors as it was written. Merging would drop the nulls by which a floor removes a setting. */
export const floorsIn = (all: Settings[]): unknown => all.findLast(({ floors }) => floors !== undefined)?.floors;

export const contentOf = (name: unknown, all: Layers["contentByName"]): Settings[] =>
  (valueAt(all, [String(name).toLowerCase()]) as Settings[] | undefined) ?? all.standard ?? [];

export class Stack {
  private readonly layers: Layers;
  private readonly whole: Scope;
  private readonly floors = new Map<number, Scope>();

  /** Throws an `InputError` for settings that cannot be merged. */
  constructor(layers: Layers) {
    this.layers = layers;
    this.whole = this.scope(layers.extended, layers.own);
  }

  /** The same, for another text of the recipe's own file. */
  withOwn(own: Settings): Stack {
    return new Stack({ ...this.layers, own });
  }

  /** The value that applies. */
  shown(setting: Setting): unknown {
    const [scope, rest] = this.scopeOf(setting);
    return valueAt(scope.shown, rest);
  }

  /** The value that would apply if it were not written. A list replaces the one under it, so nothing lies under an item. */
  under(setting: Setting): unknown {
    const [scope, rest] = this.scopeOf(setting);
    return rest.length === 0 || rest.some((key) => typeof key === "number") ? undefined : valueAt(scope.under, rest);
  }

  /** What the file says, or would say once it had its own copy of the list that the setting is in. */
  written(setting: Setting): unknown {
    return valueAt(this.withOwnLists(setting).own, setting);
  }

  /** What to write in the file to give a setting this value. `undefined` takes the file's own word out. */
  change(setting: Setting, value: unknown): [Setting, unknown] {
    const { own, copied } = this.withOwnLists(setting);
    return copied ? [copied, valueAt(withSetting(own, setting, value), copied)] : [setting, value];
  }

  /** Leaves it out of the recipe, even when it is inherited. */
  removal(setting: Setting): [Setting, unknown] {
    return this.under(setting) === undefined ? this.reset(setting) : this.change(setting, null);
  }

  /** Takes the file's own word out, with any section that was written only to hold it. */
  reset(setting: Setting): [Setting, unknown] {
    const parent = setting.slice(0, -1);
    const isLast = parent.length > 0 && Object.keys(this.written(parent) ?? {}).length === 1;
    if (isLast && isTable(this.under(parent))) return this.reset(parent);
    // A recipe has at least one floor, and none written means one.
    return isLast && parent.join() === "floors" ? this.removal(parent) : this.change(setting, undefined);
  }

  private withOwnLists(setting: Setting): { own: unknown; copied?: Setting } {
    let own: unknown = this.layers.own;
    let copied: Setting | undefined;
    for (const [depth, key] of setting.entries()) {
      const list = setting.slice(0, depth);
      if (typeof key !== "number" || Array.isArray(valueAt(own, list))) continue;
      const inherited = list.join() === "floors" ? floorsIn(this.layers.extended) : this.inheritedList(list);
      own = withSetting(own, list, Array.isArray(inherited) ? inherited : []);
      copied ??= list;
    }
    return { own, copied };
  }

  /** As its author wrote it, since merging sorts the keys of its items. */
  private inheritedList(list: Setting): unknown {
    const [{ beneath, shown }, rest] = this.scopeOf(list);
    const applied = valueAt(shown, rest);
    return applied && (beneath.map((layer) => valueAt(layer, rest)).findLast(Array.isArray) ?? applied);
  }

  private scopeOf(setting: Setting): [Scope, Setting] {
    const [first, index, ...rest] = setting;
    if (first !== "floors" || typeof index !== "number") return [this.whole, setting];
    if (!this.floors.has(index)) this.floors.set(index, this.floorScope(index));
    return [this.floors.get(index)!, rest];
  }

  private floorScope(index: number): Scope {
    const { own, extended, extendedByName } = this.layers;
    const floors = [floorsIn([...extended, own])].flat();
    const entry = isTable(floors[index]) ? floors[index] : {};
    const itsBase = (extendedByName.get(String(entry.extends)) ?? []).map(asLayer);
    const blank = { index, settings: {}, overridden: [] };
    const under = layersOfFloor([...extended, own].map(asLayer), blank, floors.length, itsBase);
    // A floor's mix and rooms are not laid over the recipe's key by key.
    const apart = Object.fromEntries([...STOREY_KEYS, "floors", "extends", "description"].map((key) => [key, null]));
    return this.scope([...under.map(({ settings }) => settings), apart], entry);
  }

  private scope(beneath: Settings[], top: Settings): Scope {
    const name = [...beneath, top].findLast(({ content }) => content !== undefined)?.content;
    const content = contentOf(name, this.layers.contentByName);
    if (!mergedContent.has(content)) mergedContent.set(content, merged(content));
    const under = merged(beneath, mergedContent.get(content));
    return { beneath: [...content, ...beneath], under, shown: merged([top], under) };
  }
}
