// The ids that the game has had from 1.14 to 26.1, by which a misspelt one is noticed. A word in capitals is a family.
import { closestName } from "../core/suggest.ts";

const FAMILIES: Record<string, string> = {
  COLOUR: "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black",
  WOOD: "oak spruce birch jungle acacia dark_oak pale_oak mangrove cherry bamboo crimson warped",
  TREE: "oak spruce birch jungle acacia dark_oak pale_oak mangrove cherry",
  CORAL: "tube brain bubble fire horn",
  AGE: "exposed weathered oxidized",
  METAL: "copper iron golden diamond netherite",
  STEP: "slab stairs",
};

const MOBS = `
allay area_effect_cloud armadillo armor_stand arrow axolotl bamboo_chest_raft bamboo_raft bat bee blaze block_display
boat bogged breeze breeze_wind_charge camel camel_husk cat cave_spider chest_boat chest_minecart chicken cod
command_block_minecart copper_golem cow creaking creaking_transient creeper dolphin donkey dragon_fireball drowned egg
elder_guardian end_crystal ender_dragon ender_pearl enderman endermite evoker evoker_fangs experience_bottle
experience_orb eye_of_ender falling_block fireball firework_rocket fishing_bobber fox frog furnace_minecart ghast
giant glow_item_frame glow_squid goat guardian happy_ghast hoglin hopper_minecart horse husk illusioner interaction
iron_golem item item_display item_frame leash_knot lightning_bolt lingering_potion llama llama_spit magma_cube
mannequin marker minecart mooshroom mule nautilus ocelot ominous_item_spawner painting panda parched parrot phantom
pig piglin piglin_brute pillager polar_bear potion pufferfish rabbit ravager salmon sheep shulker shulker_bullet
silverfish skeleton skeleton_horse slime small_fireball sniffer snow_golem snowball spawner_minecart spectral_arrow
spider splash_potion squid stray strider tadpole text_display tnt tnt_minecart trader_llama TREE_boat TREE_chest_boat
trident tropical_fish turtle vex villager vindicator wandering_trader warden wind_charge witch wither wither_skeleton
wither_skull wolf zoglin zombie zombie_horse zombie_nautilus zombie_pigman zombie_villager zombified_piglin`;

const ITEMS = `
acacia_sapling activator_rail AGE_chiseled_copper AGE_copper AGE_copper_bars AGE_copper_bulb AGE_copper_chain
AGE_copper_chest AGE_copper_door AGE_copper_golem_statue AGE_copper_grate AGE_copper_lantern AGE_copper_trapdoor
AGE_cut_copper AGE_cut_copper_STEP AGE_lightning_rod allium amethyst_block amethyst_cluster amethyst_shard
ancient_debris andesite andesite_STEP andesite_wall angler_pottery_sherd anvil apple archer_pottery_sherd
armadillo_scute armor_stand arms_up_pottery_sherd arrow axolotl_bucket azalea azalea_leaves azure_bluet baked_potato
bamboo bamboo_block bamboo_chest_raft bamboo_mosaic bamboo_mosaic_STEP bamboo_raft barrel barrier basalt beacon
bedrock bee_nest beef beehive beetroot beetroot_seeds beetroot_soup bell big_dripleaf birch_sapling blackstone
blackstone_STEP blackstone_wall blade_pottery_sherd blast_furnace blaze_powder blaze_rod blue_egg blue_ice blue_orchid
bolt_armor_trim_smithing_template bone bone_block bone_meal book bookshelf bordure_indented_banner_pattern bow bowl
bread breeze_rod brewer_pottery_sherd brewing_stand brick brick_STEP brick_wall bricks brown_egg brown_mushroom
brown_mushroom_block brush bucket budding_amethyst bundle burn_pottery_sherd bush cactus cactus_flower cake calcite
calibrated_sculk_sensor campfire candle carrot carrot_on_a_stick cartography_table carved_pumpkin cauldron chain
chain_command_block chainmail_boots chainmail_chestplate chainmail_helmet chainmail_leggings charcoal cherry_sapling
chest chest_minecart chicken chipped_anvil chiseled_bookshelf chiseled_copper chiseled_deepslate
chiseled_nether_bricks chiseled_polished_blackstone chiseled_quartz_block chiseled_red_sandstone chiseled_resin_bricks
chiseled_sandstone chiseled_stone_bricks chiseled_tuff chiseled_tuff_bricks chorus_flower chorus_fruit chorus_plant
clay clay_ball clock closed_eyeblossom coal coal_block coal_ore coarse_dirt coast_armor_trim_smithing_template
cobbled_deepslate cobbled_deepslate_STEP cobbled_deepslate_wall cobblestone cobblestone_STEP cobblestone_wall cobweb
cocoa_beans cod cod_bucket COLOUR_banner COLOUR_bed COLOUR_bundle COLOUR_candle COLOUR_carpet COLOUR_concrete
COLOUR_concrete_powder COLOUR_dye COLOUR_glazed_terracotta COLOUR_harness COLOUR_shulker_box COLOUR_stained_glass
COLOUR_stained_glass_pane COLOUR_terracotta COLOUR_wool command_block command_block_minecart comparator compass
composter conduit cooked_beef cooked_chicken cooked_cod cooked_mutton cooked_porkchop cooked_rabbit cooked_salmon
cookie copper_bars copper_block copper_bulb copper_chain copper_chest copper_door copper_golem_statue copper_grate
copper_ingot copper_lantern copper_nugget copper_ore copper_torch copper_trapdoor CORAL_coral CORAL_coral_block
CORAL_coral_fan cornflower cracked_deepslate_bricks cracked_deepslate_tiles cracked_nether_bricks
cracked_polished_blackstone_bricks cracked_stone_bricks crafter crafting_table creaking_heart creeper_banner_pattern
creeper_head crimson_fungus crimson_hyphae crimson_nylium crimson_roots crimson_stem crossbow crying_obsidian
cut_copper cut_copper_STEP cut_red_sandstone cut_red_sandstone_slab cut_sandstone cut_sandstone_slab damaged_anvil
dandelion danger_pottery_sherd dark_oak_sapling dark_prismarine dark_prismarine_STEP daylight_detector dead_bush
dead_CORAL_coral dead_CORAL_coral_block dead_CORAL_coral_fan debug_stick decorated_pot deepslate deepslate_brick_STEP
deepslate_brick_wall deepslate_bricks deepslate_coal_ore deepslate_copper_ore deepslate_diamond_ore
deepslate_emerald_ore deepslate_gold_ore deepslate_iron_ore deepslate_lapis_ore deepslate_redstone_ore
deepslate_tile_STEP deepslate_tile_wall deepslate_tiles detector_rail diamond diamond_block diamond_ore diorite
diorite_STEP diorite_wall dirt dirt_path disc_fragment_5 dispenser dragon_breath dragon_egg dragon_head dried_ghast
dried_kelp dried_kelp_block dripstone_block dropper dune_armor_trim_smithing_template echo_shard egg elytra emerald
emerald_block emerald_ore enchanted_book enchanted_golden_apple enchanting_table end_crystal end_portal_frame end_rod
end_stone end_stone_brick_STEP end_stone_brick_wall end_stone_bricks ender_chest ender_eye ender_pearl
experience_bottle explorer_pottery_sherd eye_armor_trim_smithing_template farmland feather fermented_spider_eye fern
field_masoned_banner_pattern filled_map fire_charge firefly_bush firework_rocket firework_star fishing_rod
fletching_table flint flint_and_steel flow_armor_trim_smithing_template flow_banner_pattern flow_pottery_sherd
flower_banner_pattern flower_pot flowering_azalea flowering_azalea_leaves friend_pottery_sherd frogspawn furnace
furnace_minecart ghast_tear gilded_blackstone glass glass_bottle glass_pane glistering_melon_slice
globe_banner_pattern glow_berries glow_ink_sac glow_item_frame glow_lichen glowstone glowstone_dust goat_horn
gold_block gold_ingot gold_nugget gold_ore golden_apple golden_carrot golden_dandelion granite granite_STEP
granite_wall grass grass_block grass_path gravel grindstone gunpowder guster_banner_pattern guster_pottery_sherd
hanging_roots hay_block heart_of_the_sea heart_pottery_sherd heartbreak_pottery_sherd heavy_core
heavy_weighted_pressure_plate honey_block honey_bottle honeycomb honeycomb_block hopper hopper_minecart
host_armor_trim_smithing_template howl_pottery_sherd ice infested_chiseled_stone_bricks infested_cobblestone
infested_cracked_stone_bricks infested_deepslate infested_mossy_stone_bricks infested_stone infested_stone_bricks
ink_sac iron_bars iron_block iron_chain iron_door iron_ingot iron_nugget iron_ore iron_trapdoor item_frame
jack_o_lantern jigsaw jukebox jungle_sapling kelp knowledge_book ladder lantern lapis_block lapis_lazuli lapis_ore
large_amethyst_bud large_fern lava_bucket lead leaf_litter leather leather_boots leather_chestplate leather_helmet
leather_horse_armor leather_leggings lectern lever light light_weighted_pressure_plate lightning_rod lilac
lily_of_the_valley lily_pad lingering_potion lodestone loom mace magma_block magma_cream mangrove_propagule
mangrove_roots map medium_amethyst_bud melon melon_seeds melon_slice METAL_axe METAL_boots METAL_chestplate
METAL_helmet METAL_hoe METAL_horse_armor METAL_leggings METAL_nautilus_armor METAL_pickaxe METAL_shovel METAL_spear
METAL_sword milk_bucket minecart miner_pottery_sherd mojang_banner_pattern moss_block moss_carpet mossy_cobblestone
mossy_cobblestone_STEP mossy_cobblestone_wall mossy_stone_brick_STEP mossy_stone_brick_wall mossy_stone_bricks
mourner_pottery_sherd mud mud_brick_STEP mud_brick_wall mud_bricks muddy_mangrove_roots mushroom_stem mushroom_stew
music_disc_11 music_disc_13 music_disc_5 music_disc_blocks music_disc_cat music_disc_chirp music_disc_creator
music_disc_creator_music_box music_disc_far music_disc_lava_chicken music_disc_mall music_disc_mellohi
music_disc_otherside music_disc_pigstep music_disc_precipice music_disc_relic music_disc_stal music_disc_strad
music_disc_tears music_disc_wait music_disc_ward mutton mycelium name_tag nautilus_shell nether_brick
nether_brick_fence nether_brick_STEP nether_brick_wall nether_bricks nether_gold_ore nether_quartz_ore nether_sprouts
nether_star nether_wart nether_wart_block netherite_block netherite_ingot netherite_scrap
netherite_upgrade_smithing_template netherrack note_block oak_sapling observer obsidian ochre_froglight ominous_bottle
ominous_trial_key open_eyeblossom orange_tulip oxeye_daisy packed_ice packed_mud painting pale_hanging_moss
pale_moss_block pale_moss_carpet pale_oak_sapling paper pearlescent_froglight peony petrified_oak_slab
phantom_membrane piglin_banner_pattern piglin_head pink_petals pink_tulip piston pitcher_plant pitcher_pod player_head
plenty_pottery_sherd podzol pointed_dripstone poisonous_potato polished_andesite polished_andesite_STEP
polished_basalt polished_blackstone polished_blackstone_brick_STEP polished_blackstone_brick_wall
polished_blackstone_bricks polished_blackstone_button polished_blackstone_pressure_plate polished_blackstone_STEP
polished_blackstone_wall polished_deepslate polished_deepslate_STEP polished_deepslate_wall polished_diorite
polished_diorite_STEP polished_granite polished_granite_STEP polished_tuff polished_tuff_STEP polished_tuff_wall
popped_chorus_fruit poppy porkchop potato potion pottery_shard_archer pottery_shard_arms_up pottery_shard_prize
pottery_shard_skull powder_snow_bucket powered_rail prismarine prismarine_brick_STEP prismarine_bricks
prismarine_crystals prismarine_shard prismarine_STEP prismarine_wall prize_pottery_sherd pufferfish pufferfish_bucket
pumpkin pumpkin_pie pumpkin_seeds purpur_block purpur_pillar purpur_STEP quartz quartz_block quartz_bricks
quartz_pillar quartz_STEP rabbit rabbit_foot rabbit_hide rabbit_stew rail raiser_armor_trim_smithing_template
raw_copper raw_copper_block raw_gold raw_gold_block raw_iron raw_iron_block recovery_compass red_mushroom
red_mushroom_block red_nether_brick_STEP red_nether_brick_wall red_nether_bricks red_sand red_sandstone
red_sandstone_STEP red_sandstone_wall red_tulip redstone redstone_block redstone_lamp redstone_ore redstone_torch
reinforced_deepslate repeater repeating_command_block resin_block resin_brick resin_brick_STEP resin_brick_wall
resin_bricks resin_clump respawn_anchor rib_armor_trim_smithing_template rooted_dirt rose_bush rotten_flesh saddle
salmon salmon_bucket sand sandstone sandstone_STEP sandstone_wall scaffolding scrape_pottery_sherd sculk
sculk_catalyst sculk_sensor sculk_shrieker sculk_vein scute sea_lantern sea_pickle seagrass
sentry_armor_trim_smithing_template shaper_armor_trim_smithing_template sheaf_pottery_sherd shears
shelter_pottery_sherd shield short_dry_grass short_grass shroomlight shulker_box shulker_shell
silence_armor_trim_smithing_template skeleton_skull skull_banner_pattern skull_pottery_sherd slime_ball slime_block
small_amethyst_bud small_dripleaf smithing_table smoker smooth_basalt smooth_quartz smooth_quartz_STEP
smooth_red_sandstone smooth_red_sandstone_STEP smooth_sandstone smooth_sandstone_STEP smooth_stone smooth_stone_slab
sniffer_egg snort_pottery_sherd snout_armor_trim_smithing_template snow snow_block snowball soul_campfire soul_lantern
soul_sand soul_soil soul_torch spawner spectral_arrow spider_eye spire_armor_trim_smithing_template splash_potion
sponge spore_blossom spruce_sapling spyglass stick sticky_piston stone stone_axe stone_brick_STEP stone_brick_wall
stone_bricks stone_button stone_hoe stone_pickaxe stone_pressure_plate stone_shovel stone_spear stone_STEP stone_sword
stonecutter string stripped_bamboo_block stripped_crimson_hyphae stripped_crimson_stem stripped_TREE_log
stripped_TREE_wood stripped_warped_hyphae stripped_warped_stem structure_block structure_void sugar sugar_cane
sunflower suspicious_gravel suspicious_sand suspicious_stew sweet_berries tadpole_bucket tall_dry_grass tall_grass
target terracotta test_block test_instance_block tide_armor_trim_smithing_template tinted_glass tipped_arrow tnt
tnt_minecart torch torchflower torchflower_seeds totem_of_undying trapped_chest TREE_boat TREE_chest_boat TREE_leaves
TREE_log TREE_wood trial_key trial_spawner trident tripwire_hook tropical_fish tropical_fish_bucket tuff
tuff_brick_STEP tuff_brick_wall tuff_bricks tuff_STEP tuff_wall turtle_egg turtle_helmet turtle_scute twisting_vines
vault verdant_froglight vex_armor_trim_smithing_template vine ward_armor_trim_smithing_template warped_fungus
warped_fungus_on_a_stick warped_hyphae warped_nylium warped_roots warped_stem warped_wart_block water_bucket
waxed_AGE_chiseled_copper waxed_AGE_copper waxed_AGE_copper_bars waxed_AGE_copper_bulb waxed_AGE_copper_chain
waxed_AGE_copper_chest waxed_AGE_copper_door waxed_AGE_copper_golem_statue waxed_AGE_copper_grate
waxed_AGE_copper_lantern waxed_AGE_copper_trapdoor waxed_AGE_cut_copper waxed_AGE_cut_copper_STEP
waxed_AGE_lightning_rod waxed_chiseled_copper waxed_copper_bars waxed_copper_block waxed_copper_bulb
waxed_copper_chain waxed_copper_chest waxed_copper_door waxed_copper_golem_statue waxed_copper_grate
waxed_copper_lantern waxed_copper_trapdoor waxed_cut_copper waxed_cut_copper_STEP waxed_lightning_rod
wayfinder_armor_trim_smithing_template weeping_vines wet_sponge wheat wheat_seeds white_tulip
wild_armor_trim_smithing_template wildflowers wind_charge wither_rose wither_skeleton_skull wolf_armor WOOD_button
WOOD_door WOOD_fence WOOD_fence_gate WOOD_hanging_sign WOOD_planks WOOD_pressure_plate WOOD_shelf WOOD_sign WOOD_STEP
WOOD_trapdoor wooden_axe wooden_hoe wooden_pickaxe wooden_shovel wooden_spear wooden_sword writable_book written_book
zombie_head`;

/** Blocks that are no item, leaving out those that need a wall, a pot or a cake to stand on. */
const OTHER_BLOCKS = `
air bamboo_sapling beetroots big_dripleaf_stem bubble_column carrots cave_air cave_vines cave_vines_plant cocoa
end_gateway end_portal fire frosted_ice kelp_plant lava lava_cauldron melon_stem nether_portal pitcher_crop potatoes
powder_snow powder_snow_cauldron pumpkin_stem redstone_wire soul_fire sweet_berry_bush tall_seagrass torchflower_crop
tripwire twisting_vines_plant void_air water water_cauldron weeping_vines_plant`;

const KINDS = {
  item: { ids: `${ITEMS} ${MOBS.replace(/\S+/g, "$&_spawn_egg")}`, cost: "the game leaves it out of the chest" },
  mob: { ids: MOBS, cost: "its spawners stay idle" },
  block: { ids: `${ITEMS} ${OTHER_BLOCKS}`, cost: "the game will not place it" },
};

function spelt(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .flatMap((id) => {
      const family = /[A-Z]+/.exec(id)?.[0];
      return family ? spelt(FAMILIES[family]!.replace(/\S+/g, (word) => id.replace(family, word))) : id;
    });
}

/** Gives a test that says what is doubtful about an id. A mod's ids are not known, and pass. */
export function idDoubter(kind: keyof typeof KINDS): (id: string) => string | undefined {
  const { ids, cost } = KINDS[kind];
  const known = new Set(spelt(ids));
  return (id) => {
    const [space, name] = id.split(":") as [string, string];
    if (space !== "minecraft" || known.has(name)) return undefined;
    const closest = closestName(name, known);
    return `Minecraft has no ${kind} "${name}" up to version 26.1, so ${cost}.${closest ? ` Did you mean "${closest}"?` : ""}`;
  };
}
