// What processors need to know of the game's own blocks, which a pack does not hold.

const WOODS = "(?:oak|spruce|birch|jungle|acacia|dark_oak|pale_oak|mangrove|cherry|bamboo|crimson|warped)";
const STONES = "stone|granite|diorite|andesite";
const FAMILIES = ["door", "trapdoor", "slab", "fence", "button", "pressure_plate"];

const PATTERN_BY_TAG: Record<string, string> = {
  ...Object.fromEntries(
    [...FAMILIES, "wall", "bed", "fence_gate", "banner"].map((kind) => [`${kind}s`, `\\w+_${kind}`]),
  ),
  ...Object.fromEntries(FAMILIES.map((kind) => [`wooden_${kind}s`, `${WOODS}_${kind}`])),
  ...Object.fromEntries(["stairs", "planks", "leaves", "wool"].map((kind) => [kind, `\\w+_${kind}`])),
  ...Object.fromEntries(
    "coal copper diamond emerald iron lapis redstone"
      .split(" ")
      .map((ore) => [`${ore}_ores`, `(?:deepslate_)?${ore}_ore`]),
  ),
  ...Object.fromEntries(
    WOODS.slice(3, -1)
      .split("|")
      .filter((wood) => wood !== "bamboo")
      .map((wood) => [
        `${wood}_${/crimson|warped/.test(wood) ? "stems" : "logs"}`,
        `(?:stripped_)?${wood}_(?:log|wood|stem|hyphae)`,
      ]),
  ),
  gold_ores: "(?:deepslate_|nether_)?gold_ore",
  saplings: `(?!bamboo)${WOODS}_sapling|(?:flowering_)?azalea|mangrove_propagule`,
  signs: `${WOODS}_(?:wall_)?sign`,
  standing_signs: `${WOODS}_sign`,
  wall_signs: `${WOODS}_wall_sign`,
  all_signs: "\\w+_sign",
  all_hanging_signs: "\\w+_hanging_sign",
  anvil: "(?:\\w+_)?anvil",
  campfires: "(?:soul_)?campfire",
  cauldrons: "(?:\\w+_)?cauldron",
  shulker_boxes: "(?:\\w+_)?shulker_box",
  coral_blocks: "(?!dead)\\w+_coral_block",
  wart_blocks: "\\w+_wart_block",
  fire: "(?:soul_)?fire",
  snow: "(?:powder_)?snow|snow_block",
  climbable: "ladder|vine|scaffolding|\\w+_vines(?:_plant)?",
  crops: "wheat|beetroots|carrots|potatoes|(?:melon|pumpkin)_stem|\\w+_crop",
  replaceable:
    "(?:cave_|void_)?air|water|lava|bubble_column|(?:soul_)?fire|snow|light|structure_void|vine|glow_lichen|resin_clump|leaf_litter|nether_sprouts|(?:dead_)?bush|(?:large_)?fern|(?:crimson|warped|hanging)_roots|(?:\\w+_|sea|tall_sea)?grass",
  wooden_stairs: `${WOODS}_stairs`,
  wool_carpets: "(?!\\w*moss)\\w+_carpet",
  logs: `(?:stripped_)?${WOODS}_(?:log|wood|stem|hyphae)`,
  rails: "(?:\\w+_)?rail",
  candles: "(?:\\w+_)?candle",
  flower_pots: "flower_pot|potted_\\w+",
  air: "(?:cave_|void_)?air",
  sand: "(?:red_|suspicious_)?sand",
  ice: "(?:\\w+_)?ice",
  nylium: "\\w+_nylium",
  terracotta: "(?!\\w+_glazed)(?:\\w+_)?terracotta",
  stone_bricks: "(?:mossy_|cracked_|chiseled_)?stone_bricks",
  // Until 2026, when the game narrowed it. The packs that use it were written before.
  dirt: "(?:coarse_|rooted_)?dirt|grass_block|podzol|mycelium|(?:pale_)?moss_block|mud|muddy_mangrove_roots",
  base_stone_overworld: `${STONES}|tuff|deepslate`,
  base_stone_nether: "netherrack|basalt|blackstone",
  stone_ore_replaceables: STONES,
  deepslate_ore_replaceables: "deepslate|tuff",
  features_cannot_replace: "bedrock|(?:trial_)?spawner|chest|end_portal_frame|reinforced_deepslate|vault",
  trail_ruins_replaceable: "gravel",
  ancient_city_replaceable:
    "(?:cobbled_)?deepslate|(?:cracked_)?deepslate_(?:bricks|tiles)|deepslate_(?:brick|tile)_(?:slab|wall)|deepslate_brick_stairs|gray_wool",
};

const game = (pattern: string) => new RegExp(`^minecraft:(?:${pattern})$`);
const GAME_TAGS = new Map(Object.entries(PATTERN_BY_TAG).map(([tag, pattern]) => [`#minecraft:${tag}`, game(pattern)]));

export const isGameTag = (tag: string): boolean => GAME_TAGS.has(tag);

/** Whether a block is among some names and tags of the game's. */
export const isAmong = (name: string, members: string[]): boolean =>
  members.some((member) => member === name || GAME_TAGS.get(member)?.test(name));

export const NOT_A_FULL_BLOCK = game(
  "\\w*(?:air|water|stairs|slab|wall|fence|gate|door|pane|bars|chain|torch|carpet|button|plate|sign|banner|chest|ladder|rail|lever|vine|bed|candle|anvil|cauldron|campfire|cake|head|skull|rod|sapling|fungus|coral|fan|grass|fern|bush|tulip|_bud)|(?:soul_|\\w*copper_)?lantern|potted_\\w+|flower_pot|hopper|lectern|bell|snow",
);

const ENTITY_BY_BLOCK: [RegExp, string?][] = [
  [game("suspicious_\\w+"), "brushable_block"],
  [game("spawner"), "mob_spawner"],
  [game("\\w+_hanging_sign"), "hanging_sign"],
  [game("\\w+_sign"), "sign"],
  [game("\\w+_banner"), "banner"],
  [game("\\w+_bed"), "bed"],
  [game("(?!piston)\\w+_(?:head|skull)"), "skull"],
  [game("\\w*shulker_box"), "shulker_box"],
  [game("\\w*campfire"), "campfire"],
  [game("\\w*command_block"), "command_block"],
  [game("\\w*copper_chest"), "chest"],
  [game("bee_nest"), "beehive"],
  [game("(?:trapped_|ender_)?chest|barrel|dispenser|dropper|hopper|(?:blast_)?furnace|smoker|brewing_stand|lectern")],
  [
    game(
      "decorated_pot|trial_spawner|vault|crafter|jukebox|beehive|chiseled_bookshelf|beacon|end_gateway|\\w*sculk_s\\w+",
    ),
  ],
];

/** The id of the block entity that holds a block's data, if it has one. */
export function blockEntityOf(name: string): string | undefined {
  const found = ENTITY_BY_BLOCK.find(([blocks]) => blocks.test(name));
  return found && (found[1] ? `minecraft:${found[1]}` : name);
}
