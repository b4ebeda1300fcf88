import { generate } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { verify } from "undercroft/play";
import { prove } from "../dist/play/prove.js";
import { keyHall } from "../test/play/key-halls.ts";
import { type Benchmark, diggerMs, time } from "./harness.ts";

const EVERY_GATE =
  "locks={count: 2, share: 0.3-0.7, smallKeys: 3, items: [bomb], levers: 1, switches: 1, shortcuts: 1-2, oneWays: 1, secrets: 2}";

const HALLS = {
  "twelve keys in hand, twelve doors": { doors: 12, inHall: 12 },
  "one key in hand, one behind each of twelve doors": { doors: 12, inHall: 1, behind: 11 },
  "six in hand, six behind, twelve doors": { doors: 12, inHall: 6, behind: 6 },
  "twelve keys, thirteen doors, with the losing order": { doors: 13, inHall: 12 },
  "the same, with the keys behind the doors": { doors: 13, inHall: 1, behind: 11 },
};

const benchmark: Benchmark = async (record) => {
  const digger = diggerMs();
  for (const [name, hall] of Object.entries(HALLS)) {
    const level = keyHall(hall);
    record({ name, value: time(() => verify(level), { runs: 9, warmUp: 2 }).median, unit: "ms", atMost: 50 });
  }
  for (const [name, set] of [
    ["plain locks", []],
    ["every gate", [EVERY_GATE]],
  ] as const) {
    const recipe = await loadRecipe("offices", { set: [...set] });
    const levels = Array.from({ length: 100 }, (_, seed) => generate(recipe, { seed }).level ?? []).flat();
    for (const [what, run] of [
      ["proof", prove],
      ["proof and walkthrough", verify],
    ] as const) {
      const { median, p99 } = time((index) => run(levels[index % levels.length]), { runs: 1000 });
      const atMost = run === prove ? 0.25 : undefined;
      record({ name: `offices with ${name}, ${what}`, value: median / digger, unit: "Digger maps", atMost });
      record({ name: `offices with ${name}, ${what}, p99`, value: p99 / digger, unit: "Digger maps" });
    }
  }
};

export default benchmark;
