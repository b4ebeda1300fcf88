import type { Size } from "../../../core/geometry.ts";
import type { VariedGraph } from "./forms.ts";
import type { Kit } from "./kit.ts";

export interface GraphPlan {
  kit: Kit;
  /** `formFor` gives the one concrete graph of a seed. */
  graphs: VariedGraph[];
  /** The greatest size of a floor. */
  extent: Size;
  /** The search's budget; by default it follows from the graph. */
  steps?: number;
}
