// What the studio needs beyond the public library. It may change in any release.

export { lockOfSwitch } from "../content/badges.ts";
export { CONTENT_LAYERS } from "../content/shipped.ts";
export { parseRange } from "../core/range.ts";
export { foldName } from "../core/suggest.ts";
export { UNCHANGED } from "../core/trace.ts";
export { Distances } from "../grid/distances.ts";
export { DECIDED_BY_GRAPH } from "../layouts/assemble/read/assemble-options.ts";
export { KINDS as PREFAB_KINDS } from "../layouts/world/plan.ts";
export { BOMB, describeGate, itemOf, SMALL_KEY } from "../level/gate-kinds.ts";
export { boundsOf, roomNumberByCell } from "../level/spans.ts";
export { walkableCells } from "../level/standing-room.ts";
export { readLayers } from "../project/load/layers.ts";
export { recipePath } from "../project/paths.ts";
export { STARTER_RECIPE, starterFiles } from "../project/starter.ts";
export { dataOf } from "../recipe/data-of.ts";
export { layersOfFloor, OF_WHOLE_LEVEL, STOREY_KEYS } from "../recipe/floors/split.ts";
export { PRESET_NAMES } from "../recipe/generated/preset-names.ts";
export { LAYOUTS } from "../recipe/passes.ts";
export type { RecipeData } from "../recipe/recipe.ts";
export { isTable, mergeLayers, type Settings, valueAt } from "../recipe/settings.ts";
export { withCode } from "../recipe/with-code.ts";
export { worldOverview } from "../recipe/world-overview.ts";
export { lockColorsOf } from "../render/art/lock-colors.ts";
export * from "./editing.ts";
export * from "./graph-editing.ts";

export { overridesBetween, overridesGive, withOverrides } from "./link-settings.ts";
export { portableExport } from "./portable-export.ts";
export * from "./story/index.ts";
export { unpack } from "./unpack.ts";
export { changesBetween, editSetting, nestSetting, readSettings, renameSetting, withSetting } from "./yaml-edit.ts";

/** Loaded on demand, since only a dungeon of blocks needs it. */
export const loadStoreyPainter = async () => (await import("../formats/minecraft/picture.ts")).drawStoreys;
export { createFloor } from "../level/level.ts";
export { readShippedPng } from "../render/art/shipped-png.ts";
