import { type Datapack, EMPTY } from "../../../content/block-rooms.ts";
import type { PieceCondition } from "../../../content/piece-condition.ts";
import type { Draw } from "./plugs.ts";

/** An element that is to be tried first outweighs any pool. */
const FIRST = 1e9;

const withoutDepths = (condition: PieceCondition): PieceCondition => ({
  type: "all",
  of: condition.type === "all" ? condition.of.map(withoutDepths) : condition.type === "depth" ? [] : [condition],
});

/**
 * Gives what makes one draw of some pools, each with its share. Pools that are `freed` ignore bounds. `hasOwnDepth`
 * says whether the recipe gives a piece a depth, which replaces the pack's.
 */
export function drawerOf(pack: Datapack, hasOwnDepth: (piece: string) => boolean) {
  const drawByKey = new Map<string, Draw>();
  return function drawOf(pools: { id: string; weight: number }[], freed: string[] = []): Draw {
    const id = pools.map((each) => each.id).join(" or ");
    const isFreed = pools.some((each) => freed.includes(each.id));
    const key = `${id} ${isFreed}`;
    if (drawByKey.has(key)) return drawByKey.get(key)!;
    const draw: Draw = {
      id,
      freed: isFreed,
      weightByRoom: new Map(),
      entriesByRoom: new Map(),
      nothing: 0,
      elements: [],
    };
    drawByKey.set(key, draw);
    for (const pool of pools)
      for (const element of pack.pools.get(pool.id)?.elements ?? []) {
        const { piece, limits } = element;
        const weight = element.weight * pool.weight * (limits.first ? FIRST : 1);
        draw.elements.push(element);
        if (piece === null) {
          draw.nothing += weight;
          continue;
        }
        draw.weightByRoom.set(piece, (draw.weightByRoom.get(piece) ?? 0) + weight);
        const ends = element.deadEnd === EMPTY || pack.pools.has(element.deadEnd!) ? element.deadEnd : undefined;
        const deadEnd = ends === undefined ? undefined : drawOf([{ id: ends, weight: 1 }]);
        const ignoresBounds = element.ignoresBounds || freed.includes(pool.id);
        const condition =
          element.condition && hasOwnDepth(piece) ? withoutDepths(element.condition) : element.condition;
        const entries = draw.entriesByRoom.get(piece) ?? [];
        draw.entriesByRoom.set(piece, entries);
        const same = entries.find(
          (each) => each.deadEnd === deadEnd && each.ignoresBounds === ignoresBounds && each.condition === condition,
        );
        if (same) same.weight += weight;
        else entries.push({ weight, deadEnd, ignoresBounds, condition });
      }
    return draw;
  };
}
