// The files of a data pack by kind and id. None is opened until it is asked for.
import { join } from "pathe";
import { type Files, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { parseCommentedJson } from "../../core/json.ts";
import { compareText } from "../../core/order.ts";
import { unzip } from "./zip.ts";

const MAX_PACK_FILES = 10_000;
const FOLDERS = {
  piece: "structures?",
  pool: "worldgen/template_pool",
  structure: "worldgen/(?:structure|configured_structure_feature)",
  processors: "worldgen/processor_list",
  tag: "tags/blocks?",
  worldgenTag: "tags/worldgen",
  modifier: "lithostitched/worldgen_modifier",
  mobs: "rs_spawners",
  additions: "\\w*pool_additions",
  counts: "\\w*pieces_spawn_counts(?:_additions)?",
};
export type Kind = keyof typeof FOLDERS;

/** A zip often wraps the pack in one more folder. */
const PATTERNS = Object.entries(FOLDERS).map(([kind, folder]): [Kind, RegExp] => [
  kind as Kind,
  new RegExp(`^((?:[^/]+/)?)data/([^/]+)/${folder}/(.+)\\.${kind === "piece" ? "nbt" : "json"}$`, "i"),
]);

export interface PackFiles {
  /** Every file, of whatever kind. */
  names: string[];
  /** In order of name. */
  all(kind: Kind): { id: string; name: string }[];
  nameOf(kind: Kind, id: string): string | undefined;
  /** A file in a zip has the path `pack.zip#data/...`. */
  pathOf(name: string): string;
  /** Readies files that are about to be read, since each look into a zip goes through its whole directory. */
  expect(names: string[]): void;
  bytes(name: string): Promise<Uint8Array>;
  json(name: string): Promise<unknown>;
}

/** A folder or a zip. */
export async function openPackFiles(path: string, files: Files): Promise<PackFiles> {
  const listed = await files.list(path);
  const zip = listed ? undefined : await files.read(path);
  const inside = [...(listed ?? [])];
  if (zip) unzip(zip, path, (name) => inside.push(name) < 0);
  // macOS adds a shadow of each file, whose name starts with `._`.
  const names = inside.filter((name) => !/(^|\/)\./.test(name)).sort(compareText);
  const known = names.flatMap((name) =>
    PATTERNS.flatMap(([kind, pattern]) => {
      const [, root, namespace, rest] = pattern.exec(name) ?? [];
      return rest ? { kind, name, root: root!, id: `${namespace}:${rest}`.toLowerCase() } : [];
    }),
  );
  // A pack's overlays, for other versions of the game, lie in folders beside its own `data`.
  const [outermost] = known.map(({ root }) => root).sort(compareText);
  const own = known.filter(({ root }) => root === outermost);
  if (own.length > MAX_PACK_FILES)
    throw new InputError({ file: path, message: `a pack holds at most ${MAX_PACK_FILES} pieces and pools` });
  // Where a pack has both, `structure` comes first, and is the one that the game reads today.
  const nameByKey = new Map(own.toReversed().map(({ kind, id, name }) => [`${kind} ${id}`, name]));

  let unzipped = new Map<string, Uint8Array>();
  const pathOf = (name: string) => (zip ? `${path}#${name}` : join(path, name));
  const entries = (wanted: Set<string>) => unzip(zip!, path, (name) => wanted.has(name));
  const bytes = async (name: string) =>
    zip ? (unzipped.get(name) ?? entries(new Set([name])).get(name)!) : files.read(pathOf(name));
  return {
    names,
    all: (kind) => own.filter((file) => file.kind === kind),
    nameOf: (kind, id) => nameByKey.get(`${kind} ${id}`),
    pathOf,
    expect(wanted) {
      if (zip) unzipped = entries(new Set(wanted));
    },
    bytes,
    json: async (name) => parseCommentedJson(textOf(await bytes(name), pathOf(name)), pathOf(name)),
  };
}
