// The keys and files of a pack that bear on placement and are not applied, each with what that costs.

/** These say where in a world a structure goes, or what spawns there, and not what it is made of. */
const ELSEWHERE =
  /^(type|step|spawn_overrides|start_height|project_start_to_heightmap|land_search_direction|burying_type|cannot_spawn_in_liquid|[xz]_offset|ledge_offset_y)$|biome|radius_check|terrain_height|liquid_settings|^_|comment/;

const COSTS: [RegExp, string][] = [
  [/^feature$/, "trees, plants and other features are left out"],
  [/terrain_adapt(at)?ion|adapt_noise/, "no ground is raised or cleared around the pieces"],
  [/^max_depth$/, "the piece may come at any depth"],
  [/y_allowance|^(min|max)_y|dimension_padding/, "the world's height does not cut the structure short"],
];

export function unappliedKeys(written: Record<string, unknown>, applied: string[]): string[] {
  const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== "none");
  return Object.keys(written)
    .filter((key) => !applied.includes(key) && !ELSEWHERE.test(key) && isSet(written[key]))
    .map(
      (key) =>
        `${key} (${COSTS.find(([keys]) => keys.test(key))?.[1] ?? "a mod's key: pieces are placed as if it were not there"})`,
    );
}

/** A mod's folder under `data/NAME`. */
const PLACING_FOLDER =
  /(?:^|\/)data\/[^/]+\/(?!lithostitched\/)((?:[^/]+\/)?(?:worldgen_modifier|structure_modifier)|(?!rs_)\w+_spawners)\//;

export function unappliedFolders(names: string[]): string[] {
  const cost = (folder: string) =>
    folder.endsWith("_spawners")
      ? "spawners keep the mob that they were saved with"
      : "the pieces and rules that they add are missing";
  const folders = new Set(names.flatMap((name) => PLACING_FOLDER.exec(name)?.[1] ?? []));
  return [...folders].map((folder) => `the files in ${folder} (${cost(folder)})`);
}
