// The chests, spawners and doors that the stages put into a dungeon, as the game stores them.

import { Int8, Int16 } from "nbtify";
import { hasStandIn, itemFor, mobFor } from "../../content/game-names.ts";
import { InputError } from "../../core/input-error.ts";
import { type Blocks, type Compound, cellAt, isWithin, swapped } from "../../level/blocks.ts";
import type { Palette } from "../../level/laying/palette.ts";
import type { Piece, PlacedBlock } from "../../level/level.ts";
import { int } from "./nbt.ts";

// The data versions at which the game changed each: 1.18, 1.20.5 and 1.21.5.
const SPAWN_DATA_NESTED = 2860;
const ITEM_COMPONENTS = 3837;
const TEXT_AS_NBT = 4325;

const SLOTS = 27;
const UNSTACKED =
  /_(?:sword|axe|pickaxe|shovel|hoe|helmet|chestplate|leggings|boots|bucket|stew|soup|boat|bed|armor|horn|box)$|bow$|potion$|minecart$|music_disc|:(?:shield|trident|mace|elytra|saddle|shears|fishing_rod|flint_and_steel|totem_of_undying|enchanted_book|writable_book|spyglass|brush|cake)$/;
const SIXTEENS = /:(?:ender_pearl|snowball|egg|bucket|honey_bottle|armor_stand|written_book)$|_sign$|_banner$/;

interface Stack {
  id: string;
  count: number;
  name?: string;
  /** The only block on which it can be put in adventure mode. */
  placedOn?: string;
}

export function addPlaced(blocks: Blocks, states: Palette, pieces: Piece[]): void {
  const placed = pieces.flatMap((piece) => piece.blocks ?? []);
  for (const block of placed) {
    const at = swapped(block.at);
    if (!isWithin(blocks.size, at)) throw new InputError({ message: `the block at ${at} lies outside the dungeon` });
    const cell = cellAt(blocks.size, at);
    blocks.cells[cell] = states.indexOf(block.state);
    const data = dataOf(block, placed, blocks.dataVersion);
    if (data) blocks.blockEntities.set(cell, data);
    else blocks.blockEntities.delete(cell);
  }
}

function dataOf({ at, mob, key, contents }: PlacedBlock, all: PlacedBlock[], version: number): Compound | undefined {
  if (mob !== undefined) {
    const entity = { id: mobFor(mob) ?? refuse(mob) };
    // The game reads these numbers as a group: with one given and another left out, that other would be 0.
    const rules = { Delay: 20, MinSpawnDelay: 200, MaxSpawnDelay: 800, SpawnCount: 4, SpawnRange: 4 };
    const numbers = Object.entries({ ...rules, MaxNearbyEntities: 6, RequiredPlayerRange: 16 });
    return {
      id: "minecraft:mob_spawner",
      SpawnData: version >= SPAWN_DATA_NESTED ? { entity } : entity,
      ...Object.fromEntries(numbers.map(([name, value]) => [name, new Int16(value)])),
    };
  }
  if (key === undefined && !contents) return undefined;
  const stacks = stacksOf(contents ?? []);
  const placedOn = key === undefined ? undefined : all.find(({ socket }) => socket === key)?.state;
  if (placedOn) {
    const colour = placedOn.replace(/^minecraft:|_glazed_terracotta$/g, "");
    stacks.unshift({ id: "minecraft:lever", count: 1, name: `${key} (${spoken(colour)} door)`, placedOn });
  }
  if (stacks.length > SLOTS)
    throw new InputError({ message: `the chest at ${swapped(at)} needs ${stacks.length} slots, and has ${SLOTS}` });
  return {
    id: "minecraft:chest",
    Items: stacks.map((stack, slot) => ({ Slot: new Int8(slot), ...itemOf(stack, version) })),
  };
}

function refuse(name: string): never {
  throw new InputError({ message: `"${name}" is no id of Minecraft's` });
}

const spoken = (name: string) => name.replaceAll("_", " ");

function stacksOf(contents: string[]): Stack[] {
  const stacks: Stack[] = [];
  for (const item of contents) {
    const id = itemFor(item) ?? refuse(item);
    const name = hasStandIn(item) ? spoken(item) : undefined;
    const most = UNSTACKED.test(id) ? 1 : SIXTEENS.test(id) ? 16 : 64;
    const open = stacks.find((stack) => stack.id === id && stack.name === name && stack.count < most);
    if (open) open.count++;
    else stacks.push({ id, count: 1, name });
  }
  return stacks;
}

function itemOf({ id, count, name, placedOn }: Stack, version: number): Compound {
  const text = name && (version >= TEXT_AS_NBT ? name : JSON.stringify({ text: name }));
  if (version < ITEM_COMPONENTS) {
    const tag = { display: { Name: text }, ...(placedOn && { CanPlaceOn: [placedOn] }) };
    return { id, Count: new Int8(count), ...(text && { tag }) };
  }
  const components = {
    "minecraft:custom_name": text,
    ...(placedOn && { "minecraft:can_place_on": { blocks: placedOn } }),
  };
  return { id, count: int(count), ...(text && { components }) };
}
