import { bytesOf, type OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL } from "../../core/seal.ts";
import { allLayers, type Drawing } from "../../drawing/drawing.ts";
import { orientDrawing } from "../../drawing/stamp-orient.ts";
import { PROJECT } from "./defaults.ts";
import { identifiers, idsFor } from "./names.ts";
import { entityWriter } from "./write-entities.ts";
import { fieldsFor } from "./write-fields.ts";
import { defineLayers, type FlatLayer, flatLayersOf } from "./write-layers.ts";
import { levelJson, withList } from "./write-level.ts";
import { tileWriter } from "./write-tiles.ts";
import { tilesetsOf } from "./write-tilesets.ts";

/** LDtk spends some sixty bytes on each. */
const MAX_LDTK_TILES = 4_000_000;

export interface ProjectOptions {
  /** What the iids are derived from. */
  seed: string;
  levelNames: string[];
  /** The field that takes an object's name. */
  nameField: string;
}

export function checkTileCount(count: number, file: string): void {
  if (count > MAX_LDTK_TILES)
    throw new InputError({
      file,
      message: `this is too large for LDtk: the limit is ${MAX_LDTK_TILES} tiles; write .tmj or .tmx`,
    });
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
    checkTileCount(count, path);
  }
  const { tilesetBySheet, beside } = await tilesetsOf(layersByLevel.flat(), grid, ids, path);
  const layers = defineLayers(layersByLevel, grid, ids, tilesetBySheet);
  const entities = entityWriter(drawings, grid, ids, options.nameField);
  const fields = fieldsFor(
    drawings.map(({ properties }) => properties),
    ids,
  );
  const shared = { ids, layers, tilesetBySheet, beside, entities, fields };
  const nameOf = identifiers("Level");
  const levels = drawings.map((drawing, index) =>
    levelJson(drawing, layersByLevel[index]!, nameOf(options.levelNames[index]!), index, shared),
  );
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
  return [{ path, bytes: bytesOf(`${withList(project, "levels", levels)}\n`) }, ...beside.files];
}
