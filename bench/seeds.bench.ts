// Long sweeps, which count faults and time nothing.
import { existsSync } from "node:fs";
import { generate, type Level } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { bannedNeighbours, FLOOR_PRESETS } from "../test/layouts/floorplan/inspect.ts";
import type { Benchmark } from "./harness.ts";

const SEEDS = 10_000;
const USERS_RECIPES = ["../shared/recipes/dug-and-locked.yaml", "../shared/recipes/assemble.yaml"];
const SEEDS_IN_CENSUS = 1000;

interface Census {
  cells: number;
  monster: number;
  chest: number;
}

/** The start is safe and a locked room gets a chest whatever its share, so those are left out. */
function takeCensus({ floors }: Level, censusByKind: Map<string, Census>): void {
  for (const { rooms, things } of floors) {
    const censusByRoom = new Map<string | null, Census>();
    for (const { id, kind, spans, lock } of rooms) {
      if (kind === null || kind === "entrance" || kind === "lift_hall" || lock) continue;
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

const benchmark: Benchmark = async (record) => {
  const censusByKind = new Map<string, Census>();
  const sharesByKind = new Map<string, Record<string, number>>();
  for (const name of [...FLOOR_PRESETS, ...USERS_RECIPES.filter(existsSync)]) {
    const recipe = await loadRecipe(name);
    const isPreset = !USERS_RECIPES.includes(name);
    let failures = 0;
    let banned = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { ok, level } = generate(recipe, { seed });
      if (!ok) failures++;
      if (!level || !isPreset) continue;
      banned += bannedNeighbours(level.floors[0]!).length;
      if (seed <= SEEDS_IN_CENSUS) takeCensus(level, censusByKind);
    }
    record({ name: `${name}: failures in ${SEEDS} seeds`, value: failures, unit: "", atMost: 0 });
    if (!isPreset) continue;
    record({ name: `${name}: banned neighbours in ${SEEDS} seeds`, value: banned, unit: "", atMost: 0 });
    for (const { id, shares } of recipe.plans.kinds!.kinds) sharesByKind.set(id, shares);
  }

  for (const type of ["monster", "chest"] as const) {
    // With this many things, luck moves a density by about 3%.
    const rates = [...censusByKind]
      .filter(([, census]) => census[type] >= 1000)
      .map(([kind, census]) => census[type] / census.cells / sharesByKind.get(kind)![`${type}s`]!);
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    const value = 100 * Math.max(...rates.map((rate) => Math.abs(rate / mean - 1)));
    record({ name: `${type} density against share, worst of ${rates.length} kinds`, value, unit: "% off", atMost: 15 });
  }
};

export default benchmark;
