// Small Minecraft files of our own, written straight through the NBT library.
import { gzipSync } from "node:zlib";
import { Int32, write } from "nbtify";
import { cellAt } from "../../../src/level/blocks.ts";

export const ints = (...values) => values.map((value) => new Int32(value));
export const nbtFile = async (root) => new Uint8Array(gzipSync(await write(root, { rootName: "" })));
export const stateAt = ({ size, palette, cells }, at) => palette[cells[cellAt(size, at)]];

export const jigsaw = (at, orientation, name, target, pool = "minecraft:empty", rest = {}) => ({
  at,
  Name: "minecraft:jigsaw",
  Properties: { orientation },
  nbt: { id: "minecraft:jigsaw", name, target, pool, joint: "rollable", final_state: "minecraft:air", ...rest },
});

/** A hollow box of stone, with other blocks set into it. */
export function structure(size, extras = [], { version = 3465, entities = [], hollow = true } = {}) {
  const byPlace = new Map();
  for (let i = 0; hollow && i < size[0] * size[1] * size[2]; i++) {
    const at = [i % size[0], Math.floor(i / size[0]) % size[1], Math.floor(i / size[0] / size[1])];
    const shell = at.some((value, axis) => value === 0 || value === size[axis] - 1);
    byPlace.set(String(at), { at, Name: shell ? "minecraft:stone" : "minecraft:air" });
  }
  for (const extra of extras) byPlace.set(String(extra.at), extra);
  const keyOf = ({ Name, Properties }) => JSON.stringify({ Name, Properties });
  const keys = [...new Set([...byPlace.values()].map(keyOf))];
  return nbtFile({
    DataVersion: new Int32(version),
    size: ints(...size),
    palette: keys.map((key) => JSON.parse(key)),
    blocks: [...byPlace.values()].map((block) => ({
      pos: ints(...block.at),
      state: new Int32(keys.indexOf(keyOf(block))),
      ...(block.nbt && { nbt: block.nbt }),
    })),
    entities,
  });
}

export const single = (location, weight = 1, rest = {}) => ({
  weight,
  element: { element_type: "minecraft:single_pool_element", location, projection: "rigid", ...rest },
});

/** A tower over a hall, corridors that end in caps, a vault, and statues that stand inside rooms. */
export async function packFiles(root = "pack/", space = "t") {
  const id = (name) => `${space}:${name}`;
  const way = (at, orientation) => jigsaw(at, orientation, id("way"), id("way"), id("ways"));
  const plinth = jigsaw([2, 0, 2], "up_north", "empty", id("foot"), id("statues"), { final_state: "gold_block" });
  const pieces = {
    tower: structure(
      [5, 6, 5],
      [jigsaw([2, 0, 2], "down_east", "empty", id("shaft"), id("halls"), { joint: "aligned" })],
    ),
    hall: structure(
      [7, 5, 7],
      [
        jigsaw([3, 4, 3], "up_north", id("shaft"), "empty", "empty", {
          final_state: "oak_stairs[half=top, shape=straight]",
        }),
        ...[
          way([0, 1, 3], "west_up"),
          way([6, 1, 3], "east_up"),
          way([3, 1, 0], "north_up"),
          way([3, 1, 6], "south_up"),
        ],
      ],
    ),
    corridor: structure([5, 4, 5], [way([0, 1, 2], "west_up"), way([4, 1, 2], "east_up"), plinth]),
    bend: structure([5, 4, 5], [way([0, 1, 2], "west_up"), way([2, 1, 0], "north_up")], { version: 3337 }),
    fork: structure([5, 4, 5], [way([0, 1, 2], "west_up"), way([4, 1, 2], "east_up"), way([2, 1, 0], "north_up")]),
    vault: structure([5, 4, 5], [way([0, 1, 2], "west_up")]),
    cap: structure([1, 3, 3], [jigsaw([0, 1, 1], "west_up", id("way"), "empty")]),
    statue: structure(
      [1, 2, 1],
      [jigsaw([0, 0, 0], "down_north", id("foot"), "empty", "empty", { final_state: "bell" })],
      { hollow: false },
    ),
  };
  const pools = {
    start: { elements: [single(id("tower"), 1, { processors: id("mossy") })] },
    halls: { elements: [single(id("hall"))] },
    ways: {
      fallback: id("caps"),
      elements: [
        single(id("corridor"), 6),
        single(id("bend"), 6),
        single(id("fork"), 2),
        single(id("vault")),
        single(id("vaults"), 50),
      ],
    },
    caps: { fallback: id("caps"), elements: [single(id("cap"))] },
    statues: { elements: [single(id("statue")), { weight: 1, element: { element_type: "empty_pool_element" } }] },
  };
  const files = {
    [`${root}data/${space}/worldgen/structure/keep.json`]: `// ours\n{"start_pool": "${space}:start", "size": 5}`,
  };
  for (const [name, bytes] of Object.entries(pieces)) files[`${root}data/${space}/structure/${name}.nbt`] = await bytes;
  for (const [name, pool] of Object.entries(pools))
    files[`${root}data/${space}/worldgen/template_pool/${name}.json`] = JSON.stringify(pool);
  return files;
}

export const PACK = "layout: assemble\ndatapack: { path: pack }\n";

/** A pack whose one structure starts from the pool `t:start`. `others` are JSON files by their place under `data/t`. */
export async function packOf(pieces, pools, settings = {}, others = {}) {
  const json = { "worldgen/structure/keep": { start_pool: "t:start", size: 5, ...settings }, ...others };
  for (const [name, elements] of Object.entries(pools)) json[`worldgen/template_pool/${name}`] = { elements };
  const files = {};
  for (const [name, value] of Object.entries(json)) files[`pack/data/t/${name}.json`] = JSON.stringify(value);
  for (const [name, bytes] of Object.entries(pieces)) files[`pack/data/t/structure/${name}.nbt`] = await bytes;
  return files;
}
