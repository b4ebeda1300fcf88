// One concrete graph, as the search and the emitting see it. It is plain data.
import type { RecipePath } from "../../../core/report.ts";
import type { Gate, Properties } from "../../../level/level.ts";

export interface GraphRoom {
  /** Unique in the graph. It becomes its piece's `node`. */
  name: string;
  /** What it may be built from, as indices into the kit's templates. Never empty. */
  templates: number[];
  /** Items, one entry for each that it holds. */
  holds: string[];
  /** The switch that stands in it. */
  switch?: string;
  kind?: string;
  note?: string;
  properties?: Properties;
}

/** A gate without directions, which only the geometry can give. */
export interface GraphGate extends Omit<Gate, "opensFrom" | "oneWay"> {
  /** It is crossed only from the first room to the second. */
  oneWay?: boolean;
  /** It is shut until it is opened from the first room. */
  shortcut?: boolean;
}

export interface GraphDoor {
  /** Two different indices into the graph's rooms. */
  between: [number, number];
  /** It joins by a link. Of a gate, stairs take only `oneWay`, which makes them a pit. */
  stairs: boolean;
  gate: GraphGate;
  /** Its place among the written doors. One within a chain has none, and one in place of an absent room has two. */
  written: number[];
}

/** Its rooms are all joined, if directions and gates are ignored. */
export interface RoomGraph {
  rooms: GraphRoom[];
  doors: GraphDoor[];
  start: number;
  goal?: number;
  /** A losing order is allowed. */
  losable?: boolean;
  /** Where it was written. */
  setting: RecipePath;
}
