import { ByteWriter, checkFileSize } from "../../core/byte-writer.ts";
import type { OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL } from "../../core/seal.ts";
import { allLayers, type Drawing } from "../../drawing/drawing.ts";
import { orientDrawing } from "../../drawing/stamp-orient.ts";
import type { Engine } from "../../render/export.ts";
import { PROJECT } from "./defaults.ts";
import { tilesetFilesOf } from "./for-unity.ts";
import { identifiers, idsFor } from "./names.ts";
import { entityWriter } from "./write-entities.ts";
import { fieldsFor } from "./write-fields.ts";
import { defineLayers, type FlatLayer, flatLayersOf } from "./write-layers.ts";
import { addLevel, addList, opened } from "./write-level.ts";
import { tileWriter } from "./write-tiles.ts";
import { tilesetsOf } from "./write-tilesets.ts";

/** Parsed, a project takes eight times its size in memory, so its limit is lower than that of other files. */
const MAX_LDTK_BYTES = 160 * 1024 * 1024;
/** The least that LDtk spends on each. */
const [TILE_BYTES, ENTITY_BYTES] = [56, 1000];

const CELLS_BETWEEN_LEVELS = 16;

export interface ProjectOptions {
  /** What the iids are derived from. */
  seed: string;
  levelNames: string[];
  /** The field that takes an object's name. */
  nameField: string;
  engine?: Engine;
}

const limitOf = (file: string) => ({
  file,
  bytes: MAX_LDTK_BYTES,
  advice: "it is too large for LDtk, so write .tmj or .tmx",
});

/** Refuses a project before any work is spent on it. `entities` counts those of a level, which have many fields. */
export function checkProjectSize(tiles: number, entities: number, file: string): void {
  checkFileSize(tiles * TILE_BYTES + entities * ENTITY_BYTES, limitOf(file));
}

function suitedToLdtk(drawing: Drawing, file: string): Drawing {
  const { orientation, tileWidth, tileHeight } = drawing;
  if (orientation !== "orthogonal" || tileWidth !== tileHeight)
    throw new InputError({
      file,
      message: `LDtk has only square, orthogonal cells; these are ${tileWidth}x${tileHeight} and ${orientation}`,
    });
  // This makes it finite, and its image layers objects.
  const needsIt = drawing.infinite || allLayers(drawing.layers).some(({ kind }) => kind === "image");
  return needsIt ? orientDrawing(drawing, { turn: 0, mirror: false }) : drawing;
}

/** A project with a level for each drawing. */
export async function writeProject(sources: Drawing[], path: string, options: ProjectOptions): Promise<OutputFile[]> {
  const drawings = sources.map((drawing) => suitedToLdtk(drawing, path));
  const grid = drawings[0]!.tileWidth;
  const ids = idsFor(options.seed);
  const tilesOf = tileWriter(grid);
  const layersByLevel: FlatLayer[][] = [];
  for (const drawing of drawings) {
    layersByLevel.push(await flatLayersOf(drawing, tilesOf));
    const count = layersByLevel.flat().reduce((sum, { tiles = [] }) => sum + tiles.length / 4, 0);
    checkProjectSize(count, 0, path);
  }
  // Godot's importer warns of a layer of tiles that has no tileset, even an empty one.
  const anySheet = layersByLevel.flat().find(({ sheet }) => sheet)?.sheet;
  for (const layer of layersByLevel.flat())
    if (layer.type === "Tiles" && !layer.sheet) Object.assign(layer, { sheet: anySheet, tiles: [] });
  const { tilesetBySheet, beside } = await tilesetsOf(layersByLevel.flat(), grid, ids, path);
  const layers = defineLayers(layersByLevel, grid, ids, tilesetBySheet);
  const entities = entityWriter(drawings, grid, ids, options.nameField);
  const fields = fieldsFor(
    drawings.map(({ properties }) => properties),
    ids,
  );
  const out = new ByteWriter(limitOf(path));
  const shared = { out, ids, layers, tilesetBySheet, beside, entities, fields };
  const nameOf = identifiers("Level");
  // Importers build all levels into one scene, so floors that lay on top of each other would collide with each other.
  const pitch = (Math.max(...drawings.map(({ width }) => width)) + CELLS_BETWEEN_LEVELS) * grid;
  const levels = drawings.map((_, index) => ({ index, uid: ids.nextUid(), worldX: index * pitch }));
  const project = {
    ...PROJECT,
    __header__: { ...PROJECT.__header__, seal: SEAL },
    defaultGridSize: grid,
    defaultEntityWidth: grid,
    defaultEntityHeight: grid,
    iid: ids.iidOf("project"),
    dummyWorldIid: ids.iidOf("world"),
    nextUid: ids.nextUid(),
    defs: {
      layers: layers.map(({ definition }) => definition),
      entities: entities.definitions,
      tilesets: [...tilesetBySheet.values()],
      enums: [],
      externalEnums: [],
      levelFields: fields.definitions,
    },
  };
  out.text(opened(project));
  addList(out, "levels", levels, ({ index, ...place }) =>
    addLevel(drawings[index]!, layersByLevel[index]!, nameOf(options.levelNames[index]!), { index, ...place }, shared),
  );
  out.text("}\n");
  const forUnity = options.engine === "unity" ? tilesetFilesOf(project.defs.tilesets, path) : [];
  return [{ path, bytes: out.finish() }, ...beside.files, ...forUnity];
}
