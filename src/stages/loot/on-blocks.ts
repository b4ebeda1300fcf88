import { streamFor } from "../../core/random.ts";
import type { Piece } from "../../level/level.ts";
import { Drawer } from "./drawer.ts";
import type { LootPlan } from "./plan.ts";

/** Fills the empty chests of a dungeon of blocks. The deepest go first, and so have the pick of what is unique. */
export function fillChests(pieces: Piece[], { tables, kinds }: LootPlan, seed: string): void {
  const all = pieces.flatMap(({ blocks = [], depth }) => blocks.map((block) => ({ block, depth })));
  const drawer = new Drawer(new Set(), new Set(all.flatMap(({ block }) => block.contents ?? [])));
  const empty = all.filter(({ block }) => block.contents?.length === 0).sort((a, b) => b.depth - a.depth);
  const deepest = pieces.reduce((most, { depth, decoration }) => (decoration ? most : Math.max(most, depth)), 2);
  for (const [index, { block, depth }] of empty.entries()) {
    const table = tables.find(({ name }) => name === block.variant) ?? tables.find(({ name }) => name === "chest");
    if (!table) continue;
    const rng = streamFor(seed, "loot", ...block.at);
    const grade = Math.min(1, (depth - 1) / (deepest - 1));
    if (rng.chance(table.chance)) drawer.draw(table, kinds.length, grade, index === 0, rng, block.contents!);
    block.contents!.push(...table.always);
  }
}
