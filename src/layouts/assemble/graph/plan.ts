import type { Size } from "../../../core/geometry.ts";
import type { Kit } from "./kit.ts";
import type { RoomGraph } from "./room-graph.ts";

export interface GraphPlan {
  kit: Kit;
  graph: RoomGraph;
  /** The greatest size of a floor. */
  extent: Size;
  /** The search's budget; by default it follows from the graph. */
  steps?: number;
}
