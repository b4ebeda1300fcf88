import { type Datapack, reachedFrom, startOf, USUAL_DEPTH } from "../../content/block-rooms.ts";
import { type PieceRules, rulesOfPack } from "../../content/pack-limits.ts";
import { formatRange, type Range } from "../../core/range.ts";
import type { Settings } from "../../recipe/settings.ts";

/** Pools that nothing else in the pack leads to: where a dungeon may start. */
function rootPools({ pools, pieces }: Datapack): string[] {
  const led = new Set([...pieces.values()].flatMap(({ jigsaws }) => jigsaws.map(({ pool }) => pool)));
  for (const [id, { fallback }] of pools) if (fallback !== id) led.add(fallback);
  const roots = [...pools.keys()].filter((id) => !led.has(id));
  return roots.length ? roots : [...pools.keys()];
}

function written({ count, depth, shared }: PieceRules): Settings {
  if (count?.max === 0) return { enabled: false };
  const text = (range: Range) => (range.min === range.max ? range.min : formatRange(range));
  return { ...(count && !shared && { count: text(count) }), ...(depth && { depth: text(depth) }) };
}

/** A recipe to start from: the pack as the game builds it, from the start that reaches the most pieces. */
export function packRecipe(pack: Datapack, path: string): { settings: Settings; notes: string[] } {
  const stated = [...pack.structures.values()].map(({ startPool }) => startPool).filter((id) => pack.pools.has(id));
  const starts = [...new Set(stated.length ? stated : rootPools(pack))];
  const piecesFrom = (startPool: string) => reachedFrom(pack, startOf(pack, { startPool })!).pieces;
  const [startPool, ...others] = starts.sort((a, b) => piecesFrom(b).size - piecesFrom(a).size);
  const start = startOf(pack, { startPool })!;
  const depth = start.structure?.depth ?? USUAL_DEPTH;
  const { rulesByPiece } = rulesOfPack(pack, start, depth);
  const pieces = [...rulesByPiece.keys()].sort();
  const shares = [...rulesByPiece.values()].flatMap(({ shared }) =>
    shared
      ? `The pack allows ${shared.max} in all of ${shared.pieces.join(", ")}${shared.oneOf.length ? ", and requires one" : ""}.`
      : [],
  );
  return {
    settings: {
      layout: "assemble",
      datapack: { path, startPool, depth },
      templates: Object.fromEntries(pieces.map((id) => [id, written(rulesByPiece.get(id)!)])),
    },
    notes: [
      "Give a piece rules under templates, such as { count: 1, depth: 6+ }.",
      ...new Set(shares),
      ...(start.structure?.depth !== undefined ? [] : ["The pack does not state its depth, so check the one below."]),
      ...(others.length ? ["The pack's other start pools:", ...others.map((id) => `  ${id}`)] : []),
    ],
  };
}
