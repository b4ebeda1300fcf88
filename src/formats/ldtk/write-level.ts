import type { ByteWriter } from "../../core/byte-writer.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { LAYER, LEVEL } from "./defaults.ts";
import type { Ids } from "./names.ts";
import type { entityWriter } from "./write-entities.ts";
import type { fieldsFor, Links } from "./write-fields.ts";
import type { defineLayers, FlatLayer } from "./write-layers.ts";
import { tileLines, type tilesetsOf } from "./write-tilesets.ts";

/** What the project defines for all its levels. */
interface Shared extends Awaited<ReturnType<typeof tilesetsOf>> {
  out: ByteWriter;
  ids: Ids;
  layers: ReturnType<typeof defineLayers>;
  entities: ReturnType<typeof entityWriter>;
  fields: ReturnType<typeof fieldsFor>;
}

/** An object that is left open, for its long lists: millions of tiles are too many to hold as objects or as text. */
export const opened = (values: object): string => JSON.stringify(values).slice(0, -1);

/** Adds a key to an open object, with a line for each item of its list. */
export function addList<Item>(out: ByteWriter, key: string, items: Iterable<Item>, add: (item: Item) => void): void {
  let separator = "";
  out.text(`,\n"${key}":[`);
  for (const item of items) {
    out.text(separator);
    add(item);
    separator = ",\n";
  }
  out.text("]");
}

export function addLevel(
  drawing: Drawing,
  layers: FlatLayer[],
  identifier: string,
  { index, uid, worldX }: { index: number; uid: number; worldX: number },
  shared: Shared,
): void {
  const { out, ids, tilesetBySheet, entities } = shared;
  const { width, height, tileWidth: grid } = drawing;
  const [levelIid, worldIid] = [ids.iidOf(`level ${index}`), ids.iidOf("world")];
  const iidByKey = new Map(shared.layers.map(({ first: { key } }) => [key, ids.iidOf(`layer ${index} ${key}`)]));
  const layerIidOf = (key: string) => iidByKey.get(key)!;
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

  function addLayer({ first, definition }: Shared["layers"][number]): void {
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
    };
    out.text(opened(instance));
    addList(out, "entityInstances", objects?.objects ?? [], (object) =>
      out.json(entities.instanceOf(object, links, worldX), 0),
    );
    const lines = tileset ? tileLines(tiles!, sheet, tileset.__cWid, grid, width) : [];
    addList(out, "gridTiles", lines, (line) => out.text(line));
    out.text("}");
  }

  const bgColor = `#${drawing.background?.slice(-6) ?? "000000"}`;
  const size = { pxWid: Math.max(1, width) * grid, pxHei: Math.max(1, height) * grid };
  const head = {
    identifier,
    iid: levelIid,
    uid,
    worldDepth: 0,
    ...size,
    __bgColor: bgColor,
    bgColor,
    ...LEVEL,
    worldX,
  };
  const fieldInstances = shared.fields.instancesOf(drawing.properties, links);
  out.text(opened({ ...head, fieldInstances }));
  addList(out, "layerInstances", shared.layers, addLayer);
  out.text("}");
}
