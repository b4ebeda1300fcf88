// Each layout, writer and reader at its usual size and at ten times that, to show that nothing grows faster than its work.
import { generate, type Level } from "undercroft";
import { disk, loadRecipe } from "undercroft/node";
import { verify } from "undercroft/play";
import { exportLevel, type Files, loadArt, readDrawing } from "undercroft/project";
import { readLevelFile } from "../dist/project/load/read-level.js";
import { type Benchmark, timeAsync } from "./harness.ts";

const WARM_UP_MS = 500;
const MAPS = [".json", ".txt", ".png", ".tmj", ".tmx", ".ldtk", ".uvtt"];
const CASES = [
  { preset: "lab-wing", sizes: ["size=80x50", "size=253x158"], formats: [...MAPS, ".glb"] },
  { preset: "keep", sizes: ["size=100x80", "size=316x253"], formats: [".json", ".tmj"] },
  {
    preset: "crypt",
    sizes: ["size=88x72 assemble.rooms=40", "size=278x228 assemble.rooms=400"],
    formats: [".json", ".tmj"],
  },
  { preset: "valley", sizes: ["size=200x200", "size=632x632"], formats: [".json", ".png", ".tmj"] },
];

const cellsOf = ({ floors }: Level) => floors.reduce((sum, { cells }) => sum + cells.length, 0);

async function timesOf(preset: string, size: string, formats: string[]) {
  const recipe = await loadRecipe(preset, { set: size.split(" ") });
  const level = generate(recipe).level!;
  const art = await loadArt(recipe, disk);
  const times = new Map<string, number>();
  const take = async (name: string, run: (seed: number) => unknown) => {
    let calls = 0;
    for (const until = performance.now() + WARM_UP_MS; performance.now() < until; calls++) await run(-calls);
    times.set(name, (await timeAsync(async (seed) => run(seed), { runs: Math.max(3, calls >> 1), warmUp: 0 })).median);
  };
  await take("generate", (seed) => generate(recipe, { seed }));
  await take("verify", () => verify(level));
  for (const format of formats) {
    const path = `level${format}`;
    await take(`write ${format}`, () => exportLevel(level, path, { art }));
    const written = await exportLevel(level, path, { art });
    const files: Files = {
      ...disk,
      read: async (file) => written.find((each) => each.path === file)?.bytes.slice() ?? disk.read(file),
    };
    if (format === ".json") await take("read .json", () => readLevelFile(path, files));
    else if (/tm.|ldtk/.test(format)) await take(`read ${format}`, () => readDrawing(written[0]!.path, files));
  }
  return { times, cells: cellsOf(level) };
}

export default (async (record) => {
  for (const { preset, sizes, formats } of CASES) {
    const usual = await timesOf(preset, sizes[0]!, formats);
    const large = await timesOf(preset, sizes[1]!, formats);
    record({ name: `${preset}: cells at ${sizes[1]}`, value: large.cells / usual.cells, unit: "x" });
    for (const [name, ms] of usual.times)
      record({
        name: `${preset}: ${name} (${Number(ms.toPrecision(2))} ms), at ten times the size`,
        value: large.times.get(name)! / ms,
        unit: "x",
      });
  }
}) satisfies Benchmark;
