// The auto layers of a project as rules that can be run.
import type { Size } from "../../core/geometry.ts";
import {
  type Choice,
  type DrawnRules,
  OUTSIDE,
  type Rule,
  type RuleLayer,
  type RuleSet,
} from "../../drawing/rules/rule-set.ts";
import { PATTERN_REACH } from "../../drawing/rules/run-rules.ts";
import {
  type Definitions,
  definitionsOf,
  type GroupDef,
  type LayerDef,
  type RuleDef,
  valuesIn,
} from "./definitions.ts";
import type { Project } from "./project.ts";
import { columnsOf, placeOfTile, type Sheet } from "./read-tilesets.ts";
import type { LayerJson, LevelJson } from "./schema.ts";

type TilesetDef = Definitions["tilesets"][number];

/** What a level decides about its rules. */
export interface Switches {
  /** The uids of the optional groups that are on. */
  optional: number[];
  /** The value of a field of the level, by the uid of its definition. */
  fieldOf(uid: number): unknown;
}

function isOn(group: GroupDef, { biomeFieldUid }: LayerDef, { optional, fieldOf }: Switches): boolean {
  const { active, isOptional, requiredBiomeValues: required, biomeRequirementMode: mode } = group;
  if (!active || required.length === 0 || typeof biomeFieldUid !== "number")
    return (active && !isOptional) || optional.includes(group.uid);
  const biomes = [fieldOf(biomeFieldUid)].flat();
  return required[mode === 0 ? "some" : "every"]((biome) => biomes.includes(biome));
}

function choicesOf(json: RuleDef, layer: LayerDef, tileset: TilesetDef): Choice[] {
  const isStamp = json.tileMode === "Stamp";
  const lists = json.tileIds ? (isStamp ? [json.tileIds] : json.tileIds.map((id) => [id])) : json.tileRectsIds;
  const { tileXOffset, tileYOffset, tileRandomXMin, tileRandomXMax, tileRandomYMin, tileRandomYMax } = json;
  const moves = tileXOffset || tileYOffset || tileRandomXMin || tileRandomXMax || tileRandomYMin || tileRandomYMax;
  const columns = columnsOf(tileset);
  const spread = (places: number[], pivot: number, layerPivot: number) => {
    const [first, last] = [Math.min(...places), Math.max(...places)];
    return places.map((place) =>
      isStamp ? Math.trunc((place - first - pivot * (last - first) + layerPivot) * layer.gridSize) : 0,
    );
  };
  return lists
    .filter((ids) => ids.length > 0)
    .map((ids) => {
      const [across, down] = [ids.map((id) => id % columns), ids.map((id) => Math.floor(id / columns))];
      const [xs, ys] = [spread(across, json.pivotX, layer.tilePivotX), spread(down, json.pivotY, layer.tilePivotY)];
      return {
        tiles: ids.map((id, index) => ({ id, x: xs[index]!, y: ys[index]! })),
        hides: !moves && json.alpha >= 1 && ids.some((id) => tileset.cachedPixelData?.opaqueTiles?.[id] === "1"),
      };
    });
}

function ruleOf(json: RuleDef, rank: number, choices: Choice[]): Rule {
  const { size, pattern, flipX, flipY } = json;
  const radius = size >> 1;
  const checks = pattern.map((wanted, at) => ({ x: (at % size) - radius, y: Math.floor(at / size) - radius, wanted }));
  const allowed = (flipX ? 1 : 0) | (flipY ? 2 : 0);
  return {
    uid: json.uid,
    rank,
    middle: pattern[pattern.length >> 1]!,
    around: checks.filter(({ x, y, wanted }) => wanted !== 0 && (x !== 0 || y !== 0)),
    outside: json.outOfBoundsValue ?? OUTSIDE,
    flips: [0, 1, 2, 3].filter((flips) => (flips & allowed) === flips),
    chance: json.chance,
    ...(json.perlinActive && {
      noise: { seed: json.perlinSeed, scale: json.perlinScale, octaves: json.perlinOctaves },
    }),
    every: { x: json.xModulo, y: json.yModulo },
    phase: { x: json.xOffset, y: json.yOffset },
    checker: json.checker,
    breaks: json.breakOnMatch,
    choices,
    alpha: json.alpha,
    shift: { x: json.tileXOffset, y: json.tileYOffset },
    least: { x: json.tileRandomXMin, y: json.tileRandomYMin },
    most: { x: json.tileRandomXMax, y: json.tileRandomYMax },
  };
}

function layerOf(layer: LayerDef, source: LayerDef, rules: Rule[], tileSize: number): Omit<RuleLayer, "numberById"> {
  const { gridSize: grid, pxOffsetX, pxOffsetY } = layer;
  const farthest = (points: { x: number; y: number }[]) =>
    points.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const thrown = rules.map(
    ({ choices, shift, least, most }) =>
      farthest(choices.flatMap(({ tiles }) => tiles)) + farthest([shift]) + farthest([least, most]),
  );
  const offset = { x: pxOffsetX, y: pxOffsetY };
  return {
    uid: layer.uid,
    name: layer.identifier,
    grid,
    source: source.uid,
    killedBy: layer.autoTilesKilledByOtherLayerUid ?? undefined,
    groupByValue: Object.fromEntries(valuesIn(source).map(({ value, groupUid }) => [value, groupUid])),
    rules,
    tileSize,
    inset: { x: layer.tilePivotX * (grid - tileSize), y: layer.tilePivotY * (grid - tileSize) },
    offset,
    opacity: layer.displayOpacity,
    reach: Math.max(0, ...thrown) + farthest([offset]) + tileSize + (PATTERN_REACH + 1) * grid,
  };
}

/** Undefined for a layer that has no rules, or no IntGrid for them to read. Without a `sheet`, its tiles are not seen. */
export function ruleLayerOf(
  definitions: Definitions,
  layer: LayerDef,
  tileset: TilesetDef,
  sheet: Sheet | undefined,
  switches: Switches,
): RuleLayer | undefined {
  const sourceUid = layer.__type === "IntGrid" ? layer.uid : layer.autoSourceLayerDefUid;
  const source = definitions.layers.find(({ uid }) => uid === sourceUid);
  const all = layer.autoRuleGroups.flatMap((group) => group.rules.map((json) => ({ json, group })));
  if (!source || all.length === 0) return undefined;
  const rules = all
    .flatMap(({ json, group }, rank) =>
      json.active && isOn(group, layer, switches) ? ruleOf(json, rank, choicesOf(json, layer, tileset)) : [],
    )
    .filter(({ choices }) => choices.length > 0);
  const numberById: Record<number, number> = {};
  for (const { id } of rules.flatMap(({ choices }) => choices.flatMap(({ tiles }) => tiles))) {
    const number = sheet?.numberAt(...placeOfTile(tileset, id));
    if (number) numberById[id] = number;
  }
  return { ...layerOf(layer, source, rules, tileset.tileGridSize), numberById };
}

/** An IntGrid in flat colours. `numberByValue` gives the tile of each. */
export function plainLayerOf(layer: LayerDef, numberByValue: Map<number, number>): RuleLayer {
  const still = { x: 0, y: 0 };
  const rules = [...numberByValue.keys()].map(
    (value, rank): Rule => ({
      ...{ uid: 0, rank, middle: value, around: [], outside: OUTSIDE, flips: [0], chance: 1, alpha: 1, breaks: true },
      ...{ every: { x: 1, y: 1 }, phase: still, checker: "None", shift: still, least: still, most: still },
      choices: [{ tiles: [{ ...still, id: value }], hides: true }],
    }),
  );
  const numberById = Object.fromEntries(numberByValue);
  return { ...layerOf(layer, layer, rules, layer.gridSize), killedBy: undefined, numberById, isPlain: true };
}

export function ruleSetOf(project: Project, layers: RuleLayer[]): RuleSet {
  const order = definitionsOf(project).layers.map(({ identifier }) => identifier);
  return { project: project.json.iid ?? project.source.file, order: order.reverse(), layers };
}

/** The rules that painted a level, so that it can be painted again among other neighbours. `size` is in cells. */
export function drawnRulesOf(
  project: Project,
  level: LevelJson,
  size: Size & { tileWidth: number },
  sheetByUid: Map<number, Sheet | undefined>,
): DrawnRules | undefined {
  const painted = level.layerInstances.filter(({ autoLayerTiles, visible }) => visible && autoLayerTiles.length > 0);
  if (painted.length === 0) return undefined;
  const definitions = definitionsOf(project);
  const fieldOf = (uid: number) => level.fieldInstances.find(({ defUid }) => defUid === uid)?.__value;
  const all = painted.toReversed().flatMap(({ layerDefUid, __tilesetDefUid, optionalRules: optional }) => {
    const layer = definitions.layers.find(({ uid }) => uid === layerDefUid)!;
    const tileset = definitions.tilesets.find(({ uid }) => uid === __tilesetDefUid)!;
    const sheet = sheetByUid.get(tileset.uid);
    return (sheet && ruleLayerOf(definitions, layer, tileset, sheet, { optional, fieldOf })) ?? [];
  });
  const killers = all.map(({ killedBy }) => killedBy);
  const grids = level.layerInstances
    .filter(({ __type, layerDefUid }) => __type === "IntGrid" || killers.includes(layerDefUid))
    .filter(({ __gridSize }) => size.tileWidth % __gridSize === 0)
    .map((json) => gridOf(json, size, size.tileWidth / json.__gridSize));
  // A layer that is coarser than the cells would not line up with its neighbours', so it stays as it was saved.
  const layers = all.filter(({ source, grid }) =>
    grids.some(({ uid, split }) => uid === source && split * grid === size.tileWidth),
  );
  return layers.length ? { ...ruleSetOf(project, layers), grids } : undefined;
}

function gridOf(json: LayerJson, size: Size, split: number): DrawnRules["grids"][number] {
  const [width, height] = [size.width * split, size.height * split];
  const values = new Uint16Array(width * height);
  const set = (column: number, row: number, value: number) => {
    if (column < width && row < height) values[row * width + column] = value;
  };
  for (const [cell, value] of valuesOfLayer(json)) set(cell % json.__cWid, Math.floor(cell / json.__cWid), value);
  for (const { px } of json.gridTiles) set(px[0] / json.__gridSize, px[1] / json.__gridSize, 1);
  return { uid: json.layerDefUid, split, values };
}

/** The cells of an IntGrid with their values, in either of the forms that LDtk has written. */
export const valuesOfLayer = ({ intGridCsv, intGrid }: LayerJson): Iterable<readonly [cell: number, value: number]> =>
  (intGridCsv as number[] | undefined)?.entries() ?? (intGrid ?? []).map(({ coordId, v }) => [coordId, v + 1] as const);
