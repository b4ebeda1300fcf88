// Minecraft blocks. Unlike the rest of a level these keep the game's own axes: x east, y up, z south.

export type Xyz = [x: number, y: number, z: number];

/** An NBT compound, whose numbers keep their tag types. */
export type Compound = Record<string, unknown>;

export const isCompound = (value: unknown): value is Compound =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export const AIR = "minecraft:air";
/** Entry 0 of every palette: the cell keeps what the world had, whereas air carves. */
export const UNSET = "minecraft:structure_void";

export interface Entity {
  at: Xyz;
  /** The block that it is in or, for a painting or a frame, that it hangs in. */
  block: Xyz;
  /** With its `id`. Any positions in it are measured from the blocks' own corner. */
  data: Compound;
}

/** Indices into a palette, with x running fastest, then z, then y. */
export interface Paletted {
  palette: string[];
  cells: Uint16Array;
}

/** Palette entries are states, such as `minecraft:oak_log[axis=x]`. */
export interface Blocks extends Paletted {
  size: Xyz;
  dataVersion: number;
  /** Palettes that run parallel to `palette`. One of them all is picked where the blocks are placed. */
  otherPalettes?: string[][];
  /** By cell, each with its `id`. */
  blockEntities: Map<number, Compound>;
  entities: Entity[];
  /** Entry 0 of its palette is empty: no biome is given there. */
  biomes?: Paletted;
  /** Where the player stands when it is pasted. */
  origin?: Xyz;
}

/** Blocks without their data, as a plan can hold them. */
export type BareBlocks = Pick<Blocks, "size" | "palette" | "otherPalettes" | "cells">;

export const cellAt = ([width, , length]: Xyz, [x, y, z]: Xyz): number => (y * length + z) * width + x;

export function positionOf([width, , length]: Xyz, cell: number): Xyz {
  return [cell % width, Math.floor(cell / (width * length)), Math.floor(cell / width) % length];
}

export const isWithin = (size: Xyz, at: Xyz): boolean => at.every((value, axis) => value >= 0 && value < size[axis]!);

/** An id with no namespace is the game's own. */
export function namespaced(id: string): string {
  const folded = id.trim().toLowerCase();
  return folded.includes(":") ? folded : `minecraft:${folded}`;
}

/** The name of a state, without its properties. */
export const blockName = (state: string): string => state.split("[", 1)[0]!;

/** A level's x, y and z in the game's order, or the other way about. */
export const swapped = ([x, y, z]: Xyz): Xyz => [x, z, y];

export interface BlockOptions {
  /** A block state for every cell that no piece sets. */
  surround?: string;
  /** 2 unless given, since some tools still reject 3. */
  schemVersion?: 2 | 3;
}
