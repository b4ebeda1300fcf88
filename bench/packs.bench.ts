import { generate } from "undercroft";
import { exportLevel, loadArt, openRecipe } from "undercroft/project";
import { writeStructure } from "../src/formats/minecraft/structure.ts";
import { type Benchmark, timeAsync } from "./harness.ts";

const PALETTE = ["structure_void", "stone_bricks", "air", "cobblestone", "stone_brick_stairs[facing=east]"];

const sometimes = (block: string, probability: number, Name: string) => ({
  input_predicate: { predicate_type: "random_block_match", block, probability },
  output_state: { Name },
});
const PROCESSORS = [
  {
    processor_type: "rule",
    rules: [
      sometimes("stone_bricks", 0.2, "cracked_stone_bricks"),
      sometimes("stone_bricks", 0.1, "andesite"),
      sometimes("air", 0.01, "cobweb"),
    ],
  },
  { processor_type: "block_age", mossiness: 0.3 },
  { processor_type: "block_rot", integrity: 0.95 },
];

/** A pack whose one piece is a cube, every block of which some processor may change. */
async function packOf(side: number) {
  const cells = new Uint16Array(side ** 3).map((_, cell) => 1 + ((cell >> 3) % 4));
  const palette = PALETTE.map((state) => `minecraft:${state}`);
  const element = { element_type: "single_pool_element", location: "t:cube", processors: PROCESSORS };
  const text = (value: object) => new TextEncoder().encode(JSON.stringify(value));
  const contents: Record<string, Uint8Array> = {
    "r.json": text({ layout: "assemble", datapack: { path: "pack", startPool: "t:start" } }),
    "pack/data/t/worldgen/template_pool/start.json": text({ elements: [{ weight: 1, element }] }),
    "pack/data/t/structure/cube.nbt": await writeStructure(
      { size: [side, side, side], dataVersion: 3953, palette, cells, blockEntities: new Map(), entities: [] },
      "cube.nbt",
    ),
  };
  const inPack = Object.keys(contents).flatMap((path) => path.split("pack/")[1] ?? []);
  return {
    read: async (path: string) => contents[path]!,
    list: async (folder: string) => (folder === "pack" ? inPack : undefined),
  };
}

export default (async (record) => {
  const files = await packOf(100);
  const { recipe } = await openRecipe("r.json", files);
  const art = await loadArt(recipe, files);
  const levels = [0, 1, 2].map((seed) => generate(recipe, { seed }).level!);
  const writing = await timeAsync((run) => exportLevel(levels.at(run % 3)!, "a.schem", { art }), {
    runs: 5,
    warmUp: 1,
  });
  record({
    name: "a million blocks through three processors, to .schem",
    value: writing.median,
    unit: "ms",
    atMost: 1000,
  });

  const large = await packOf(160);
  const loading = await timeAsync(() => openRecipe("r.json", large), { runs: 1, warmUp: 0 });
  record({ name: "load a piece of four million blocks", value: loading.median, unit: "ms" });
}) satisfies Benchmark;
