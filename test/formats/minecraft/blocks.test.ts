import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { Float32, Int8, Int32 } from "nbtify";
import { expect, test } from "vitest";
import { InputError } from "../../../src/core/input-error.ts";
import { composeBlocks } from "../../../src/formats/minecraft/compose.ts";
import { writeBlocks } from "../../../src/formats/minecraft/export.ts";
import { readBlocks } from "../../../src/formats/minecraft/read.ts";
import { orientState } from "../../../src/level/laying/states.ts";
import { ints, nbtFile, stateAt, structure } from "./build.ts";

const QUARTER = { turn: 1, mirror: false };
const MIRROR = { turn: 0, mirror: true };

const STATES = [
  ["oak_stairs[facing=north,shape=inner_left]", "facing=east,shape=inner_left", "facing=north,shape=inner_right"],
  ["oak_stairs", "facing=east", "facing=north"],
  ["oak_log[axis=x]", "axis=z", "axis=x"],
  ["piston[facing=up]", "facing=up", "facing=up"],
  ["oak_sign[rotation=13]", "rotation=1", "rotation=3"],
  ["oak_wall_sign[facing=west]", "facing=north", "facing=east"],
  ["stone_wall[east=tall,north=low,up=true]", "east=low,south=tall,up=true", "north=low,up=true,west=tall"],
  ["rail[shape=south_east]", "shape=south_west", "shape=south_west"],
  ["rail[shape=north_east]", "shape=south_east", "shape=north_west"],
  ["rail[shape=ascending_west]", "shape=ascending_north", "shape=ascending_east"],
  ["rail", "shape=east_west", "shape=north_south"],
  ["crafter[orientation=up_west]", "orientation=up_north", "orientation=up_east"],
  ["oak_door[facing=east]", "facing=south", "facing=west,hinge=right"],
  ["chest[facing=south,type=left]", "facing=west,type=left", "facing=south,type=right"],
];

test.each(STATES)("%s turns and mirrors", (state, turned, mirrored) => {
  const name = `minecraft:${state.split("[")[0]}`;
  expect([orientState(state, QUARTER), orientState(state, MIRROR)]).toEqual([
    `${name}[${turned}]`,
    `${name}[${mirrored}]`,
  ]);
  const start = orientState(state, QUARTER);
  expect([1, 2, 3, 4].reduce((each) => orientState(each, QUARTER), start)).toBe(start);
});

function placed(blocks, orientation, min = [0, 0, 0]) {
  const [x, y, z] = blocks.size;
  const piece = {
    id: "p",
    template: "t",
    asset: 0,
    min,
    size: orientation.turn & 1 ? [z, x, y] : [x, z, y],
    ...orientation,
  };
  return composeBlocks({ pieces: [piece] }, { blocks: [blocks] });
}

/** It hangs in block 3,1,1 and faces west, and was saved in a world 100 blocks away on each axis. */
const hanging = (id, facing, pos) => ({
  pos,
  blockPos: ints(3, 1, 1),
  nbt: {
    ...{ id, Pos: pos.map((value) => value + 100), Facing: new Int8(facing), UUID: new Int32Array(4) },
    ...{
      TileX: new Int32(103),
      TileY: new Int32(101),
      TileZ: new Int32(101),
      Rotation: [new Float32(90), new Float32(0)],
    },
  },
});
const summary = ({ at, data }) => [
  at,
  [data.TileX, data.TileY, data.TileZ].map(Number),
  +data.Facing,
  +data.Rotation[0],
  data.UUID,
];

test("entities turn with their yaw, facing and anchor, and lose their identity", async () => {
  const entities = [
    hanging("minecraft:item_frame", 4, [3.96875, 1.5, 1.5]),
    hanging("minecraft:painting", 1, [3.96875, 1.5, 2]),
  ];
  const blocks = await readBlocks(await structure([5, 4, 7], [], { entities }), "a.nbt");
  expect(placed(blocks, QUARTER, [10, 20, 30]).entities.map(summary)).toEqual([
    [[15.5, 31.5, 23.96875], [15, 31, 23], 2, 180, undefined],
    [[15, 31.5, 23.96875], [15, 31, 23], 2, 180, undefined],
  ]);
  // The painting is two blocks wide, so in the mirror it hangs from its other block.
  expect(placed(blocks, MIRROR).entities.map(summary)).toEqual([
    [[1.03125, 1.5, 1.5], [1, 1, 1], 5, 270, undefined],
    [[1.03125, 1.5, 2], [1, 1, 2], 3, 270, undefined],
  ]);
});

test("an absent block stays absent in a structure, and differs from air", async () => {
  const source = await structure([3, 1, 1], [{ at: [0, 0, 0], Name: "minecraft:air" }], { hollow: false });
  const again = await readBlocks(
    (await writeBlocks(placed(await readBlocks(source, "a"), QUARTER), "b.nbt")).bytes,
    "b",
  );
  expect([stateAt(again, [0, 0, 0]), stateAt(again, [0, 0, 1])]).toEqual(["minecraft:air", "minecraft:structure_void"]);
});

test.each([2, 3])(
  "a schematic of version %i keeps 300 states, block entities, biomes and its origin",
  async (schemVersion) => {
    const extras = Array.from({ length: 300 }, (_, x) => ({ at: [x, 0, 0], Name: `mod:block_${x}` }));
    extras[7].nbt = { id: "minecraft:sign", Text1: "Grüße 😀 \0", Seed: 2n ** 62n, Slot: new Int8(3) };
    const blocks = await readBlocks(await structure([300, 1, 2], extras), "a.nbt");
    blocks.biomes = {
      palette: ["", "minecraft:desert", "minecraft:taiga"],
      cells: blocks.cells.map((_, cell) => (cell < 300 ? 1 : 2)),
    };
    blocks.origin = [4, 0, 1];
    const again = await readBlocks((await writeBlocks(blocks, "a.schem", { schemVersion })).bytes, "a.schem");
    const names = ({ palette, cells }) => Array.from(cells, (index) => palette[index]);
    expect([names(again), names(again.biomes), again.origin]).toEqual([names(blocks), names(blocks.biomes), [4, 0, 1]]);
    expect(again.blockEntities).toStrictEqual(blocks.blockEntities);
    const { biomes } = placed(again, QUARTER);
    expect(names(biomes).slice(0, 2)).toEqual(["minecraft:taiga", "minecraft:desert"]);
  },
);

test("one of several palettes is picked for each place", async () => {
  const palettes = ["minecraft:oak_planks", "minecraft:birch_planks"].map((Name) => [{ Name }]);
  const root = { size: ints(1, 1, 1), palettes, blocks: [{ pos: ints(0, 0, 0), state: new Int32(0) }] };
  const blocks = await readBlocks(await nbtFile(root), "a.nbt");
  const picked = Array.from({ length: 20 }, (_, x) => stateAt(placed(blocks, QUARTER, [x, 0, 0]), [x, 0, 0]));
  expect(new Set(picked).size).toBe(2);
});

test.each([
  ["cut off", async () => (await structure([9, 9, 9])).slice(0, 300), /cut off/],
  ["cut off inside", async () => gzipSync(gunzipSync(await structure([9, 9, 9])).subarray(0, 300)), /cut off/],
  ["not NBT", async () => Buffer.from("Config: {}"), /not a Java Edition NBT/],
  ["too large a size", () => nbtFile({ size: ints(4000, 4000, 4000) }), /size: .*over the limit/],
  ["too large unpacked", async () => gzipSync(Buffer.alloc(257 << 20), { level: 1 }), /unpacks to over the limit/],
  [
    "too many tags",
    async () => Buffer.concat([Buffer.from([10, 0, 0, 9, 0, 0, 10, 1, 0, 0, 0]), Buffer.alloc(6e6)]),
    /tags/,
  ],
  [
    "a block outside",
    () => nbtFile({ size: ints(1, 1, 1), blocks: [{ pos: ints(0, 2, 0), state: new Int32(0) }] }),
    /blocks.0.pos/,
  ],
])("a file that is %s is refused with its name", async (_, make, message) => {
  const reading = readBlocks(await make(), "rooms/a.nbt");
  await expect(reading).rejects.toThrow(/^rooms\/a.nbt: /);
  await expect(reading).rejects.toThrow(message);
});

test("a mutated file is read and written again, or refused", async () => {
  const nbt = await structure([2, 2, 2], [], { entities: [hanging("minecraft:painting", 1, [1, 1, 1])] });
  const { bytes: schem } = await writeBlocks(await readBlocks(nbt, "a"), "a.schem");
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.constantFrom(nbt, schem), fc.nat(), fc.nat(255), async (file, at, byte) => {
    const bytes = gunzipSync(file);
    bytes[at % bytes.length] = byte;
    try {
      const blocks = await readBlocks(bytes, "a");
      if (blocks.cells.length < 1e5) await writeBlocks(placed(blocks, QUARTER), "b.schem");
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.add("refused");
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(outcomes.size).toBe(2);
});
