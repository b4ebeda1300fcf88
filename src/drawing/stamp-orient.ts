// Mirrors and turns a whole drawing, so that stamping it is only a move.
import { type Orientation, orientBox, orientSize, type Point, type Size } from "../core/geometry.ts";
import { addTileset } from "./add-tileset.ts";
import {
  createObject,
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  type FoundTile,
  footprintOf,
  highestObjectId,
  type ImageLayer,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type TileLayer,
  TRANSPOSE,
  tileFinder,
} from "./drawing.ts";
import { anchorOf, rotated } from "./object-geometry.ts";
import { orientedSteps, orientFacing } from "./orient-sketch.ts";

const NO_SIZE = { width: 0, height: 0 };

/** A tile number whose flags draw it mirrored and turned. */
function orientTile(number: number, { turn, mirror }: Orientation): number {
  let tile = mirror ? number ^ FLIP_X : number;
  for (let quarter = 0; quarter < turn; quarter++) {
    const flips = (tile & FLIP_Y ? 0 : FLIP_X) | (tile & FLIP_X ? FLIP_Y : 0);
    tile = ((tile & ~(FLIP_X | FLIP_Y)) ^ TRANSPOSE) | flips;
  }
  return tile >>> 0;
}

const orientPoint = (point: Point, frame: Size, orientation: Orientation): Point => {
  const { x, y } = orientBox({ ...point, ...NO_SIZE }, frame, orientation);
  return { x: x + 0, y: y + 0 };
};

/** A finite drawing of the footprint alone. Image layers become tile objects, which can turn and be repeated. */
export function orientDrawing(source: Drawing, orientation: Orientation): Drawing {
  const footprint = footprintOf(source);
  const cell = { width: source.tileWidth, height: source.tileHeight };
  const frame = { width: footprint.width * cell.width, height: footprint.height * cell.height };
  const { tilesets, layers } = withImagesAsObjects(source);
  const findTile = tileFinder(tilesets);

  function orientTiles(layer: TileLayer): TileLayer[] {
    const size = orientSize(footprint, orientation);
    const { first, across, down } = orientedSteps(footprint, orientation);
    const blank = (offset?: Point) => ({
      ...layer,
      x: 0,
      y: 0,
      ...size,
      offset,
      tiles: new Uint32Array(size.width * size.height),
    });
    const layerByShift = new Map([["0,0", blank(layer.offset)]]);
    const layerByNumber = new Map<number, TileLayer>();
    const layerFor = (number: number) => {
      const { x, y } = shiftOf(number, findTile(number), cell, orientation);
      const key = `${x},${y}`;
      if (!layerByShift.has(key))
        layerByShift.set(key, blank({ x: x + (layer.offset?.x ?? 0), y: y + (layer.offset?.y ?? 0) }));
      return layerByShift.get(key)!;
    };
    eachTileIn(layer, footprint, (number, x, y) => {
      if (!layerByNumber.has(number)) layerByNumber.set(number, layerFor(number));
      layerByNumber.get(number)!.tiles[first + x * across + y * down] = orientTile(number, orientation);
    });
    return [...layerByShift.values()];
  }

  function orientLayer(original: Layer): Layer[] {
    const layer = { ...original, offset: original.offset && orientPoint(original.offset, NO_SIZE, orientation) };
    if (layer.kind === "tiles") return orientTiles(layer);
    if (layer.kind === "group") return [{ ...layer, layers: layer.layers.flatMap(orientLayer) }];
    if (layer.kind === "image") return [];
    const objects = layer.objects.map((object) => {
      const moved = { ...object, x: object.x - footprint.x * cell.width, y: object.y - footprint.y * cell.height };
      return orientObject(moved, findTile(object.tile ?? 0), frame, orientation);
    });
    return [{ ...layer, objects }];
  }

  const size = orientSize(footprint, orientation);
  return { ...source, ...size, infinite: false, tilesets, layers: layers.flatMap(orientLayer) };
}

/**
 * A tile that is not the size of a cell stands on the cell's lower left corner whichever way it is flipped. This is
 * how far it must then move to lie where the turned picture has it.
 */
function shiftOf(number: number, found: FoundTile | undefined, cell: Size, orientation: Orientation): Point {
  if (!found || found.tileset.extra?.tilerendersize === "grid") return { x: 0, y: 0 };
  const { x, y } = found.tileset.offset ?? { x: 0, y: 0 };
  const { width, height } = orientSize(found, { turn: number & TRANSPOSE ? 1 : 0, mirror: false });
  const box = orientBox({ x, y: cell.height - height + y, width, height }, cell, orientation);
  return { x: box.x - x, y: box.y - (cell.height - box.height + y) };
}

function orientObject(
  object: MapObject,
  found: FoundTile | undefined,
  frame: Size,
  orientation: Orientation,
): MapObject {
  const properties = object.properties.map((property) =>
    property.name.toLowerCase() === "facing"
      ? { ...property, value: orientFacing(property.value, orientation) }
      : property,
  );
  const { turn, mirror } = orientation;
  const rotation = mirror ? 0 - object.rotation : object.rotation;
  if (object.points || object.shape === "point") {
    const points = object.points?.map((point) => orientPoint(point, NO_SIZE, orientation));
    return { ...object, ...orientPoint(object, frame, orientation), rotation, points, properties };
  }
  // An upright box stays upright, since many engines ignore an object's rotation.
  if (!found && object.shape !== "text" && rotation === 0)
    return { ...object, ...orientBox(object, frame, orientation), properties };

  // Mirroring puts the anchor on the other side of the object.
  const share = found ? 1 - 2 * anchorOf(found.tileset).x + (2 * (found.tileset.offset?.x ?? 0)) / found.width : 1;
  const step = rotated({ x: mirror ? share * object.width : 0, y: 0 }, object.rotation);
  const anchor = orientPoint({ x: object.x + step.x, y: object.y + step.y }, frame, orientation);
  const tile = object.tile && orientTile(object.tile, { turn: 0, mirror });
  return { ...object, ...anchor, tile, rotation: turn ? (rotation + 90 * turn) % 360 : rotation, properties };
}

function withImagesAsObjects(source: Drawing): Drawing {
  const drawing = { ...source };
  let lastId = highestObjectId(drawing.layers);
  const asObjects = ({ image, offset, ...layer }: ImageLayer): ObjectLayer => {
    if (!image) return { ...layer, kind: "objects", objects: [] };
    const { width, height } = image;
    const tiles = [{ id: 0, image, properties: [] }];
    const tile = addTileset(drawing, layer.name || "image", image, { tileCount: 1, tiles }).firstNumber;
    const box = { x: offset?.x ?? 0, y: (offset?.y ?? 0) + height, width, height };
    const object = { ...createObject(++lastId, "tile", box), tile };
    return {
      ...layer,
      kind: "objects",
      objects: [object],
      extra: { ...layer.extra, repeatx: undefined, repeaty: undefined },
    };
  };
  const convert = (layer: Layer): Layer =>
    layer.kind === "group"
      ? { ...layer, layers: layer.layers.map(convert) }
      : layer.kind === "image"
        ? asObjects(layer)
        : layer;
  drawing.layers = source.layers.map(convert);
  return drawing;
}
