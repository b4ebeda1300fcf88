// The two processors whose rules are the game's own: ageing, and turning stone to blackstone.
import { FACINGS } from "../../core/geometry.ts";
import { blockName } from "../blocks.ts";
import { parseState, stateText } from "./states.ts";

/** The same shape in another material. */
const inMaterial = (state: string, name: string) =>
  stateText({ name: `minecraft:${name}`, properties: parseState(state).properties });

/** How a block ages, given numbers from 0 to 1, or undefined for one that never does. */
export function ageingOf(state: string, mossiness: number): ((draw: () => number) => string) | undefined {
  const name = blockName(state);
  const pick = <T>(items: readonly T[], draw: () => number) => items[Math.floor(draw() * items.length)]!;
  if (/^minecraft:(stone|(chiseled_)?stone_bricks)$/.test(name))
    return (draw) => {
      if (draw() >= 0.5) return state;
      const [block, stairs] = draw() < mossiness ? ["mossy", "mossy_stone"] : ["cracked", "stone"];
      if (draw() < 0.5) return `minecraft:${block}_stone_bricks`;
      return `minecraft:${stairs}_brick_stairs[facing=${pick(FACINGS, draw)},half=${pick(["top", "bottom"], draw)}]`;
    };
  if (name.endsWith("_stairs")) {
    const mossy = [inMaterial(state, "mossy_stone_brick_stairs"), "minecraft:mossy_stone_brick_slab"];
    const bare = ["minecraft:stone_slab", "minecraft:stone_brick_slab"];
    return (draw) => (draw() >= 0.5 ? state : pick(draw() < mossiness ? mossy : bare, draw));
  }
  const shape = /_(slab|wall)$/.exec(name)?.[1];
  const becoming = (aged: string, chance: number) => (draw: () => number) => (draw() < chance ? aged : state);
  if (shape) return becoming(inMaterial(state, `mossy_stone_brick_${shape}`), mossiness);
  return name === "minecraft:obsidian" ? becoming("minecraft:crying_obsidian", 0.15) : undefined;
}

const BLACKSTONES: [RegExp, string][] = [
  [/^(?:mossy_)?cobblestone(_stairs|_slab|_wall|)$/, "blackstone$1"],
  [/^(?:stone(_stairs|_slab|)|smooth_stone(_slab))$/, "polished_blackstone$1$2"],
  [/^(?:mossy_)?stone_brick(s|_stairs|_slab|_wall)$/, "polished_blackstone_brick$1"],
  [/^chiseled_stone_bricks$/, "chiseled_polished_blackstone"],
  [/^cracked_stone_bricks$/, "cracked_polished_blackstone_bricks"],
];

/** The data version of 1.21.9, which renamed the chain. */
const IRON_CHAIN = 4554;

/** Only stairs and slabs keep the way that they lie. */
export function inBlackstone(state: string, dataVersion: number): string {
  const { name, properties } = parseState(state);
  const own = name.replace(/^minecraft:/, "");
  const found = BLACKSTONES.find(([stone]) => stone.test(own));
  if (own === "iron_bars") return dataVersion < IRON_CHAIN ? "minecraft:chain" : "minecraft:iron_chain";
  if (!found) return state;
  const kept = Object.entries(properties).filter(([key]) => ["facing", "half", "type"].includes(key));
  return stateText({ name: `minecraft:${own.replace(...found)}`, properties: Object.fromEntries(kept) });
}
