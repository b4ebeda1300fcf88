export { type Files, type OutputFile, SHIPPED } from "../core/files.ts";
export { composeBlocks } from "../formats/minecraft/compose.ts";
export { recipeJsonSchema } from "../recipe/schema.ts";
export { loadArt } from "./assets.ts";
export { readDrawing, writeDrawing } from "./drawings.ts";
export { generateEntrance } from "./entrance.ts";
export { type Filled, type FillOptions, fillMap } from "./fill-map.ts";
export { type LoadOptions, type OpenRecipe, openRecipe } from "./load.ts";
export { type ExportOptions, exportLevel, LEVEL_EXTENSIONS } from "./outputs.ts";
