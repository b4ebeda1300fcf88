// The quickest way in: all that a game needs to run a preset, without the validator or any layout.
export { GENERATOR_VERSION, type GenerateOptions, generate, type Progress, type Result } from "./recipe/generate.ts";
