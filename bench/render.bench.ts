import { execFileSync } from "node:child_process";
import { defineRecipe, generate } from "undercroft";
import { encodePng, renderFloor } from "undercroft/render";
import { type Benchmark, timeAsync } from "./harness.ts";

const COLD = `const { generate } = await import("undercroft");
const { labWing } = await import("undercroft/presets");
const { renderFloor } = await import("undercroft/render");
const { level } = generate(labWing, { seed: 1 });
const start = performance.now(); await renderFloor(level); console.log(performance.now() - start);`;

const benchmark: Benchmark = async (record) => {
  const median = async (name: string, run: (seed: number) => Promise<unknown>, runs = 30) =>
    record({ name, value: (await timeAsync(run, { runs, warmUp: 10 })).median, unit: "ms" });

  const recipe = defineRecipe({ extends: "lab-wing", size: "80x50", furnish: {}, populate: {} });
  const levels = Array.from({ length: 10 }, (_, seed) => generate(recipe, { seed }).level!);
  const floorFor = (seed: number) => levels[(seed + 10) % 10]!;
  await median("an 80x50 floor to pixels", (seed) => renderFloor(floorFor(seed)));
  await median("the same with lighting and captions", (seed) =>
    renderFloor(floorFor(seed), 0, { lighting: true, captions: true }),
  );
  await median("the same as a PNG", async (seed) => encodePng(await renderFloor(floorFor(seed))), 5);

  const world = generate(defineRecipe({ layout: "world", size: "1024x1024" }), { seed: 1 }).level!;
  const boxFor = (seed: number) => ({
    x: ((seed + 10) * 97) % 960,
    y: ((seed + 10) * 211) % 960,
    width: 64,
    height: 64,
  });
  await median("a 64x64 window of a 1024x1024 world", (seed) => renderFloor(world, 0, { box: boxFor(seed) }));
  await median("that whole world in flat colours", () => renderFloor(world, 0, { scale: 1 }), 5);

  const starts = [1, 2, 3].map(() => Number(execFileSync(process.execPath, ["--input-type=module", "-e", COLD])));
  record({ name: "the first floor of a process, with painting its tiles", value: Math.min(...starts), unit: "ms" });
};
export default benchmark;
