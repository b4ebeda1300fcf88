// The shipped tables name things that Minecraft does not have. Each has a stand-in there; any other name is the game's.
import { namespaced } from "../level/blocks.ts";

const standInByName = (table: Record<string, string>) =>
  new Map(Object.entries(table).flatMap(([id, names]) => names.split(" ").map((name) => [name, id] as const)));

const ITEMS = standInByName({
  amethyst_shard: "garnet sapphire",
  arrow: "cartridge",
  blaze_rod: "staff_of_embers wand_of_sparks",
  bone: "old_bone bone_dice",
  bone_meal: "grave_dust",
  book: "old_tome book_of_unmaking",
  bow: "pistol",
  bread: "tinned_food cheese",
  bell: "drowned_bell",
  chainmail_chestplate: "chain_mail",
  clock: "founders_watch",
  cooked_porkchop: "salt_pork frozen_meat",
  crossbow: "shotgun prototype_rifle",
  diamond_axe: "runed_axe",
  diamond_chestplate: "dragonscale_mail",
  diamond_sword: "first_kings_sword moonlit_blade",
  emerald: "silver_ring founders_signet ring_of_warding holy_symbol prayer_beads",
  enchanted_golden_apple: "draught_of_years",
  ender_eye: "unblinking_eye",
  ender_pearl: "bottled_shadow",
  feather: "quill",
  flint: "whetstone",
  flint_and_steel: "matches tinderbox",
  gold_ingot: "gold_bar",
  gold_nugget: "coin gold_coin",
  golden_apple: "first_aid_kit healing_potion elixir serum holy_water",
  golden_carrot: "bandage herbs",
  golden_helmet: "crown_of_the_deep goblin_kings_crown hollow_crown",
  honey_bottle: "flask_of_ale",
  iron_axe: "fire_axe war_hammer",
  iron_chestplate: "body_armour plate_armour",
  iron_helmet: "gas_mask",
  iron_nugget: "nail silver_coin copper_coin spanner",
  iron_sword: "longsword",
  leather_boots: "shoe boots",
  leather_chestplate: "leather_armour shirt tunic spidersilk_cloak",
  leather_leggings: "trousers",
  nautilus_shell: "horn_of_the_maze",
  nether_star: "fallen_star wish_in_amber heart_of_stone ember_heart",
  paper: "memo photograph rag scroll_of_light scroll_of_storms",
  redstone: "battery fuse",
  shield: "starmetal_shield",
  stick: "pencil wooden_spoon",
  stone_sword: "knife dagger",
  torch: "flare",
  totem_of_undying: "black_idol phoenix_feather",
});

const MOBS = standInByName({
  blaze: "flame_spirit",
  cave_spider: "crawler basilisk",
  husk: "troll myconid",
  pillager: "orc cultist",
  silverfish: "rat",
  stray: "wraith",
  vindicator: "brute minotaur",
  wither_skeleton: "horror golem dragon lich",
  zombie: "ghoul goblin",
});

const asId = (name: string) => [namespaced(name)].find((id) => /^[a-z0-9_.-]+:[a-z0-9_./-]+$/.test(id));

/** The game's id, or undefined for a name that cannot be one. */
export const itemFor = (name: string): string | undefined => asId(ITEMS.get(name) ?? name);
export const mobFor = (name: string): string | undefined => asId(MOBS.get(name) ?? name);

export const hasStandIn = (item: string): boolean => ITEMS.has(item);
