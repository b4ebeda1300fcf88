// Lithostitched's `worldgen_modifier` files, which change a pack's pools, processor lists and aliases from outside.
import { z } from "zod";
import { type Datapack, EMPTY, type Layer } from "../../content/block-rooms.ts";
import { NEVER } from "../../content/piece-condition.ts";
import { namespaced } from "../../level/blocks.ts";
import { conditionOf } from "./pack-conditions.ts";
import type { PackFiles } from "./pack-files.ts";
import { aliasesOf, aliasSchema, parsed, readPool, tagSchema } from "./pack-json.ts";
import { id } from "./processor-schema.ts";
import { unappliedKeys } from "./unapplied-keys.ts";

const USUAL_PRIORITY = 1000;
/** These change the land, or where structures go, or the game's structures that have no jigsaws. */
const ELSEWHERE =
  /biome|feature|spawn|structure_set|structure_templates|surface_rule|material_rule|density_function|noise_router|climate|effects|no_op/;

/** What each type that we apply changes. Its key for them is this word, or the plural in later versions of the mod. */
const REGISTRY_BY_TYPE = new Map([
  ["lithostitched:add_template_pool_elements", "template_pool"],
  ["lithostitched:set_pool_element_processors", "template_pool"],
  ["lithostitched:add_processor_list_processors", "processor_list"],
  ["lithostitched:set_pool_aliases", "structure"],
]);

const names = z.union([z.array(z.string()), z.string().transform((one) => [one])]);
const given = z.union([z.string(), z.array(z.unknown()), z.looseObject({})]);
const append = z.boolean().default(true);
const headSchema = z.looseObject({ type: id, priority: z.int().default(USUAL_PRIORITY) });
const setProcessorsSchema = z.object({ locations: names.optional(), processor_list: given, append });
const setAliasesSchema = z.object({ pool_aliases: z.array(aliasSchema), append });
const READ = "priority predicate elements locations processor_list processors pool_aliases append".split(" ");

export interface WorldgenModifier {
  json: z.output<typeof headSchema>;
  file: string;
  registry: string;
  targets: string[];
}

/** A processor list, or its id, and the file that gives it. */
export interface WrittenList {
  written: unknown;
  file: string;
}

/** Undefined for one that is not to be applied, which is named in `unapplied` if it could matter. */
export async function readModifier(
  name: string,
  files: PackFiles,
  unapplied: string[],
): Promise<WorldgenModifier | undefined> {
  const file = files.pathOf(name);
  const json = parsed(headSchema, await files.json(name), file);
  const registry = REGISTRY_BY_TYPE.get(json.type);
  const doubts = new Set<string>();
  if (conditionOf(json.predicate, doubts) === NEVER) return undefined;
  if (!registry) {
    if (!ELSEWHERE.test(json.type))
      unapplied.push(`the worldgen modifier ${json.type} (it is a mod's code, so what it would change stays as it is)`);
    return undefined;
  }
  unapplied.push(...doubts, ...unappliedKeys(json, [...READ, registry, `${registry}s`]));
  const key = registry in json && !(`${registry}s` in json) ? registry : `${registry}s`;
  const members = new Set(parsed(z.object({ [key]: names }), json, file)[key]);
  for (const member of members) {
    if (!member.startsWith("#")) continue;
    const tag = files.nameOf("worldgenTag", namespaced(member.slice(1)).replace(":", `:${registry}/`));
    if (!tag) unapplied.push(`the tag ${member} (no modifier reaches its members until you copy it into the pack)`);
    else for (const each of parsed(tagSchema, await files.json(tag), files.pathOf(tag))) members.add(each);
  }
  const targets = new Set([...members].filter((member) => !member.startsWith("#")).map(namespaced));
  return { json, file, registry, targets: [...targets] };
}

export const byPriority = (a: WorldgenModifier, b: WorldgenModifier): number => a.json.priority - b.json.priority;

/** Changes pools and structures in place. Processor lists are only noted, to be read if they are used. */
export class ModifiedPack {
  private readonly pack: Datapack;
  private readonly addedByList = new Map<string, WrittenList[]>();
  private readonly listsByLayer = new Map<Layer, WrittenList[]>();

  constructor(pack: Datapack) {
    this.pack = pack;
  }

  /** The lists that a layer is placed with, in order. `file` is that of its pool. */
  listsOf(layer: Layer, file: string): WrittenList[] {
    return this.listsByLayer.get(layer) ?? this.withAdded(layer.written ?? EMPTY, file);
  }

  apply({ json, file, registry }: WorldgenModifier, target: string): void {
    const pool = this.pack.pools.get(target);
    const structure = this.pack.structures.get(target);
    if (registry === "processor_list") {
      this.addedByList.set(target, [...(this.addedByList.get(target) ?? []), { written: json, file }]);
    } else if (registry === "structure" && structure) {
      const { pool_aliases: aliases, append } = parsed(setAliasesSchema, json, file);
      structure.aliases = [...(append ? structure.aliases : []), ...aliasesOf(aliases, file)];
    } else if (registry === "structure" || !pool) {
      this.pack.unapplied.push(`the changes to ${target} (it is not in the pack, so there is nothing to change)`);
    } else if (json.type.endsWith("elements")) {
      const { elements, unapplied } = readPool(json, file);
      pool.elements.push(...elements);
      pool.unapplied.push(...unapplied);
    } else {
      const { locations, processor_list: written, append } = parsed(setProcessorsSchema, json, file);
      const pieces = locations?.map(namespaced);
      // The mod does not look inside a list element.
      for (const layer of pool.elements.flatMap(({ layers }) => (layers.length === 1 ? layers : []))) {
        if (pieces && !pieces.includes(layer.piece)) continue;
        const kept = append ? this.listsOf(layer, pool.path) : [];
        this.listsByLayer.set(layer, [...kept, ...this.withAdded(written, file)]);
      }
    }
  }

  private withAdded(written: unknown, file: string): WrittenList[] {
    return [{ written, file }, ...((typeof written === "string" && this.addedByList.get(namespaced(written))) || [])];
  }
}
