import type { z } from "zod";
import type { Size } from "../core/geometry.ts";
import type { Position } from "../core/input-error.ts";
import type { Finding, RecipePath } from "../core/report.ts";
import type { FileRef } from "../core/schema.ts";
import type { ArtGroup } from "../level/level.ts";
import type { Sketch } from "../level/sketch.ts";
import type { BlockRoom, Datapack } from "./block-rooms.ts";
import type { KindPlan } from "./kinds.ts";

/** One drawn map that a recipe names. */
export interface LoadedMap {
  /** The file's name without its extension, or the name of an LDtk level. */
  name: string;
  path: string;
  /** Index into the level's assets, for a `Stamp`. */
  asset: number;
  sketch: Sketch;
}

/**
 * What a layout or stage is given when it turns its parsed options into a plan: the plain data, free of names to look
 * up and of defaults to fill, that `generate` runs on. A plan is JSON values, typed arrays, and nothing else.
 */
export interface Planning {
  /**
   * Records bad input. Planning carries on so that all of it is found, and then loading throws. A `position` is in
   * another file or, if it names none, within the setting's own text.
   */
  refuse(setting: RecipePath, message: string, position?: Position): void;
  /** Records something that will work, but perhaps not as meant. `check` lists it, and every report notes it. */
  doubt(setting: RecipePath, rule: string, message: string): void;
  /** Records the verdict of a proof, with its rule and its data: an error as a refusal, and a note as a doubt. */
  judge(finding: Finding): void;
  /** Declares a cell, kind or thing that levels may hold, and what may be drawn in its place, closest first. */
  wantArt(group: ArtGroup, name: string, standIns?: string[]): void;
  /** The maps behind a `fileOf("maps")`: one for a file, any number for a folder, sorted by path. */
  mapsOf(ref: FileRef): LoadedMap[];
  /** The text behind a `fileOf("floor")`. Undefined when it is a map, which `mapsOf` gives. */
  textOf(ref: FileRef): { path: string; text: string } | undefined;
  /** The Minecraft files behind a `fileOf("maps")`, likewise. */
  blockRoomsOf(ref: FileRef): BlockRoom[];
  datapackOf(ref: FileRef): Datapack;
  /** Makes a room's file one of the level's assets, and gives its index. */
  assetOf(room: BlockRoom, processors?: object[]): number;
  /** Validates settings that come from another file, such as a map's properties; refuses and gives undefined if bad. */
  parse<T>(schema: z.ZodType<T>, value: unknown, file: string): T | undefined;
  /** A preset's name as it stands, or a path made relative to the project instead of to the file that holds `setting`. */
  recipeNamed(setting: RecipePath, written: string): string;
}

/** What a layout tells the stages about the space that it makes. No stage asks for a layout by name. */
export interface Offers {
  /** It leaves its pieces for the `connect` stage to join, so that stage runs unasked. */
  needsConnecting?: boolean;
  /** It fills the floor with rooms sized by their kinds: always these ones, and this mix unless the recipe has its own. */
  roomsByKind?: { always: string[]; usualMix: Record<string, number> };
  /** It stacks floors itself, as long as they differ only in their `mix` and `rooms`. */
  floors?: boolean;
  /** It makes open country, so its levels cannot be stacked. */
  outdoors?: boolean;
  /** Why no stage can carve rooms into its floors, if none can. */
  nothingToCarve?: string;
  /** Its rooms come from named templates. */
  templates?: boolean;
  /** Its rooms may be Minecraft blocks. */
  blocks?: boolean;
}

/** The recipe's settings that more than one pass reads. */
export interface SharedSettings {
  layout: { name: string; offers: Offers };
  /** A game's own code runs too, and may add anything to the level. */
  hasOwnPasses: boolean;
  /** Set by a layout whose rooms are blocks: it makes pieces and no floors, so most stages find nothing to work on. */
  withoutCells?: boolean;
  /** Among blocks: `chest` and `spawner`, if any room marks a spot for one. */
  spots?: string[];
  /**
   * The floors that are being planned and those of the whole level, counted from 1. Where they are `stacked`, each is
   * planned and made apart, as the first floor of its own draft.
   */
  floors: { first: number; last: number; total: number; stacked: boolean };
  /** Not yet checked against any limit. */
  size?: Size;
  /** A layout adds the notes on the rooms that it fixes or draws, before it asks for `kinds`. */
  notes: string[];
  /** Likewise, the kinds that it gives to rooms by name. */
  namedKinds: { kind: string; setting: RecipePath }[];
  /** Undefined when the recipe asks for no kinds. */
  kinds(): KindPlan | undefined;
  /** The template that holds the goal. */
  goalTemplate?: string;
  /** Set by a layout that has templates, or by the vaults: their names. */
  templates?: string[];
  /** Set by a layout of open country. */
  country?: CountryFacts;
}

export interface CountryFacts {
  biomes: string[];
  /** The most rooms that its structures can have between them. */
  mostRooms: number;
  /** It is too large to be made whole. */
  isOnlyStreamed: boolean;
  /** The items that open its drawn gates and its entrances, wherever those come to stand. */
  gateItems: string[];
}

export const NO_INSIDES = "no prefab has an inside, which is floor behind a door";

/** Tells a designer that a stage which works on rooms will find none. */
export function doubtWithoutRooms(key: string, { country }: SharedSettings, planning: Planning): void {
  if (country?.mostRooms === 0) planning.doubt([key], "unused", `"${key}" has no effect: ${NO_INSIDES}.`);
}

/** Tells a designer that a stage's setting does less than it says, where the rooms are blocks. */
export function doubtWithoutCells(key: string, effect: string, shared: SharedSettings, planning: Planning): void {
  if (shared.withoutCells)
    planning.doubt([key], "unused", `"${key}" ${effect}: rooms of blocks have no cells to put anything on.`);
}

/** For planning in steps that build on each other: after a refusal, the next would only report its echoes. */
export function watchRefusals(outer: Planning): Planning & { hasRefused: boolean } {
  const watched = {
    ...outer,
    hasRefused: false,
    refuse(setting: RecipePath, message: string, position?: Position) {
      watched.hasRefused = true;
      outer.refuse(setting, message, position);
    },
    judge(finding: Finding) {
      if (finding.severity === "error") watched.hasRefused = true;
      outer.judge(finding);
    },
  };
  return watched;
}
