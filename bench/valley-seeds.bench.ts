// A long sweep of the valley, which counts faults and times nothing. SEEDS in the environment makes it shorter.
import { generate } from "undercroft";
import { loadRecipe } from "undercroft/node";
import type { Benchmark } from "./harness.ts";

const SEEDS = Number(process.env.SEEDS ?? 2000);

const benchmark: Benchmark = async (record) => {
  const recipe = await loadRecipe("valley");
  let [stranded, short] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { ok, level, report } = generate(recipe, { seed });
    // The verifier names each structure that it cannot walk to.
    const unreached = report.findings.filter(({ rule }) => rule === "reachable").map(({ subject }) => subject);
    const entrances = level?.floors[0]?.structures.filter(({ entrance }) => entrance) ?? [];
    if (entrances.length === 0 || entrances.some(({ id }) => unreached.includes(id))) stranded++;
    if (!ok) short++;
  }
  record({ name: `valley: an entrance stranded or missing in ${SEEDS} seeds`, value: stranded, unit: "", atMost: 0 });
  record({ name: `valley: a shortfall in ${SEEDS} seeds`, value: short, unit: "", atMost: 0 });
};

export default benchmark;
