import type { Drawing } from "../../drawing/drawing.ts";
import { LAYER, LEVEL } from "./defaults.ts";
import type { Ids } from "./names.ts";
import type { entityWriter } from "./write-entities.ts";
import type { fieldsFor, Links } from "./write-fields.ts";
import type { defineLayers, FlatLayer } from "./write-layers.ts";
import { tileLines, type tilesetsOf } from "./write-tilesets.ts";

/** What the project defines for all its levels. */
interface Shared extends Awaited<ReturnType<typeof tilesetsOf>> {
  ids: Ids;
  layers: ReturnType<typeof defineLayers>;
  entities: ReturnType<typeof entityWriter>;
  fields: ReturnType<typeof fieldsFor>;
}

/** JSON with one more key, whose list is already JSON: millions of tiles are too many to hold as objects. */
export const withList = (values: object, key: string, items: string[]) =>
  `${JSON.stringify(values).slice(0, -1)},\n"${key}":[${items.join(",\n")}]}`;

export function levelJson(
  drawing: Drawing,
  layers: FlatLayer[],
  identifier: string,
  index: number,
  shared: Shared,
): string {
  const { ids, tilesetBySheet, entities } = shared;
  const { width, height, tileWidth: grid } = drawing;
  const [uid, levelIid, worldIid] = [ids.nextUid(), ids.iidOf(`level ${index}`), ids.iidOf("world")];
  const layerIidOf = (key: string) => ids.iidOf(`layer ${index} ${key}`);
  const keyByObject = new Map(
    layers.flatMap(({ key, objects }) => objects?.objects.map(({ id }) => [id, key] as const) ?? []),
  );
  const links: Links = {
    pathOfFile: shared.beside.pathOfFile,
    referenceTo: (id) =>
      keyByObject.has(id)
        ? {
            entityIid: ids.iidOf(`entity ${index} ${id}`),
            layerIid: layerIidOf(keyByObject.get(id)!),
            levelIid,
            worldIid,
          }
        : null,
  };

  function layerJson({ first, definition }: Shared["layers"][number]): string {
    const { key, type, opacity } = first;
    const {
      sheet,
      tiles,
      grid: values,
      objects,
      offset,
      visible,
    } = layers.find((each) => each.key === key) ?? { ...first, tiles: [], grid: undefined, objects: undefined };
    const tileset = sheet && tilesetBySheet.get(sheet);
    const [x, y] = [Math.round(offset.x), Math.round(offset.y)];
    const instance = {
      __identifier: definition.identifier,
      __type: type,
      __cWid: width,
      __cHei: height,
      __gridSize: grid,
      __opacity: opacity,
      __pxTotalOffsetX: x,
      __pxTotalOffsetY: y,
      pxOffsetX: x,
      pxOffsetY: y,
      __tilesetDefUid: tileset?.uid ?? null,
      __tilesetRelPath: tileset?.relPath ?? null,
      ...LAYER,
      overrideTilesetUid: tileset && tileset.uid !== definition.tilesetDefUid ? tileset.uid : null,
      iid: layerIidOf(key),
      levelId: uid,
      layerDefUid: definition.uid,
      visible,
      intGridCsv: values?.cells ?? (type === "IntGrid" ? new Array(width * height).fill(0) : []),
      entityInstances: objects ? entities.instancesOf(objects, links) : [],
    };
    return withList(instance, "gridTiles", tileset ? tileLines(tiles!, sheet, tileset.__cWid, grid, width) : []);
  }

  const bgColor = `#${drawing.background?.slice(-6) ?? "000000"}`;
  const size = { pxWid: Math.max(1, width) * grid, pxHei: Math.max(1, height) * grid };
  const head = {
    identifier,
    iid: levelIid,
    uid,
    worldDepth: 0 - index,
    ...size,
    __bgColor: bgColor,
    bgColor,
    ...LEVEL,
  };
  const fieldInstances = shared.fields.instancesOf(drawing.properties, links);
  return withList({ ...head, fieldInstances }, "layerInstances", shared.layers.map(layerJson));
}
