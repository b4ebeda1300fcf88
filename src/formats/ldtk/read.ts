import type { Files } from "../../core/files.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import {
  AUTO_LAYER,
  createObject,
  createObjectLayer,
  type Drawing,
  FLIP_X,
  FLIP_Y,
  INT_GRID,
  type Layer,
} from "../../drawing/drawing.ts";
import { roleOf } from "../../drawing/layer-roles.ts";
import { cellBudget, readImage, type Source } from "../../drawing/source.ts";
import { type PlacedTile, stackTiles } from "../../drawing/stack-tiles.ts";
import { type Project, readLevel } from "./project.ts";
import { entityReader } from "./read-entities.ts";
import { drawnRulesOf, valuesOfLayer } from "./read-rules.ts";
import { addCrop, addValues, type Sheet, Sheets } from "./read-tilesets.ts";
import type { LayerDefinition, LayerJson, LevelJson } from "./schema.ts";

/** Each layer has its own grid. The drawing takes that of the layer that says most about where one can walk. */
function cellSizeOf(layers: LayerJson[]): number | undefined {
  const grids = layers.filter((layer) => layer.__type === "IntGrid");
  const solid = grids.find((layer) => ["wall", "collision"].includes(roleOf(layer.__identifier) ?? ""));
  return (solid ?? grids.at(-1) ?? layers.at(-1))?.__gridSize;
}

export async function readLdtkLevel(project: Project, part: string | undefined, files: Files): Promise<Drawing> {
  const [level, source] = await readLevel(project, part, files);
  const cell = cellSizeOf(level.layerInstances) ?? project.json.defaultGridSize;
  const [width, height] = [Math.ceil(level.pxWid / cell), Math.ceil(level.pxHei / cell)];
  if (width > MAX_SIDE || height > MAX_SIDE)
    source.refuse(`this level is ${width}x${height} cells; the limit is ${MAX_SIDE} each way`);
  let lastId = 0;
  const nextId = () => ++lastId;
  const entities = entityReader(level, project.source, nextId);
  const drawing: Drawing = {
    orientation: "orthogonal",
    width,
    height,
    tileWidth: cell,
    tileHeight: cell,
    infinite: false,
    tilesets: [],
    layers: [],
    path: part === undefined ? project.source.file : `${project.source.file}#${part}`,
    background: level.__bgColor,
    properties: entities.readFields(level.fieldInstances, source),
  };
  const budget = cellBudget();
  const sheets = new Sheets(drawing, project, files);

  function sheetOf(uid: number | null | undefined, at: Source): Promise<Sheet | undefined> {
    const json = project.json.defs.tilesets.find((tileset) => tileset.uid === uid);
    return sheets.of(json?.uid ?? at.refuse("this layer has tiles, but its tileset is not in the project"));
  }

  async function layersOf(json: LayerJson, definition: LayerDefinition, at: Source): Promise<Layer[]> {
    const { __identifier: name, __type: type, __gridSize: grid } = json;
    if (type === "Entities") return [createObjectLayer(name, entities.objectsOf(json, at))];
    const stacking = { name, grid, nextId, spend: () => budget(drawing, at) };
    const numberByValue = addValues(drawing, name, Math.min(grid, cell), definition);
    const saved = [...json.autoLayerTiles, ...json.gridTiles];
    const sheet = saved.length ? await sheetOf(json.__tilesetDefUid, at) : undefined;
    const tiles = sheet ? saved : [];
    const layers: Layer[] = [];
    if (type === "IntGrid") {
      const size = Math.min(grid, cell);
      const values = valueTiles(json, numberByValue, size, at);
      // As in the editor, the colours show only where no tiles dress them.
      layers.push(
        ...stackTiles(values, drawing, { ...stacking, size, grid: size }).map((layer) => ({
          ...layer,
          class: INT_GRID,
          visible: tiles.length === 0,
        })),
      );
      if (tiles.length === 0) return layers;
    }
    const size = sheet?.size ?? grid;
    const placed = tiles.map(({ px, src, f, a }) => {
      const number =
        sheet!.numberAt(...src) ??
        at.refuse(`layer "${name}", pixel ${px}: its tile at ${src} is out of range of the tileset's image`);
      const [x, y] = [px[0] + definition.tilePivotX * (grid - size), px[1] + definition.tilePivotY * (grid - size)];
      return { x, y, alpha: a, number: (number | (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0)) >>> 0 };
    });
    const stack = stackTiles(placed, drawing, { ...stacking, size, name: layers.length ? `${name}_art` : name });
    return [...layers, ...stack.map((layer) => (type === "Tiles" ? layer : { ...layer, class: AUTO_LAYER }))];
  }

  drawing.layers.push(...(await backgroundOf(level, drawing, project.source, files, nextId)));
  for (const [index, json] of [...level.layerInstances.entries()].reverse()) {
    const at = source.at("layerInstances", index);
    const definition =
      project.json.defs.layers.find(({ uid }) => uid === json.layerDefUid) ??
      at.refuse(`layer "${json.__identifier}" is not defined in the project`);
    for (const layer of await layersOf(json, definition, at)) drawing.layers.push(dressed(layer, json, definition));
  }
  const rules = drawnRulesOf(project, level, drawing, sheets.byUid);
  return Object.assign(drawing, rules && { rules }, sheets.notes.length > 0 && { notes: sheets.notes });
}

function dressed(layer: Layer, json: LayerJson, { parallaxFactorX, parallaxFactorY }: LayerDefinition): Layer {
  const offset = {
    x: (layer.offset?.x ?? 0) + json.__pxTotalOffsetX,
    y: (layer.offset?.y ?? 0) + json.__pxTotalOffsetY,
  };
  const parallax = (parallaxFactorX !== 0 || parallaxFactorY !== 0) && {
    parallaxx: 1 - parallaxFactorX,
    parallaxy: 1 - parallaxFactorY,
  };
  return {
    ...layer,
    offset,
    visible: layer.visible && json.visible,
    opacity: layer.opacity * json.__opacity,
    extra: { ...layer.extra, ...parallax },
  };
}

/** A value on a grid coarser than the drawing's fills several cells. */
function* valueTiles(
  json: LayerJson,
  numberByValue: Map<number, number>,
  size: number,
  source: Source,
): Iterable<PlacedTile> {
  const { __identifier: name, __cWid: columns, __gridSize: grid, intGridCsv } = json;
  const count = columns * json.__cHei;
  if (intGridCsv && intGridCsv.length !== count)
    source.refuse(`layer "${name}": it holds ${intGridCsv.length} cells, but its size calls for ${count}`);
  for (const [cell, value] of valuesOfLayer(json)) {
    if (value === 0) continue;
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const number =
      numberByValue.get(value) ?? source.refuse(`layer "${name}", cell ${column},${row}: its value is not defined`);
    for (let y = Math.ceil((row * grid) / size) * size; y < (row + 1) * grid; y += size)
      for (let x = Math.ceil((column * grid) / size) * size; x < (column + 1) * grid; x += size)
        yield { x, y, number, alpha: 1 };
  }
}

/** A tile object, since an image layer can be neither cropped nor scaled. */
async function backgroundOf(
  { bgRelPath, __bgPos: place }: LevelJson,
  drawing: Drawing,
  project: Source,
  files: Files,
  nextId: () => number,
): Promise<Layer[]> {
  if (!bgRelPath || !place) return [];
  const [x, y, width, height] = place.cropRect.map(Math.round) as typeof place.cropRect;
  const image = await project.follow("image", () => readImage(project.resolve(bgRelPath), files, { width, height }));
  const size = { width: place.cropRect[2] * place.scale[0], height: place.cropRect[3] * place.scale[1] };
  const object = createObject(nextId(), "tile", {
    x: place.topLeftPx[0],
    y: place.topLeftPx[1] + size.height,
    ...size,
  });
  return [
    createObjectLayer("background", [
      { ...object, tile: addCrop(drawing, "background", image, { x, y, width, height }) },
    ]),
  ];
}
