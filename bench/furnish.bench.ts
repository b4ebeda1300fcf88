import { existsSync } from "node:fs";
import { defineRecipe, generate, type Level, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { type Benchmark, diggerMs } from "./harness.ts";

const PRESETS = ["quarters", "lab-wing", "offices", "cold-store", "plant-floor"];
const DUG = "../shared/recipes/dug-and-locked.yaml";
const SEEDS = 1000;

/** The median milliseconds of the two stages. */
function stagesMs(recipe: Recipe, runs: number): number {
  const times: number[] = [];
  for (let seed = -runs; seed < runs; seed++) {
    let spent = 0;
    let since = 0;
    const onProgress = ({ pass }: { pass: string }) => {
      const now = performance.now();
      if (pass === "furnish" || pass === "populate") spent += now - since;
      since = now;
    };
    generate(recipe, { seed, onProgress });
    if (seed >= 0) times.push(spent);
  }
  return times.sort((a, b) => a - b)[runs >> 1]!;
}

interface Census {
  cells: number;
  monster: number;
  chest: number;
}

/** Rooms behind a lock are left out, since they get a chest whatever their share. */
function takeCensus({ floors }: Level, censusByKind: Map<string, Census>): void {
  for (const { rooms, things } of floors) {
    const censusByRoom = new Map<string | null, Census>();
    for (const { id, kind, spans, lock } of rooms) {
      if (kind === null || kind === "entrance" || lock) continue;
      const census = censusByKind.get(kind) ?? { cells: 0, monster: 0, chest: 0 };
      for (const [, first, last] of spans) census.cells += last - first + 1;
      censusByKind.set(kind, census);
      censusByRoom.set(id, census);
    }
    for (const { type, room } of things) {
      const census = censusByRoom.get(room);
      if (census && (type === "monster" || type === "chest")) census[type]++;
    }
  }
}

const furnishBench: Benchmark = async (record) => {
  const censusByKind = new Map<string, Census>();
  const sharesByKind = new Map<string, Record<string, number>>();
  for (const preset of existsSync(DUG) ? [...PRESETS, DUG] : PRESETS) {
    const recipe = await loadRecipe(preset);
    const seeds = preset === DUG ? SEEDS / 10 : SEEDS;
    let failures = 0;
    for (let seed = 1; seed <= seeds; seed++) {
      const { level } = generate(recipe, { seed });
      if (!level) failures++;
      else if (preset !== DUG) takeCensus(level, censusByKind);
    }
    record({ name: `${preset}: levels of ${seeds} that do not verify`, value: failures, unit: "", atMost: 0 });
    if (preset === DUG) continue;
    for (const { id, shares } of recipe.plans.kinds!.kinds) sharesByKind.set(id, shares);
    const value = stagesMs(recipe, 300) / diggerMs();
    record({ name: `${preset}: furnishing and population`, value, unit: "x Digger", atMost: 0.25 });
  }

  for (const type of ["monster", "chest"] as const) {
    // With this many things, luck moves a density by about 3%.
    const rates = [...censusByKind]
      .filter(([kind, census]) => census[type] >= 1000 && kind !== "lift_hall")
      .map(([kind, census]) => census[type] / census.cells / sharesByKind.get(kind)![`${type}s`]!);
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    const value = 100 * Math.max(...rates.map((rate) => Math.abs(rate / mean - 1)));
    record({ name: `${type} density against share, worst of ${rates.length} kinds`, value, unit: "% off", atMost: 15 });
  }

  const perCell = (size: string, cells: number, runs: number) =>
    stagesMs(defineRecipe({ extends: "lab-wing", size }), runs) / cells;
  const value = perCell("1024x1024", 1024 * 1024, 3) / perCell("80x50", 80 * 50, 300);
  record({ name: "cost of a cell at 1024x1024 against 80x50", value, unit: "x", atMost: 2 });
};
export default furnishBench;
