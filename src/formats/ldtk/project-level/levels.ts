// A level of ours as levels of a designer's project, one for each floor.
import { basename, extname } from "pathe";
import { z } from "zod";
import type { Art } from "../../../content/art.ts";
import { own } from "../../../content/stand-ins.ts";
import { bytesOf, type OutputFile } from "../../../core/files.ts";
import { InputError } from "../../../core/input-error.ts";
import { SEAL, seal } from "../../../core/seal.ts";
import { valuesOf } from "../../../drawing/drawing.ts";
import { aboutFloor } from "../../../drawing/level-objects.ts";
import type { Level } from "../../../level/level.ts";
import { groundSpansOf, ownLegendOf } from "../cell-grids.ts";
import { LEVEL } from "../defaults.ts";
import { definitionsOf, type LayerDef, tilesetOf } from "../definitions.ts";
import { fieldInstance } from "../field-values.ts";
import { identifierFor, idsFor } from "../names.ts";
import type { Project } from "../project.ts";
import { listOf } from "../schema.ts";
import { checkProjectSize } from "../write.ts";
import { contentsOf, type PlacedEntities } from "./contents.ts";
import { checkEntities, entitiesOf } from "./entities.ts";
import { ProjectLayers } from "./layers.ts";
import type { LevelRecord } from "./record.ts";

const worldSchema = z.object({
  identifier: z.string().optional(),
  iid: z.string().default(""),
  dummyWorldIid: z.string().optional(),
  worldLayout: z.string().nullish(),
  worldGridWidth: z.int().min(1).nullish(),
  worldGridHeight: z.int().min(1).nullish(),
  levels: listOf(
    z.object({ worldX: z.number().default(0), pxWid: z.number().default(0), pxHei: z.number().default(0) }),
  ),
});
const headSchema = worldSchema.extend({
  nextUid: z.int(),
  identifierStyle: z.string().default("Capitalize"),
  worlds: listOf(worldSchema),
  flags: listOf(z.string()),
});

const USUAL_GAP = 256;
/** What the editor leaves between the levels of a linear world, whose places it does not save. */
const LINEAR_GAP = 32;

export interface NewLevel {
  /** Everything but its layers. */
  head: Record<string, unknown> & { identifier: string };
  /** The JSON of each layer. */
  layers: string[];
}

/** A level's text, with more keys before its own. */
export const textOfLevel = ({ head, layers }: NewLevel, first: object = {}): string =>
  withLists({ ...first, ...head }, { layerInstances: layers });

/** JSON with more keys, whose lists are JSON already. */
export function withLists(values: object, lists: Record<string, string[]>): string {
  const members = Object.entries(lists).map(([key, items]) => `"${key}":[${items.join(",\n")}]`);
  return `${JSON.stringify(values).slice(0, -1)},\n${members.join(",\n")}}`;
}

function iidsOf({ source: { recipeHash, seed, floor = 0 }, floors }: Level, index: number) {
  const { outdoors, width, height } = floors[index] ?? {};
  const region = outdoors?.isRegion ? ` ${outdoors.origin?.x},${outdoors.origin?.y},${width},${height}` : "";
  return idsFor(`${recipeHash} ${seed} ${floor} ${index}${region}`).iidOf;
}

/** It is the same whenever one recipe makes one seed, or the same floor or region of it. */
export const firstIidOf = (level: Level): string => iidsOf(level, 0)("level");

/** `Mines_7`, or `Mines_7_floor_2`, in the project's style and apart from the names that are `taken`. */
function namesOf({ source, floors }: Level, style: string, taken: string[]): string[] {
  const stem = identifierFor(
    `${basename(source.recipe, extname(source.recipe)) || "level"} ${source.seed}`,
    "level",
  ).slice(0, 60);
  const styled = (name: string) =>
    style === "Uppercase"
      ? name.toUpperCase()
      : style === "Lowercase"
        ? name.toLowerCase()
        : name[0]!.toUpperCase() + name.slice(1);
  const used = new Set(taken.map((name) => name.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const names = floors.map((_, index) =>
      styled(stem + (copy > 1 ? `_${copy}` : "") + (floors.length > 1 ? `_floor_${index + 1}` : "")),
    );
    if (names.every((name) => !used.has(name.toLowerCase()))) return names;
  }
}

/** The levels go east of those that `project` has, touching none. `taken` are names that they must not have. */
export function levelsFor(level: Level, art: Art, project: Project, recordPath: string, taken: string[] = []) {
  const [theme, cell, { file }] = [art.theme!.ldtk!, art.theme!.tileWidth, project.source];
  if (level.floors.length === 0) throw new InputError({ file, message: "this level has no floors of cells" });
  checkProjectSize(
    level.floors.reduce((sum, { cells }) => sum + cells.length, 0),
    0,
    file,
  );
  const definitions = definitionsOf(project);
  const root = project.source.parse(headSchema, project.whole);
  const worldIndex = Math.max(
    root.worlds.length ? 0 : -1,
    root.worlds.findIndex(({ identifier }) => identifier === theme.world),
  );
  const world = root.worlds[worldIndex] ?? root;
  const worldIid = world.dummyWorldIid ?? world.iid;
  const [stepX, stepY] = [world.worldGridWidth ?? USUAL_GAP, world.worldGridHeight ?? USUAL_GAP];
  const inSteps = (pixels: number, step: number) => Math.ceil(pixels / step) * step;
  let east = world.levels.reduce((most, { worldX, pxWid }) => Math.max(most, worldX + pxWid), -stepX);
  const isVertical = world.worldLayout === "LinearVertical";
  const lengthOf = (each: { pxWid: number; pxHei: number }) => (isVertical ? each.pxHei : each.pxWid) + LINEAR_GAP;
  let along = world.levels.reduce((sum, each) => sum + lengthOf(each), 0);
  const placed: PlacedEntities[] = [];

  const named = [...Object.values(theme.cells), ...Object.values(theme.kinds).flatMap(Object.values)];
  const grids = definitions.layers.filter(({ uid }) => named.some((values) => values[uid]));
  const record: LevelRecord = { cell, layers: grids.map(({ uid }) => uid), names: theme.names, floors: [] };
  const entries: Parameters<typeof checkEntities>[0] = [];
  let tileCount = 0;

  function levelOf(identifier: string, index: number): NewLevel {
    const floor = level.floors[index]!;
    const { width, height } = floor;
    // A level of a GridVania world fills whole squares of the world's grid.
    const isOnGrid = world.worldLayout === "GridVania";
    const [pxWid, pxHei] = isOnGrid
      ? [inSteps(width * cell, stepX), inSteps(height * cell, stepY)]
      : [width * cell, height * cell];
    const corner = world.worldLayout?.startsWith("Linear") ? undefined : { x: inSteps(east, stepX) + stepX, y: 0 };
    east = (corner?.x ?? 0) + pxWid;
    const [uid, iidOf] = [root.nextUid + index, iidsOf(level, index)];
    const levelIid = iidOf("level");
    const layers = new ProjectLayers(
      level,
      index,
      art,
      { width: Math.ceil(pxWid / cell), height: Math.ceil(pxHei / cell) },
      definitions,
    );
    const entities = entitiesOf(level, index, { theme, definitions, cell, corner, iidOf, levelIid, worldIid });
    for (const entry of entities.entries) entries.push(entry);
    const inWorld = corner ?? (isVertical ? { x: 0, y: along } : { x: along, y: 0 });
    along += lengthOf({ pxWid, pxHei });
    for (const [layer, own] of entities.byLayer)
      placed.push({ iids: { worldIid, levelIid, layerIid: iidOf(`layer ${layer}`) }, corner: inWorld, entities: own });
    const objects = entities.entries.map((entry) => entry.record);
    record.floors.push({
      level: levelIid,
      about: valuesOf(aboutFloor(level, index, { legend: ownLegendOf(floor) })),
      ground: groundSpansOf(floor),
      ...layers.meaningsOf(grids),
      objects,
    });

    function layerText(layer: LayerDef): string {
      const [tileset, size] = [tilesetOf(definitions, layer), layers.sizeOf(layer)];
      const [autoLayerTiles, gridTiles] = [layers.autoTilesOf(layer), layers.laidTilesOf(layer)];
      tileCount += autoLayerTiles.length + gridTiles.length;
      checkProjectSize(tileCount, 0, file);
      const head = {
        ...{ __identifier: layer.identifier, __type: layer.__type, __cWid: size.width, __cHei: size.height },
        ...{ __gridSize: layer.gridSize, __opacity: layer.displayOpacity },
        ...{ __pxTotalOffsetX: layer.pxOffsetX, __pxTotalOffsetY: layer.pxOffsetY },
        ...{ __tilesetDefUid: tileset?.uid ?? null, __tilesetRelPath: tileset?.relPath ?? null },
        ...{ iid: iidOf(`layer ${layer.uid}`), levelId: uid, layerDefUid: layer.uid, pxOffsetX: 0, pxOffsetY: 0 },
        ...{ visible: true, seed: layers.painter.seedOf(layer.uid), overrideTilesetUid: null },
        optionalRules: theme.optional.filter((group) => layer.autoRuleGroups.some((each) => each.uid === group)),
      };
      const entityInstances = (entities.byLayer.get(layer.uid) ?? []).map((entity) => JSON.stringify(entity));
      return withLists(head, { intGridCsv: [layers.intGridOf(layer)], autoLayerTiles, gridTiles, entityInstances });
    }

    const head = {
      ...{ identifier, iid: levelIid, uid, ...LEVEL, worldX: corner?.x ?? -1, worldY: corner?.y ?? -1, worldDepth: 0 },
      ...{ pxWid, pxHei, __bgColor: project.json.defaultLevelBgColor, bgColor: null },
      fieldInstances: definitions.levelFields.map((field) => fieldInstance(field, own(theme.fields, field.identifier))),
    };
    return { head, layers: definitions.layers.map(layerText) };
  }

  const levels = namesOf(level, root.identifierStyle, [
    ...taken,
    ...project.levels.map(({ json }) => json.identifier),
  ]).map(levelOf);
  const recordFile: OutputFile = {
    path: recordPath,
    bytes: seal(bytesOf(`${JSON.stringify({ seal: SEAL, ...record })}\n`)),
    notes: checkEntities(entries, theme, recordPath),
  };
  const contents = contentsOf(placed, definitions, root.flags);
  return { levels, contents, recordFile, worldIndex, nextUid: root.nextUid + levels.length };
}
