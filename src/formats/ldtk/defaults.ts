// The keys that LDtk requires and that mean nothing to us, set as the editor sets them in a new project. Importers read
// keys that the schema calls optional, since the editor always writes them, so those are here as null.

const all = (keys: string, value: unknown = false) => Object.fromEntries(keys.split(/\s+/).map((key) => [key, value]));

export const PROJECT = {
  __header__: { fileType: "LDtk Project JSON", app: "LDtk", appVersion: "1.5.3" },
  jsonVersion: "1.5.3",
  appBuildId: 473703,
  identifierStyle: "Free",
  worldLayout: "Free",
  bgColor: "#40465B",
  defaultLevelBgColor: "#000000",
  imageExportMode: "None",
  levelNamePattern: "Level_%idx",
  backupLimit: 10,
  exportLevelBg: true,
  flags: ["UseMultilinesType"],
  ...all("worldGridWidth worldGridHeight defaultLevelWidth defaultLevelHeight", 256),
  ...all("defaultPivotX defaultPivotY", 0),
  ...all("minifyJson externalLevels exportTiled simplifiedExport backupOnSave"),
  ...all("toc customCommands worlds", []),
  ...all("pngFilePattern backupRelPath tutorialDesc", null),
};

export const LEVEL = {
  __smartColor: "#737373",
  useAutoIdentifier: false,
  __neighbours: [],
  ...all("worldX worldY", 0),
  ...all("bgPivotX bgPivotY", 0.5),
  ...all("bgRelPath bgPos __bgPos externalRelPath", null),
};

export const LAYER_DEFINITION = {
  inactiveOpacity: 1,
  ...all("guideGridWid guideGridHei pxOffsetX pxOffsetY parallaxFactorX parallaxFactorY tilePivotX tilePivotY", 0),
  ...all("hideInList hideFieldsWhenInactive useAsyncRender"),
  ...all("canSelectWhenInactive renderInWorldView parallaxScaling", true),
  ...all("requiredTags excludedTags uiFilterTags intGridValuesGroups autoRuleGroups", []),
  ...all("doc uiColor autoSourceLayerDefUid biomeFieldUid autoTilesKilledByOtherLayerUid", null),
};

export const LAYER = { seed: 0, ...all("optionalRules autoLayerTiles", []) };

export const TILESET = {
  ...all("embedAtlas tagsSourceEnumUid cachedPixelData", null),
  ...all("tags enumTags savedSelections", []),
};

export const ENTITY = {
  renderMode: "Rectangle",
  tileRenderMode: "FitInside",
  limitScope: "PerLevel",
  limitBehavior: "MoveLastOne",
  fillOpacity: 0.08,
  ...all("tileOpacity lineOpacity", 1),
  ...all("maxCount pivotX pivotY", 0),
  ...all("exportToToc keepAspectRatio"),
  ...all("allowOutOfBounds resizableX resizableY showName hollow", true),
  ...all("tags nineSliceBorders", []),
  ...all("doc tilesetId tileRect uiTileRect minWidth maxWidth minHeight maxHeight", null),
};

export const FIELD = {
  editorDisplayMode: "Hidden",
  editorDisplayScale: 1,
  editorDisplayPos: "Above",
  editorLinkStyle: "StraightArrow",
  allowedRefs: "Any",
  allowedRefTags: [],
  ...all("isArray editorAlwaysShow useForSmartColor exportToToc searchable symmetricalRef autoChainRef"),
  ...all("editorShowInWorld editorCutLongValues allowOutOfLevelRef", true),
  ...all("doc min max regex acceptFileTypes defaultOverride arrayMinLength arrayMaxLength textLanguageMode", null),
  ...all("editorDisplayColor editorTextPrefix editorTextSuffix allowedRefsEntityUid tilesetUid", null),
};
