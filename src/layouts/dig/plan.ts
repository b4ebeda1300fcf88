import type { Box, Facing, Point, Size } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";
import type { Prefab } from "../../drawing/prefab.ts";
import type { CellType } from "../../level/cells.ts";

// Chances are whole percents. A side is an index into `FACINGS`. A list by generation or by half-width repeats its
// last value.

export interface CrawlerGenes {
  oneChildStraight: number;
  twoChildrenStraight: number;
  oneChildTurning: number;
  twoChildrenTurning: number;
  turn: number;
}

export interface TunnelerGenes {
  spawnStraight: number;
  spawnTurning: number;
  turn: number;
  roomLeft: number;
  roomRight: number;
  join: number;
}

interface BuilderPlan extends Point {
  side: number;
  /** One bit for each side that it wants to go to: two for a diagonal, none for no heading. */
  heading: number;
  dormancy: number;
  maxAge: number;
  generation: number;
  step: number;
}

export interface CrawlerPlan extends BuilderPlan {
  type: "crawler";
  corridor: number;
  closed: boolean;
  genes: CrawlerGenes;
  twin?: CrawlerPlan;
}

export interface TunnelerPlan extends BuilderPlan {
  type: "tunneler";
  halfWidth: number;
  genes: TunnelerGenes;
}

export interface FixedRoomPlan {
  note?: string;
  decorative: boolean;
}

export interface AreaPlan extends Box, FixedRoomPlan {
  ground: number;
  /** The thing that stands on each of its cells. */
  marker?: { type: string; tier: number };
}

export interface DrawnRoomPlan extends Box, FixedRoomPlan {
  prefab: Prefab;
}

export interface CrawlersPlan {
  /** A hundred equally likely delays. */
  delays: Uint8Array;
  step: number[];
  corridor: number[];
  maxAge: number[];
  joinDistance: number;
  noHeading: number;
  border: { per1000: number[]; genes: CrawlerGenes };
  /** A generation of -1 is after every other builder. */
  sites: { count: number; generation: number; maxAge: number; step: number; closed: number; genes: CrawlerGenes };
}

export interface TunnelersPlan {
  delays: Uint8Array;
  maxAge: number[];
  wider: number[];
  narrower: number[];
  widerDelay: number;
  maxHalfWidth: number;
  joinDistance: number;
  patience: number;
  columns: boolean;
  anterooms: number[];
  /** By half-width: a hundred equally likely size classes. */
  sideRooms: Uint8Array[];
  endRooms: Uint8Array[];
  lastChance: { delay: number; genes: Omit<TunnelerGenes, "join"> };
}

export interface RoomsPlan {
  delays: Uint8Array;
  /** Size class `n` runs from `areas[n]` up to, but not including, `areas[n + 1]`. */
  areas: number[];
  aspect: number;
  anteroomSpeedUp: number;
  dungeonCaps: number[];
  labyrinthCaps: number[];
  /** Where labyrinth rooms are looked for. */
  searched: Box[];
}

export interface DigPlan extends Size {
  legend: readonly CellType[];
  background: number;
  /** What builders make of each kind of ground. */
  traitsByGround: Uint8Array;
  areas: AreaPlan[];
  drawnRooms: DrawnRoomPlan[];
  openings: Box[];
  /** The player starts on the walkable cell nearest to this. */
  start: Point & { facing: Facing };
  builders: (CrawlerPlan | TunnelerPlan)[];
  mutation: number;
  /** No join or door is made between cells that are this many steps apart, or fewer. */
  shortestLoop: number;
  chambers: { count: number; size: Range };
  crawlers: CrawlersPlan;
  tunnelers: TunnelersPlan;
  rooms: RoomsPlan;
  /** With fewer walkable cells than this, no links will make up the recipe's coverage. */
  hopelessBelow: number;
}
