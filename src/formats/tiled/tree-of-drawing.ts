// A drawing in the shape of Tiled's JSON.
import { SHIPPED } from "../../core/files.ts";
import {
  allLayers,
  type Drawing,
  highestObjectId,
  type Image,
  type Layer,
  type MapObject,
  type Property,
  type Tile,
  type TileLayer,
  type Tileset,
  type WangSet,
} from "../../drawing/drawing.ts";
import type { Beside } from "../../render/tiles/beside.ts";
import { CellRows } from "./cells-out.ts";

export type Tree = Record<string, unknown>;

export const CHUNK = 16;
const listOf = <T>(items: T[]) => (items.length ? items : undefined);

export interface Style {
  /** Writes the members of a class, which is where XML and JSON differ most. */
  classValue(members: Tree[]): unknown;
  keepLinks: boolean;
  /** Gives each layer's objects as `ObjectRows`. */
  streams?: boolean;
  /** The fields that say how a layer is packed, and its packed cells. Without it they are plain numbers. */
  pack?: { fields: Tree; dataOf(rows: CellRows): unknown };
}

/** Objects that become trees one at a time, as they are written: a large map has too many to hold twice. */
export class ObjectRows {
  readonly objects: MapObject[];
  readonly treeOf: (object: MapObject) => Tree;

  constructor(objects: MapObject[], treeOf: ObjectRows["treeOf"]) {
    this.objects = objects;
    this.treeOf = treeOf;
  }
}

export function treeOfDrawing(drawing: Drawing, beside: Beside, style: Style): Tree {
  const { classValue, keepLinks, streams, pack } = style;
  const isLinked = (path?: string): path is string => keepLinks && path !== undefined && !path.startsWith(SHIPPED);
  function propertyOf({ name, type, customType, value }: Property): Tree {
    const head = customType === undefined ? { name, type } : { name, type, propertytype: customType };
    if (!Array.isArray(value)) return { ...head, value: type === "file" ? beside.pathOfFile(String(value)) : value };
    const members = value.map(propertyOf);
    return { ...head, value: type === "list" ? members.map(({ name: _, ...item }) => item) : classValue(members) };
  }
  const common = ({ properties, extra }: Pick<Tile, "properties" | "extra">) => ({
    ...extra,
    properties: listOf(properties.map(propertyOf)),
  });
  const imageOf = (image?: Image) =>
    image && {
      image: beside.pathOfImage(image),
      imagewidth: image.width,
      imageheight: image.height,
      transparentcolor: image.transparent,
    };

  function objectOf(object: MapObject): Tree {
    const { id, name, x, y, width, height, rotation, visible, shape } = object;
    const hasFlag = shape !== "rectangle" && shape !== "tile" && shape !== "text";
    const head = { id, name, type: object.class, gid: object.tile, x, y, width, height, rotation, visible };
    const whole = { ...head, ...(hasFlag && { [shape]: object.points ?? true }), ...common(object) };
    if (!isLinked(object.template?.path)) return whole;
    const { path, object: original } = object.template;
    const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
    const inherited = objectOf(original);
    const overrides = Object.entries(whole).filter(([key, value]) => !isSame(value, inherited[key]));
    const properties = object.properties.filter((own) => !original.properties.some((other) => isSame(own, other)));
    const size = (width !== original.width || height !== original.height) && { width, height };
    return {
      id,
      template: beside.pathOfFile(path),
      ...Object.fromEntries(overrides),
      x,
      y,
      ...size,
      ...common({ properties }),
    };
  }

  const layerIds = numberLayers(drawing.layers);
  function layerOf(layer: Layer): Tree {
    const { name, visible, opacity, offset } = layer;
    const placed = {
      x: 0,
      y: 0,
      ...(offset && (offset.x !== 0 || offset.y !== 0) && { offsetx: offset.x, offsety: offset.y }),
    };
    const head = {
      name,
      class: layer.class,
      visible,
      opacity,
      tintcolor: layer.tint,
      ...placed,
      ...common(layer),
      id: layerIds.get(layer),
    };
    if (layer.kind === "group") return { type: "group", ...head, layers: layer.layers.map(layerOf) };
    if (layer.kind === "image") return { type: "imagelayer", ...head, image: "", ...imageOf(layer.image) };
    if (layer.kind === "objects") {
      const isStreamed = streams && layerIds.has(layer) && layer.objects.length > 0;
      const objects = isStreamed ? new ObjectRows(layer.objects, objectOf) : layer.objects.map(objectOf);
      return { type: "objectgroup", draworder: "topdown", ...head, objects };
    }
    const { x, y, width, height } = layer;
    const dataOf = (rows: unknown) => pack?.dataOf(rows as CellRows) ?? rows;
    const cells = drawing.infinite
      ? { startx: x, starty: y, chunks: chunksOf(layer).map((chunk) => ({ ...chunk, data: dataOf(chunk.data) })) }
      : { x, y, data: dataOf(new CellRows(layer.tiles, width)) };
    return { type: "tilelayer", ...head, width, height, ...pack?.fields, ...cells };
  }

  const tileOf = (tile: Tile): Tree => ({
    id: tile.id,
    type: tile.class,
    probability: tile.probability,
    ...tile.crop,
    ...imageOf(tile.image),
    ...common(tile),
    objectgroup: tile.collision && layerOf(tile.collision),
    animation: tile.animation?.map(({ tile: tileid, duration }) => ({ tileid, duration })),
  });

  const wangSetOf = (set: WangSet): Tree => ({
    name: set.name,
    type: set.type,
    tile: set.tile,
    ...common(set),
    colors: set.colors.map(({ properties, extra, ...color }) => ({ ...color, ...common({ properties, extra }) })),
    wangtiles: set.tiles.map(({ tile: tileid, wangId: wangid }) => ({ tileid, wangid })),
  });

  function tilesetOf(tileset: Tileset): Tree {
    if (isLinked(tileset.path)) return { firstgid: tileset.firstNumber, source: beside.pathOfFile(tileset.path) };
    const { name, margin, spacing, columns } = tileset;
    return {
      firstgid: tileset.firstNumber,
      name,
      tilewidth: tileset.tileWidth,
      tileheight: tileset.tileHeight,
      margin,
      spacing,
      columns,
      tilecount: tileset.tileCount,
      objectalignment: tileset.objectAlignment,
      tileoffset: tileset.offset,
      ...imageOf(tileset.image),
      ...common(tileset),
      tiles: tileset.image ? listOf(tileset.tiles.map(tileOf)) : tileset.tiles.map(tileOf),
      wangsets: listOf(tileset.wangSets.map(wangSetOf)),
    };
  }

  const { orientation, width, height, infinite, extra } = drawing;
  // An id that was used once is never given out again.
  const next = (key: string, highest: number) => ({ [key]: Math.max(Number(extra?.[key]) || 1, highest + 1) });
  return {
    type: "map",
    version: "1.10",
    orientation,
    renderorder: "right-down",
    width,
    height,
    infinite,
    tilewidth: drawing.tileWidth,
    tileheight: drawing.tileHeight,
    backgroundcolor: drawing.background,
    ...common(drawing),
    ...next(
      "nextlayerid",
      [...layerIds.values()].reduce((a, b) => Math.max(a, b), 0),
    ),
    ...next("nextobjectid", highestObjectId(drawing.layers)),
    tilesets: drawing.tilesets.toSorted((a, b) => a.firstNumber - b.firstNumber).map(tilesetOf),
    layers: drawing.layers.map(layerOf),
  };
}

/** Layers keep the ids that they were read with, unless some lack one or share one. */
function numberLayers(top: Layer[]): Map<Layer, number> {
  const layers = allLayers(top);
  const ids = layers.map(({ extra }) => Number(extra?.id));
  const keeps = ids.every((id) => Number.isInteger(id) && id > 0) && new Set(ids).size === ids.length;
  return new Map(layers.map((layer, index) => [layer, keeps ? ids[index]! : index + 1]));
}

export function chunksOf({ x, y, width, height, tiles }: TileLayer, chunk = { width: CHUNK, height: CHUNK }): Tree[] {
  const chunks: Tree[] = [];
  for (let top = 0; top < height; top += chunk.height) {
    for (let left = 0; left < width; left += chunk.width) {
      const size = { width: Math.min(chunk.width, width - left), height: Math.min(chunk.height, height - top) };
      const cells = new Uint32Array(size.width * size.height);
      for (let row = 0, from = top * width + left; row < size.height; row++, from += width)
        cells.set(tiles.subarray(from, from + size.width), row * size.width);
      if (cells.some(Boolean)) chunks.push({ x: x + left, y: y + top, ...size, data: new CellRows(cells, size.width) });
    }
  }
  return chunks;
}
