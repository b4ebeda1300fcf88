import type { z } from "zod";
import { type Datapack, EMPTY, type PackStart, type Pool, reachedFrom, startOf } from "../../content/block-rooms.ts";
import type { Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { namespaced } from "../../level/blocks.ts";
import type { Processor } from "../../level/laying/processor.ts";
import { type Kind, openPackFiles, type PackFiles } from "./pack-files.ts";
import { addToPool, parsed, readPackStructure, readPieceCounts, readPool, tagSchema } from "./pack-json.ts";
import { listSchema, mobsSchema, readProcessors } from "./processor-list.ts";
import { readBlockRoom } from "./read.ts";
import { unappliedFolders } from "./unapplied-keys.ts";
import {
  byPriority,
  ModifiedPack,
  readModifier,
  type WorldgenModifier,
  type WrittenList,
} from "./worldgen-modifiers.ts";

/** What a recipe takes from a pack. */
export interface PackUse {
  startPool?: string;
  aliases?: Record<string, string>;
  /** Pieces that it names, whether or not the start leads to them. */
  pieces: string[];
}

/**
 * With a `use`, only the pieces and processors that it leads to are read, and a fault elsewhere is no fault of the
 * recipe's. Without one the pack is surveyed: every piece that can be read is, and no processors. A
 * survey for `structures` keeps to what the pack's structures lead to, if it has any.
 */
export async function readDatapack(path: string, from: Files, use?: PackUse | "structures"): Promise<Datapack> {
  const files = await openPackFiles(path, from);
  if (files.all("pool").length === 0)
    throw new InputError({
      file: path,
      message: "this holds no template pools, under data/NAME/worldgen/template_pool",
    });
  const pack: Datapack = {
    pieces: new Map(),
    pieceIds: new Set(files.all("piece").map(({ id }) => id)),
    pools: new Map(),
    structures: new Map(),
    counts: [],
    unapplied: unappliedFolders(files.names),
  };
  const faultByFile = new Map<string, InputError>();
  /** A fault is kept until it is known whether the file is used. */
  async function attempt(kind: string, id: string, read: () => unknown) {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faultByFile.set(`${kind} ${id}`, error);
    }
  }
  const readEach = async (kind: Kind, read: (id: string, name: string) => Promise<unknown>, all = files.all(kind)) => {
    files.expect(all.map(({ name }) => name));
    for (const { id, name } of all) await attempt(kind, id, () => read(id, name));
  };
  const insist = (kind: string, ids: Iterable<string>) => {
    for (const id of ids) if (faultByFile.has(`${kind} ${id}`)) throw faultByFile.get(`${kind} ${id}`);
  };
  const readPieces = (ids: string[]) =>
    readEach(
      "piece",
      async (id, name) => pack.pieces.set(id, await readBlockRoom(await files.bytes(name), files.pathOf(name), id)),
      ids.map((id) => ({ id, name: files.nameOf("piece", id)! })),
    );

  await readEach("pool", async (id, name) => pack.pools.set(id, readPool(await files.json(name), files.pathOf(name))));
  await readEach("additions", async (id, name) =>
    addToPool(await files.json(name), files.pathOf(name), id, pack.pools),
  );
  await readEach("structure", async (id, name) => {
    const structure = readPackStructure(await files.json(name), files.pathOf(name));
    if (structure) pack.structures.set(id, structure);
  });
  await readEach("counts", async (id, name) =>
    pack.counts.push(...readPieceCounts(await files.json(name), files.pathOf(name), id)),
  );
  const modifiers: WorldgenModifier[] = [];
  await readEach("modifier", async (_, name) => {
    const modifier = await readModifier(name, files, pack.unapplied);
    if (modifier) modifiers.push(modifier);
  });
  const modified = new ModifiedPack(pack);
  for (const modifier of modifiers.sort(byPriority))
    for (const target of modifier.targets)
      await attempt(`modified ${modifier.registry}`, target, () => modified.apply(modifier, target));
  const idsOf = (kind: Kind) => files.all(kind).map(({ id }) => id);
  if (pack.pools.size === 0) insist("pool", idsOf("pool"));
  async function readFrom(start: PackStart, others: string[] = []) {
    const isUnread = (id: string) => pack.pieceIds.has(id) && !pack.pieces.has(id) && !faultByFile.has(`piece ${id}`);
    for (;;) {
      const reached = reachedFrom(pack, start);
      const unread = [...new Set([...reached.named.pieces, ...others])].filter(isUnread);
      if (unread.length === 0) return reached;
      await readPieces(unread);
    }
  }
  if (typeof use !== "object") {
    const stated = use ? [...pack.structures.values()].filter(({ startPool }) => pack.pools.has(startPool)) : [];
    for (const structure of stated) await readFrom(structure);
    if (stated.length === 0) await readPieces([...pack.pieceIds]);
    return pack;
  }

  const start = startOf(pack, use);
  // A file that cannot be read may be the very one that holds the start's settings.
  if (!start?.structure) insist("structure", idsOf("structure"));
  if (!start) return pack;
  insist("counts", start.id ? [start.id] : idsOf("counts"));
  // A modifier that cannot be read as far as its targets may be meant for anything.
  insist("modifier", idsOf("modifier"));
  insist("modified structure", start.id ? [start.id] : []);
  const { named, pools } = await readFrom(start, use.pieces);
  insist("modified template_pool", named.pools);
  insist("pool", named.pools);
  insist("additions", named.pools);
  insist("piece", [...named.pieces, ...use.pieces]);
  await readProcessorsOf(
    [...pools].map((id) => pack.pools.get(id)!),
    files,
    modified,
  );
  return pack;
}

async function readProcessorsOf(pools: Pool[], files: PackFiles, modified: ModifiedPack): Promise<void> {
  const unapplied = new Set<string>();
  const fileOf = async <T>(kind: Kind, id: string, schema: z.ZodType<T>) => {
    const name = files.nameOf(kind, id);
    return name === undefined ? undefined : parsed(schema, await files.json(name), files.pathOf(name));
  };
  const readList = (json: unknown, file: string) =>
    readProcessors(parsed(listSchema, json, file), {
      parse: (schema, value) => parsed(schema, value, file),
      tagOf: (id) => fileOf("tag", id, tagSchema),
      mobsOf: async (id) => (await fileOf("mobs", id, mobsSchema))?.mobs,
      unapplied,
    });
  async function read({ written, file }: WrittenList): Promise<Processor[]> {
    if (typeof written !== "string") return readList(written, file);
    const id = namespaced(written);
    const name = files.nameOf("processors", id);
    if (name) return readList(await files.json(name), files.pathOf(name));
    if (id !== EMPTY)
      unapplied.add(`the processor list ${id} (its blocks stay as saved until you copy it into the pack)`);
    return [];
  }
  const listByText = new Map<string, Processor[]>();
  for (const pool of pools) {
    for (const layer of pool.elements.flatMap(({ layers }) => layers)) {
      const lists = modified.listsOf(layer, pool.path);
      const text = JSON.stringify(lists.map(({ written }) => written));
      if (!listByText.has(text)) {
        const processors: Processor[] = [];
        for (const list of lists) processors.push(...(await read(list)));
        listByText.set(text, processors);
      }
      layer.processors = listByText.get(text)!;
    }
    pool.unapplied.push(...unapplied);
    unapplied.clear();
  }
}
