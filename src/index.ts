export type { LayoutPass, Pass } from "./content/pass.ts";
export type { Offers, Planning, SharedSettings } from "./content/planning.ts";
export type { Box, Facing, Orientation, Place, Point, Size } from "./core/geometry.ts";
export { InputError, type Problem } from "./core/input-error.ts";
export { type Rng, streamFor } from "./core/random.ts";
export type { Finding, Frequency, Report, Severity, WorkItem } from "./core/report.ts";
export { replay, type Trace, type TraceEvent } from "./core/trace.ts";
export { levelText } from "./formats/text/write.ts";
export type { CellType } from "./level/cells.ts";
export { type FloorFile, type LevelFile, toLevelFile } from "./level/file.ts";
export { fromLevelFile } from "./level/from-file.ts";
export type {
  ArtGroup,
  Asset,
  Door,
  Floor,
  Gate,
  Join,
  Level,
  Link,
  Mount,
  Outdoors,
  Piece,
  Properties,
  Room,
  Source,
  Span,
  Stamp,
  StandIns,
  Structure,
  Thing,
  Town,
} from "./level/level.ts";
export { createRoom } from "./level/level.ts";
export type { Draft } from "./pipeline/draft.ts";
export type { Job } from "./pipeline/pass.ts";
export { ask, type LevelAnswers, type PathOptions } from "./play/ask.ts";
export { defineRecipe, type OwnSettings, type RecipeSettings } from "./recipe/define.ts";
export { GENERATOR_VERSION, type GenerateOptions, generate, type Progress, type Result } from "./recipe/generate.ts";
export { type OwnCode, type OwnPass, withPasses } from "./recipe/own-code.ts";
export { type Carver, defineLayout } from "./recipe/own-layout.ts";
export { floorCountOf, type Recipe } from "./recipe/recipe.ts";
export { type OpenWorld, openWorld } from "./recipe/world.ts";
