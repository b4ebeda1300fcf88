import { hashText } from "../core/hash.ts";
import { blockName } from "../level/blocks.ts";

/** Blocks that cannot be seen. */
const CLEAR = /:(?:(?:cave_|void_)?air|structure_void|barrier|light)$/;
/** Blocks that fill too little of their cell to be drawn as a cube. */
const SLIGHT =
  /torch|lantern$|carpet|rail$|_sign|banner|button|pressure_plate|lever|ladder|vine|wire|tripwire|cobweb|chain$|candle|flower|potted|sapling|grass$|fern|_bars|_pane|fence|trapdoor|_door|_head|skull|:snow$|repeater|comparator|:fire|_rod|mushroom$/;

/** The first pattern that a block's name holds gives its colour. These suggest the block; they are not the game's. */
const COLOURS: [RegExp, number][] = [
  [/water|bubble/, 0x3f76c9],
  [/lava|magma|fire/, 0xe8792b],
  [/torch|lantern|glowstone|lamp|candle|shroomlight/, 0xf5cf6b],
  [/chest|barrel|bookshelf|lectern|table|loom/, 0xb98236],
  [/spawner|obsidian|blackstone|basalt|coal|:black_/, 0x34303d],
  [/portal|purpur|amethyst|:purple_|:magenta_/, 0x9a5cc0],
  [/redstone|tnt|:red_|:pink_/, 0xb23a34],
  [/nether|crimson|soul/, 0x70353a],
  [/warped|prismarine|diamond|:cyan_|oxidized/, 0x3f9a94],
  [/:(?:light_)?blue_|lapis/, 0x4a63b5],
  [/gold|hay|bell|:yellow_|sponge/, 0xdcbb45],
  [/copper|pumpkin|acacia|:orange_|:brick|granite|:terracotta/, 0xb5653f],
  [/mossy/, 0x74856a],
  [/leaves|grass|moss|vine|fern|sapling|emerald|slime|:green_|:lime_/, 0x5d9447],
  [/ice|glass/, 0xa9cfe6],
  [/snow|quartz|diorite|calcite|bone|cobweb|iron|:white_/, 0xdcdcd8],
  [/sand|birch|end_stone/, 0xd3c38f],
  [/dark_oak|spruce|:brown_|mangrove/, 0x62452a],
  [/dirt|podzol|farmland|mud/, 0x7d5a3c],
  [/oak|jungle|planks|log|wood|ladder/, 0xa58450],
  [/deepslate|anvil|cauldron|hopper|:gray_/, 0x55555c],
  [/cobble|gravel|tuff/, 0x77777a],
  [/stone|andesite|furnace|piston|dispenser|clay|:light_gray_/, 0x8f9094],
];

export interface BlockLook {
  /** `0xrrggbb`. */
  colour: number;
  /** A torch, a carpet, a fence: it neither hides nor stops anything. */
  slight: boolean;
}

/** Undefined for air. A block that no pattern knows gets a muted colour of its own. */
export function lookOfBlock(state: string): BlockLook | undefined {
  const name = blockName(state);
  if (CLEAR.test(name)) return undefined;
  const colour = COLOURS.find(([pattern]) => pattern.test(name))?.[1] ?? 0x606060 + (hashText(name) & 0x3f3f3f);
  return { colour, slight: SLIGHT.test(name) };
}
