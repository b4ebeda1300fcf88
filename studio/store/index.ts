// The workspace, as every part of the studio sees it. Values are signals: read `.value` in a component.
//
// Files    `files` (a `Files` that shows unsaved edits), `projectPaths`, `dirtyPaths`, and `revision`, which
//          rises on every change, from an edit, an undo or the disk. Paths are relative to the project's folder.
// Edits    `edit(path, text or bytes)`, `editFiles`, and `setSetting(["templates", "hall", "weight"], 3)` or
//          `setSettings` for the open recipe. Each is one step of the one undo history, unless it follows closely on
//          another of the same `group`. Nothing reaches the disk before `save()`. A change
//          without bytes removes its file. workspace.ts says how no version is lost.
// Recipe   `recipeName`, `recipeFile`, `ownSettings` (its own file, at once), `loaded` (the recipe, its merged settings
//          and its art), `scene` (those, with the seed and the result), `level`, `problems`, and `show({ recipe })`.
//          `outOfDate` says when `scene` is not the level of the present recipe and seed.
// Work     `inWorker<typeof Jobs>("AREA").name(...)` runs an export of `studio/AREA/jobs.ts` in a worker, where
//          `worker/files.ts` gives the files and `recipeOf(loaded.value.source)` the recipe.
export { dirtyPaths, edit, editFiles, projectPaths, revision } from "./documents.ts";
export { redo, undo } from "./history.ts";
export { startRecipe } from "./new-recipe.ts";
export {
  files,
  isPreset,
  ownSettings,
  projectName,
  recipeFile,
  recipeName,
  type Setting,
  setSeed,
  setSetting,
  show,
} from "./recipe.ts";
export { busy, generateLevel, inWorker, level, loaded, outOfDate, problems, scene } from "./run.ts";
export { save } from "./saving.ts";
