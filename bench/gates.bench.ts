import { defineRecipe, generate } from "undercroft";
import { EVERY_GATE } from "../test/stages/locks/support.ts";
import { type Benchmark, diggerMs, time } from "./harness.ts";

const benchmark: Benchmark = (record) => {
  const ratioOf = (locks?: object) => {
    const recipe = defineRecipe({ extends: "offices", locks });
    return time((seed) => generate(recipe, { seed }), { runs: 500 }).median / diggerMs();
  };
  const plain = ratioOf();
  record({ name: "offices with plain locks and loot", value: plain, unit: "x Digger", atMost: 0.5 });
  record({ name: "offices with every gate, proved", value: ratioOf(EVERY_GATE), unit: "x Digger", atMost: 1 });
};

export default benchmark;
