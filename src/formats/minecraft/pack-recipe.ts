import { type Datapack, reachedFrom, USUAL_DEPTH } from "../../content/block-rooms.ts";
import type { Settings } from "../../recipe/settings.ts";

/** Pools that nothing else in the pack leads to: where a dungeon may start. */
function rootPools({ pools, pieces }: Datapack): string[] {
  const led = new Set([...pieces.values()].flatMap(({ jigsaws }) => jigsaws.map(({ pool }) => pool)));
  for (const [id, { fallback }] of pools) if (fallback !== id) led.add(fallback);
  const roots = [...pools.keys()].filter((id) => !led.has(id));
  return roots.length ? roots : [...pools.keys()];
}

/** A recipe to start from: the pack as the game builds it, from the start that reaches the most pieces. */
export function packRecipe(pack: Datapack, path: string): { settings: Settings; notes: string[] } {
  const stated = [...pack.structures.values()].map(({ startPool }) => startPool).filter((id) => pack.pools.has(id));
  const starts = [...new Set(stated.length ? stated : rootPools(pack))];
  const [startPool, ...others] = starts.sort(
    (a, b) => reachedFrom(pack, b).pieces.size - reachedFrom(pack, a).pieces.size,
  );
  const structure = [...pack.structures.values()].find((each) => each.startPool === startPool);
  const pieces = [...reachedFrom(pack, startPool!).pieces].sort();
  return {
    settings: {
      layout: "assemble",
      datapack: { path, startPool, depth: structure?.depth ?? USUAL_DEPTH },
      templates: Object.fromEntries(pieces.map((id) => [id, {}])),
    },
    notes: [
      "Give a piece rules under templates, such as { count: 1, depth: 6+ }.",
      ...(structure ? [] : ["The pack does not state its depth, so check the one below."]),
      ...(others.length ? ["The pack's other start pools:", ...others.map((id) => `  ${id}`)] : []),
    ],
  };
}
