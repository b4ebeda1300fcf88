// The ten floors of `depths`: a long sweep, and what one floor costs against all of them.
import { floorCountOf, generate } from "undercroft";
import { depths } from "undercroft/presets";
import { type Benchmark, time } from "./harness.ts";

const SEEDS = 2000;

const benchmark: Benchmark = (record) => {
  const floors = floorCountOf(depths);
  const whole = time((seed) => generate(depths, { seed }), { runs: 40 }).mean;
  const alone = time((seed) => generate(depths, { seed, onlyFloor: 1 + (seed % floors) }), { runs: 40 * floors }).mean;
  record({ name: "all ten floors, proved", value: whole, unit: "ms" });
  record({ name: "one floor alone, proved", value: alone, unit: "ms" });
  record({ name: "one floor against all ten", value: alone / whole, unit: "x", atMost: 0.15 });

  let [unplayable, short] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { ok, level } = generate(depths, { seed });
    if (!level) unplayable++;
    else if (!ok) short++;
  }
  record({ name: `seeds of ${SEEDS} that do not verify`, value: unplayable, unit: "", atMost: 0 });
  record({ name: `seeds of ${SEEDS} with a shortfall`, value: short, unit: "", atMost: 0 });
};

export default benchmark;
