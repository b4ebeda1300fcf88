// One room or vault as plain data for an editor to show.
import { gapBetween } from "../../core/boxes.ts";
import type { Box, Facing, Point, Size } from "../../core/geometry.ts";
import { formatRange, type Range } from "../../core/range.ts";
import type { RecipePath } from "../../core/report.ts";
import type { WrittenGate } from "../../drawing/gate-options.ts";
import type { ConnectorOptions, RoomRules, SIDE_NAMES } from "../../layouts/assemble/read/template-options.ts";
import { gateAmong, type Meaning } from "./meanings.ts";

export type SideName = (typeof SIDE_NAMES)[number];

/** x east and y south, on a storey counted from 0. A flat room has one storey. */
export interface Spot extends Point {
  storey: number;
}

/** Cells from `storey` upwards. */
export interface Volume extends Box, Spot {
  storeys: number;
}

/** A room on a whitelist. Without a weight it keeps its own. */
export interface Allowed {
  name: string;
  weight?: number;
}

export interface Lists {
  /** Absent when any room may join. */
  allow?: Allowed[];
  deny: string[];
}

export interface ConnectorView extends Volume, Lists {
  name: string;
  side: SideName;
  /** What marks it: a text map, `at` in the recipe, an object or tiles in a drawing, or a jigsaw block. */
  origin: "text" | "recipe" | "object" | "tiles" | "jigsaw";
  /** The cells that open when it is used. */
  door: Spot[];
  tag?: string;
  chance?: number;
  required?: boolean;
  gate: WrittenGate;
  pit?: boolean;
}

/** A door or a thing: an object of a drawing, or cells of a text map. */
export interface MarkView extends Box {
  id: string;
  meaning: Meaning;
  /** Its character, in a text map. */
  symbol?: string;
}

/** One character of a text map's legend. */
export interface SymbolView {
  symbol: string;
  meaning: Meaning;
  /** How many cells of the map have it. */
  count: number;
}

export interface SlideView extends Lists {
  width?: number;
  corner?: number;
  tag?: string;
  /** Where it is marked, in the recipe or by objects. With none, every straight wall may be cut. */
  marked: Box[];
  /** The runs of wall in which a door really can be cut. */
  stretches: Box[];
}

export interface RoomView extends Size, Lists {
  name: string;
  /** Where its entry stands in the recipe, or would. */
  setting: RecipePath;
  isVault: boolean;
  /** What it is made of; absent when that is missing or cannot be read. */
  source?: "text" | "drawing" | "blocks";
  file?: string;
  /** Changes when its file does. */
  version?: string;
  /** It is there because its file lies in a folder that the recipe names. */
  inFolder?: boolean;
  storeys: number;
  /** A text map's rows, all of one length. */
  rows?: string[];
  legend: SymbolView[];
  marks: MarkView[];
  connectors: ConnectorView[];
  /** Names under `connectors` that no connector has: mistyped, misplaced or walled off. */
  strays: string[];
  slide?: SlideView;
  /** Rows of floor that no way in leads to. */
  pockets: Box[];
  spawn?: Spot & { facing: Facing };
  enabled: boolean;
  weight: number;
  /** Ranges as a recipe writes them; absent for any. */
  count?: string;
  depth?: string;
  floor?: string;
  turn?: boolean;
  mirror?: boolean;
  note?: string;
  decorative?: boolean;
  /** Only a vault has these. `title` is its setting `name`. */
  vault?: { required: boolean; furnish: boolean; floors?: string; title?: string };
  /** Why it is refused, whatever the other rooms are. */
  problems: string[];
}

export function listsOf({ allow, deny = [] }: Pick<RoomRules, "allow" | "deny">): Lists {
  return { allow: allow?.map(([name, weight]) => ({ name, weight })), deny };
}

export function viewOfConnectorRules(rules: ConnectorOptions) {
  const { tag, chance, required, pit } = rules;
  return { tag, chance, required, pit, gate: gateAmong(rules), ...listsOf(rules) };
}

export function viewOfRules(rules: RoomRules, usualWeight = 1) {
  const { enabled = true, weight = usualWeight, turn, mirror, note, decorative } = rules;
  const [count, depth, floor] = [rules.count, rules.depth, rules.floor].map(
    (range?: Range) => range && formatRange(range),
  );
  return { enabled, weight, count, depth, floor, turn, mirror, note, decorative, ...listsOf(rules) };
}

export function spotsOf({ x, y, storey, width, height, storeys }: Volume): Spot[] {
  return Array.from({ length: width * height * storeys }, (_, i) => ({
    x: x + (i % width),
    y: y + (Math.floor(i / width) % height),
    storey: storey + Math.floor(i / (width * height)),
  }));
}

export function overlaps(a: Volume, b: Volume): boolean {
  return gapBetween(a, b) < 0 && a.storey < b.storey + b.storeys && b.storey < a.storey + a.storeys;
}

export const isStairs = (side: SideName | undefined): boolean => side === "up" || side === "down";
