import type { Rng } from "../../../core/random.ts";
import { hasExit, targetOf } from "../compile/targets.ts";
import { type Model, UNREACHABLE } from "../model.ts";

/** Aliases that put a required room out of reach are drawn again, this often at most. */
const MOST_DRAWS = 64;

/** The model of one level, in which each pool alias stands for one pool throughout. */
export function withAliasesDrawn(model: Model, rng: Rng): Model {
  if (!model.aliases?.length) return model;
  for (let draws = 1; ; draws++) {
    const choices = model.aliases.map((weights) => rng.weighted(weights));
    const connectors = model.connectors.map((connector) => {
      if (!connector.alias) return connector;
      const { group, pools } = connector.alias;
      return { ...connector, pool: pools[2 * choices[group]!]!, fallback: pools[2 * choices[group]! + 1]! };
    });
    const drawn = { ...model, connectors, targets: [...model.targets] };
    let sound = true;
    for (const [index, { target, count }] of model.templates.entries()) {
      if (target < 0) continue;
      drawn.targets[target] = targetOf(drawn, [index]);
      const { hops } = drawn.targets[target];
      sound &&=
        count.min === 0 ||
        model.starts.some(({ template }) => template === index || hasExit(drawn, template, -1, hops, UNREACHABLE - 1));
    }
    if (sound || draws === MOST_DRAWS) return drawn;
  }
}
