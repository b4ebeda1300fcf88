// What `check` has to say of loot tables.
import type { Planning } from "../../content/planning.ts";
import { SHIPPED_KINDS, SHIPPED_LOOT_TABLES } from "../../content/shipped.ts";
import { own } from "../../content/stand-ins.ts";
import { FileRef } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { keysAskedIn } from "../../drawing/drawn-gates.ts";
import type { LootTableOptions } from "./table-options.ts";

/** What this stage reads of other sections. */
export interface Others {
  kinds?: object;
  props?: Record<string, { holds: boolean }>;
  tables?: Record<string, { prize: boolean; entries: { variant: string; contents?: string[] }[] }>;
  furnish?: { reroll: Record<string, number> };
  populate?: { counts?: object };
  locks?: { order: string; items?: string[] };
  graph?: object;
  graphs?: object;
  vaults?: object;
  templates?: object;
  prefabs?: object;
  /** It names the section that holds the layout's own drawings. */
  layout?: string;
}

/** The locks stage names its own keys and levers so. */
const RESERVED = /^(small_key|(key|lever)-\d+)$/;

/** Whether the recipe has a gate that this item opens. With `planning` it also looks in the maps that it names. */
export function gateItemsOf(options: Others, planning: Planning): (item: string) => boolean {
  const { locks, graph, graphs, vaults, templates, prefabs, layout } = options;
  const names = new Set(locks?.items);
  // Named locks, a graph's doors, connectors and legends all call it `key`, however deep they are nested.
  const collect = (value: unknown) => {
    if (typeof value !== "object" || value === null) return;
    if (value instanceof FileRef) {
      if (value.holds === "datapack") return;
      for (const { sketch } of planning.mapsOf(value)) for (const key of keysAskedIn(sketch)) names.add(key);
    } else if ("key" in value && typeof value.key === "string") names.add(value.key);
    for (const inner of Object.values(value)) collect(inner);
  };
  collect([locks, graph, graphs, vaults, templates, prefabs, own(options as Record<string, unknown>, layout ?? "")]);
  return (item) => names.has(item) || RESERVED.test(item);
}

export function checkTables(tables: [string, LootTableOptions][], options: Others, planning: Planning): void {
  const kinds = new Set([...SHIPPED_KINDS, ...Object.keys(options.kinds ?? {})]);
  const containers = containersOf(options);
  const opensGate = gateItemsOf(options, planning);
  for (const [name, { items, always }] of tables) {
    const setting = ["lootTables", name];
    if (!containers.has(name)) {
      const why = unknownName("container", name, containers);
      planning.doubt(setting, "unused", `This loot table fills nothing but drawn things of its name: ${why}`);
    }
    if (always.length === 0 && !items.some((item) => item.weight > 0 || Object.values(item.in).some(Boolean)))
      planning.refuse(setting, "a loot table needs an item with a weight; write null to leave these containers empty");
    const doubtGate = (item: string, list: string, index: number) => {
      const message = `"${item}" opens a gate, so it is left out of the loot table "${name}".`;
      if (opensGate(item)) planning.doubt([...setting, list, index], "gate-item", message);
    };
    for (const [index, item] of always.entries()) doubtGate(item, "always", index);
    for (const [index, { item, unique, count, in: weightByKind }] of items.entries()) {
      doubtGate(item, "items", index);
      if (unique && count.max > 1) planning.refuse([...setting, "items", index, "count"], "a unique item comes alone");
      for (const kind of Object.keys(weightByKind))
        if (!kinds.has(kind))
          planning.refuse([...setting, "items", index, "in", kind], unknownName("kind", kind, kinds));
    }
  }
}

function containersOf({ props = {}, tables = {}, loot }: Others & { loot?: { caches: string[] } }): Set<string> {
  const names = new Set([...SHIPPED_LOOT_TABLES, ...(loot?.caches ?? [])]);
  for (const [name, { holds }] of Object.entries(props)) if (holds) names.add(name);
  for (const [type, { entries }] of Object.entries(tables))
    for (const { variant, contents } of entries) if (contents) names.add(type).add(variant);
  return names;
}
