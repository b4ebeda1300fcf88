// What a block is to someone who walks. Heights are in half blocks, so that slabs and fences come out right.
import { type BareBlocks, blockName, cellAt, isWithin, positionOf, UNSET, type Xyz } from "../blocks.ts";

/** The halves of its cell that it fills. */
export const LOWER = 1;
export const UPPER = 2;
/** It also fills the lower half of the cell above. */
export const TALL = 4;
export const CLIMB = 8;
export const WATER = 16;
/** Nobody stands on it. */
export const HARM = 32;
export const STAIR = 64;
/** Every cell of a piece has this. A cell of 0 lies outside the dungeon or, in a room's own footing, is not set. */
export const OPEN = 128;
export const SOLID = OPEN | LOWER | UPPER;

const HARMFUL = /:(?:lava|fire|soul_fire|cactus|powder_snow|sweet_berry_bush|wither_rose)$|campfire$/;
const CLIMBED = /:(?:ladder|vine|scaffolding)$|_vines(?:_plant)?$/;
const WET = /:(?:water|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;
const HALF_HIGH =
  /_bed$|(?<!wall|piston)_(?:head|skull)$|:(?:sea_pickle|stonecutter|daylight_detector|cake|flower_pot|potted_\w+)$|sculk_(?:sensor|shrieker)$/;
const PASSED = new RegExp(
  [
    "[:_](?:air|torch|carpet|rail|sign|banner|button|pressure_plate|sapling|fern|bush|roots|fungus|tulip|coral|fan)$",
    "_(?:door|fence_gate|mushroom|propagule|petals|sprouts|eyeblossom)$|candle$|[:_](?:short|tall|dry)_grass$",
    ":(?:light|lever|grass|cobweb|redstone_wire|tripwire|tripwire_hook|repeater|comparator|glow_lichen|sculk_vein)$",
    ":(?:nether_portal|sugar_cane|wheat|carrots|potatoes|beetroots|nether_wart|(?:attached_)?(?:melon|pumpkin)_stem)$",
    ":(?:dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley|sunflower|lilac)$",
    ":(?:peony|torchflower|wildflowers|leaf_litter|spore_blossom|small_dripleaf|lily_pad|pale_hanging_moss)$",
    ":(?:structure_block|golden_dandelion|resin_clump|frogspawn|cactus_flower|big_dripleaf_stem|pitcher_plant|\\w+_crop)$",
  ].join("|"),
);
export const IRON_DOOR = "minecraft:iron_door";
const OPENER = /_button$|_pressure_plate$|:lever$/;

/** A block that is not known, such as a mod's, is solid. */
export function footingOfState(state: string): number {
  const name = blockName(state);
  const has = (property: string) => state.includes(property);
  if (name === UNSET) return 0;
  if (HARMFUL.test(name) && !has("lit=false")) return SOLID | HARM;
  if (CLIMBED.test(name)) return OPEN | CLIMB;
  if (WET.test(name)) return OPEN | WATER;
  if (name.endsWith(":iron_door")) return has("open=true") ? OPEN : SOLID;
  if (name.endsWith("_trapdoor")) {
    if (has("open=true")) return OPEN;
    if (name.endsWith(":iron_trapdoor")) return OPEN | (has("half=top") ? UPPER : LOWER);
    // It bears a player, who can also open it and pass.
    return has("half=top") ? OPEN | CLIMB : OPEN;
  }
  if (name.endsWith("_slab")) return has("type=double") ? SOLID : OPEN | (has("type=top") ? UPPER : LOWER);
  if (name.endsWith("_stairs")) return has("half=top") ? SOLID : SOLID | STAIR;
  if (/_(?:fence|wall)$/.test(name)) return SOLID | TALL;
  if (name.endsWith(":snow")) return /layers=[4-8]/.test(state) ? OPEN | LOWER : OPEN;
  if (HALF_HIGH.test(name)) return OPEN | LOWER;
  if (PASSED.test(name) && !name.endsWith("mangrove_roots")) return has("waterlogged=true") ? OPEN | WATER : OPEN;
  return SOLID;
}

/** Whether two states are the same to someone who walks. */
export const walksAlike = (one: string, other: string): boolean => roleOf(one) === roleOf(other);

const roleOf = (state: string) =>
  `${footingOfState(state)} ${OPENER.test(blockName(state))} ${blockName(state) === IRON_DOOR}`;

/** For each cell. */
export function footingOf(blocks: BareBlocks): Uint8Array {
  const { palette, cells } = blocks;
  const byState = palette.map(footingOfState);
  const isIronDoor = palette.map((state) => blockName(state) === IRON_DOOR);
  const footing = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++)
    footing[cell] = isIronDoor[cells[cell]!] && isWorked(blocks, cell) ? OPEN : byState[cells[cell]!]!;
  return footing;
}

/** An iron door counts as open if something beside it works it. */
export function isWorked({ size, palette, cells }: BareBlocks, door: number): boolean {
  const [x, y, z] = positionOf(size, door);
  for (let near = 0; near < 45; near++) {
    const [dx, dy, dz] = positionOf([3, 5, 3], near);
    const at: Xyz = [x + dx - 1, y + dy - 2, z + dz - 1];
    if (isWithin(size, at) && OPENER.test(blockName(palette[cells[cellAt(size, at)]!]!))) return true;
  }
  return false;
}
