// What content/models holds. docs/3d.md describes the keys.
import { art } from "../content/generated/art.ts";
import { models } from "../content/generated/models.ts";
import { own } from "../content/stand-ins.ts";
import type { Colour, Vector } from "./mesh.ts";

/** A character of the default art's palette, or `#rrggbb`. */
export type Ink = string | number;
type Row = [count: number, ...step: Vector];

export interface Solid {
  box?: Vector;
  ball?: Vector;
  post?: [radius: number, height: number];
  ring?: [radius: number, thickness: number];
  /** Pairs of a radius and a height, from the bottom up. */
  lathe?: number[];
  /** From `at` through each of these points, which are written one after another. */
  rod?: number[];
  use?: string;
  radius?: number;
  taper?: number;
  sides?: number;
  rough?: number;
  /** Copies take the inks of a list in turn. */
  color?: Ink | Ink[];
  recolor?: Record<string, Ink>;
  glow?: boolean;
  at?: Vector;
  turn?: Vector;
  scale?: number | Vector;
  repeat?: Row;
  rows?: Row;
  scatter?: [count: number, width: number, depth: number];
  /** Each copy is shorter by up to this share. */
  vary?: number;
  around?: number;
  mirror?: "x" | "z" | "xz";
}

export interface ModelSource {
  solids: Solid[];
  /** Cells across the front, and from back to front. */
  size?: [number, number];
  /** Where its light comes from. Without a colour it takes that of the room's lamps. */
  light?: { at: Vector; color?: Ink };
  /** Where a key lies on it. */
  key?: Vector;
  /** The part that lies there, where it is no ordinary key. */
  holds?: string;
  /** The part that a lever or a switch becomes when it is used. */
  used?: string;
  /** It is turned any way, and sized a little differently each time. */
  loose?: boolean;
  /** Neighbours with the same word join up, each by an `arm` that is written reaching south. */
  joins?: string;
  arm?: Solid[];
  /** It is drawn this tall, and stretched to reach the ceiling. */
  reaches?: number;
  /** Metres by which it opens the ceiling or, below 0, the floor. */
  shaft?: number;
}

/** One coat of a texture. Lengths are metres, and heights count from the foot of a wall. */
export interface Coat {
  pattern?: "tiles" | "bricks" | "stones" | "stripes" | "stain";
  color: Ink;
  other?: Ink;
  joint?: Ink;
  size?: [number, number];
  vary?: number;
  grain?: number;
  bevel?: number;
  rivets?: boolean;
  cover?: number;
  from?: number;
  upTo?: number;
}

export interface Trim {
  model: string;
  /** On the ceiling: `across` and `along` the room in lines, or `scattered`. Or on the `walls`. */
  at: "across" | "along" | "scattered" | "walls";
  every: number;
}

export interface Style {
  floor: string;
  wall: string;
  ceiling: string;
  height: number;
  ambient: Ink;
  lamps: Ink;
  rough?: boolean;
  trim?: Trim[];
  /** It has no ceiling, and `height` is that of the walls around it. */
  isOpenAir?: boolean;
}

/** Terrain has a floor of its own, `sunk` metres down, and may have a part that lies on each cell of it. */
export interface TerrainStyle {
  floor: string;
  sunk: number;
  surface?: string;
}

export const catalogue = models as unknown as {
  models: Record<string, ModelSource>;
  /** Pieces of models, doors and trim. No thing is drawn as one, whatever its name. */
  parts: Record<string, ModelSource>;
  finishes: Record<string, Coat[]>;
  kinds: Record<string, Style>;
  cells: Record<string, Style>;
  terrain: Record<string, TerrainStyle>;
  /** The finish of each type of cell outdoors. */
  land: Record<string, string>;
};

export const sourceOf = (name: string): ModelSource => own(catalogue.models, name) ?? catalogue.parts[name]!;

/** From 0 to 255, as on a screen. */
export function bytesOf(ink: Ink): Colour {
  const word = Number.parseInt(String(art.palette![ink] ?? ink).replace("#", ""), 16);
  return [word >> 16, (word >> 8) & 255, word & 255];
}

export const colourOf = (ink: Ink): Colour => bytesOf(ink).map((byte) => (byte / 255) ** 2.2) as Colour;

/** A hash as a number from 0 up to 1. */
export const unit = (hash: number): number => (hash >>> 0) / 0x100000000;
