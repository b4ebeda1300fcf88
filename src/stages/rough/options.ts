import type { Pass } from "../../content/pass.ts";
import run from "./stage.ts";

/** It has no settings: a kind's `outline` asks for it. */
export const roughStage = {
  name: "rough",
  shape: {},
  plan(_, shared) {
    const kinds = shared.kinds()?.kinds.filter(({ outline }) => outline === "rough") ?? [];
    return kinds.length > 0 && !shared.layout.offers.outdoors && !shared.withoutCells
      ? kinds.map(({ id }) => id)
      : undefined;
  },
  run,
} as const satisfies Pass<string[]>;
