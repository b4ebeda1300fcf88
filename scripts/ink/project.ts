// npx tsx scripts/ink/project.ts: writes examples/ink/ink.ldtk, whose rules paint with the tiles of ink.png.
import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "fast-png";
import { ENTITY, FIELD, LAYER_DEFINITION, PROJECT, TILESET } from "../../src/formats/ldtk/defaults.ts";
import { idsFor } from "../../src/formats/ldtk/names.ts";
import { ICONS } from "./icons.ts";

const SIDE = 32;
const COLUMNS = 16;
const FIRST_ICON = 48;
const [ROCK, WATER, MOSS, COLUMN, PLANKS] = [1, 2, 3, 4, 5];
const { nextUid, iidOf } = idsFor("ink");
const { width: pxWid, height: pxHei } = decode(readFileSync("examples/ink/ink.png"));
const iconOf = (name: string) => FIRST_ICON + Object.keys(ICONS).indexOf(name);

const tileset = {
  ...{ ...TILESET, identifier: "Ink", uid: nextUid(), relPath: "ink.png", pxWid, pxHei, customData: [] },
  ...{ __cWid: COLUMNS, __cHei: pxHei / SIDE, tileGridSize: SIDE, spacing: 0, padding: 0 },
};

const zeros = (keys: string) => Object.fromEntries(keys.split(" ").map((key) => [key, 0]));
const rule = (pattern: number[], tiles: number[], more: object = {}) => ({
  ...{ uid: nextUid(), active: true, size: Math.sqrt(pattern.length), pattern, tileRectsIds: tiles.map((id) => [id]) },
  ...{ alpha: 1, chance: 1, breakOnMatch: true, flipX: false, flipY: false, xModulo: 1, yModulo: 1, checker: "None" },
  ...{ tileMode: "Single", outOfBoundsValue: ROCK, invalidated: false },
  ...{ perlinActive: false, perlinScale: 0.2, perlinOctaves: 2 },
  ...zeros("xOffset yOffset tileXOffset tileYOffset pivotX pivotY perlinSeed"),
  ...zeros("tileRandomXMin tileRandomXMax tileRandomYMin tileRandomYMax"),
  ...more,
});
const group = (name: string, rules: object[], isOptional = false) => ({
  ...{ uid: nextUid(), name, active: true, isOptional, rules, usesWizard: false },
  ...{ requiredBiomeValues: [], biomeRequirementMode: 0 },
});

/** The layer is moved by half a tile, so a tile's corners are its own cell and those to the east and south. */
function cornerRules(value: number) {
  return Array.from({ length: 15 }, (_, index) => {
    const corners = index + 1;
    const [ne, se, sw, nw] = [0, 1, 2, 3].map((bit) => ((corners >> bit) & 1 ? value : -value));
    return rule([0, 0, 0, 0, nw!, ne!, 0, sw!, se!], [(value - 1) * COLUMNS + corners]);
  });
}

const layer = (identifier: string, type: string, more: object = {}) => ({
  ...{ ...LAYER_DEFINITION, __type: type, type, identifier, uid: nextUid(), gridSize: SIDE, displayOpacity: 1 },
  ...{ intGridValues: [], tilesetDefUid: type === "Entities" ? null : tileset.uid },
  ...more,
});
const values = { rock: "#C8B490", water: "#96C0C8", moss: "#CCD6A4", column: "#846C54", planks: "#BE9264" };
const terrain = layer("Terrain", "IntGrid", {
  intGridValues: Object.entries(values).map(([identifier, color], index) => ({
    ...{ value: index + 1, identifier, color, tile: null, groupUid: 0 },
  })),
  autoRuleGroups: [
    group("Built", [rule([COLUMN], [iconOf("column")]), rule([PLANKS], [iconOf("planks")])]),
    group("Growth", [rule([MOSS], [iconOf("tuft")], { chance: 0.15, alpha: 0.7 })]),
    group(
      "Grit",
      [rule([0, ROCK, 0, -ROCK, -1_000_001, -ROCK, 0, 0, 0], [iconOf("specks")], { chance: 0.4, alpha: 0.6 })],
      true,
    ),
  ],
});
const wash = layer("Wash", "AutoLayer", {
  ...{ autoSourceLayerDefUid: terrain.uid, pxOffsetX: SIDE / 2, pxOffsetY: SIDE / 2 },
  autoRuleGroups: [
    group("Rock", cornerRules(ROCK)),
    group("Water", cornerRules(WATER)),
    group("Moss", cornerRules(MOSS)),
    group("Paper", [rule([0], [0])]),
  ],
});

function field(identifier: string, __type: string) {
  const item = __type.replace(/Array<(.*)>/, "$1");
  return { ...FIELD, identifier, uid: nextUid(), __type, type: `F_${item}`, isArray: item !== __type, canBeNull: true };
}
const entity = (identifier: string, icon: string, fields: Record<string, string> = {}) => ({
  ...{ ...ENTITY, identifier, uid: nextUid(), width: SIDE, height: SIDE, color: "#342622", hollow: false },
  ...{ renderMode: "Tile", tilesetId: tileset.uid, uiTileRect: null },
  tileRect: {
    ...{ tilesetUid: tileset.uid, w: SIDE, h: SIDE },
    ...{ x: (iconOf(icon) % COLUMNS) * SIDE, y: Math.floor(iconOf(icon) / COLUMNS) * SIDE },
  },
  fieldDefs: Object.entries(fields).map(([name, type]) => field(name, type)),
});
const holds = { contents: "Array<String>" };
const entities = [
  entity("Player", "start", { facing: "String" }),
  entity("Exit", "goal"),
  entity("Stairs", "stairs"),
  entity("Door", "door", { key: "String", count: "Int", switch: "String", opensFrom: "String", oneWay: "String" }),
  entity("Key", "key", holds),
  entity("Lever", "gem", { ...holds, switch: "String", opens: "Array<EntityRef>" }),
  entity("Chest", "chest", { ...holds, tier: "Int" }),
  entity("Monster", "monster", { ...holds, variant: "String", tier: "Int" }),
  entity("Trap", "trap", { variant: "String" }),
  entity("Lamp", "lamp"),
  entity("Prop", "prop", { ...holds, variant: "String", solid: "Bool" }),
];

const layers = [layer("Entities", "Entities"), terrain, wash];
const project = {
  ...{ ...PROJECT, iid: iidOf("project"), dummyWorldIid: iidOf("world"), nextUid: nextUid() },
  ...{ defaultGridSize: SIDE, defaultEntityWidth: SIDE, defaultEntityHeight: SIDE, defaultLevelBgColor: values.rock },
  defs: { layers, entities, tilesets: [tileset], enums: [], externalEnums: [], levelFields: [] },
  levels: [],
};
writeFileSync("examples/ink/ink.ldtk", `${JSON.stringify(project)}\n`);
