// Mirrors and turns a whole drawing, so that stamping it is only a move.
import { boxOf, spanning } from "../core/boxes.ts";
import { type Box, type Orientation, orientBox, orientSize, type Point, type Size } from "../core/geometry.ts";
import {
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  type FoundTile,
  footprintOf,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type TileLayer,
  TRANSPOSE,
  tileFinder,
} from "./drawing.ts";
import { withImagesAsObjects } from "./image-objects.ts";
import { anchorOf, outlineOf, rotated } from "./object-geometry.ts";
import { namesSide, orientedSteps, orientFacing } from "./orient-sketch.ts";
import { dealTiles, type LaidTile, wouldSwap } from "./overlap-order.ts";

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

  const size = orientSize(footprint, orientation);
  const renderOrder = String(source.extra?.renderorder ?? "");

  function orientTiles(layer: TileLayer): TileLayer[] {
    const { first, across, down } = orientedSteps(footprint, orientation);
    const blank = (offset?: Point) => ({
      ...layer,
      x: 0,
      y: 0,
      ...size,
      offset,
      tiles: new Uint32Array(size.width * size.height),
    });
    const plain = blank(layer.offset);
    const pictureByNumber = new Map<number, Box>();
    eachTileIn(layer, footprint, (number, x, y) => {
      if (!pictureByNumber.has(number)) pictureByNumber.set(number, pictureOf(number, findTile(number), cell));
      plain.tiles[first + x * across + y * down] = orientTile(number, orientation);
    });
    const fillsCell = (box: Box) => !box.x && !box.y && box.width === cell.width && box.height === cell.height;
    if ([...pictureByNumber.values()].every(fillsCell)) return [plain];

    const tiles: (LaidTile & { moved: Point; drawnAt: number })[] = [];
    eachTileIn(layer, footprint, (number, x, y) => {
      const to = first + x * across + y * down;
      // A tile stands on its cell's lower left corner however it is flipped, so it must move to where it was turned to.
      const wanted = orientBox(pictureByNumber.get(number)!, cell, orientation);
      const standing = pictureOf(plain.tiles[to]!, findTile(number), cell);
      const moved = { x: wanted.x - standing.x, y: wanted.y - standing.y };
      wanted.x += (to % size.width) * cell.width;
      wanted.y += Math.floor(to / size.width) * cell.height;
      const drawnAt =
        (renderOrder.endsWith("up") ? -y : y) * footprint.width + (renderOrder.startsWith("left") ? -x : x);
      tiles.push({ ...wanted, cell: to, shift: `${moved.x},${moved.y}`, moved, drawnAt });
    });
    tiles.sort((a, b) => a.drawnAt - b.drawnAt);
    return dealTiles(tiles, size, cell).map((dealt) => {
      const { x, y } = dealt[0]!.moved;
      const part = blank(x || y ? { x: x + (layer.offset?.x ?? 0), y: y + (layer.offset?.y ?? 0) } : layer.offset);
      for (const tile of dealt) part.tiles[tile.cell] = plain.tiles[tile.cell]!;
      return part;
    });
  }

  /** A layer that is drawn from north to south is given a fixed order, if turning would swap two that overlap. */
  function keepOrder({ objects: drawn }: ObjectLayer, turned: ObjectLayer): ObjectLayer {
    const { objects, extra } = turned;
    if (extra?.draworder === "index") return turned;
    const fromNorth = (list: MapObject[]) => [...list.keys()].sort((a, b) => list[a]!.y - list[b]!.y);
    const afterByIndex = new Map(fromNorth(objects).map((index, after) => [index, after]));
    const order = fromNorth(drawn);
    const stacked = order.flatMap((index, before) => {
      const found = findTile(objects[index]!.tile ?? 0);
      if (!found || !objects[index]!.visible) return [];
      const corners = outlineOf(objects[index]!, found.tileset).map((corner): Box => ({ ...corner, ...NO_SIZE }));
      return { ...corners.reduce(spanning), before, after: afterByIndex.get(index)! };
    });
    if (!wouldSwap(stacked)) return turned;
    return { ...turned, objects: order.map((index) => objects[index]!), extra: { ...extra, draworder: "index" } };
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
    return [keepOrder(layer, { ...layer, objects })];
  }

  const extra = source.extra && { ...source.extra, renderorder: undefined };
  return { ...source, ...size, extra, infinite: false, tilesets, layers: layers.flatMap(orientLayer) };
}

/** Where a tile's picture lies, in pixels from the top left of its cell. */
function pictureOf(number: number, found: FoundTile | undefined, cell: Size): Box {
  if (!found || found.tileset.extra?.tilerendersize === "grid") return boxOf(cell);
  const { x, y } = found.tileset.offset ?? { x: 0, y: 0 };
  const { width, height } = orientSize(found, { turn: number & TRANSPOSE ? 1 : 0, mirror: false });
  return { x, y: cell.height - height + y, width, height };
}

function orientObject(
  object: MapObject,
  found: FoundTile | undefined,
  frame: Size,
  orientation: Orientation,
): MapObject {
  const properties = object.properties.map((property) =>
    namesSide(property.name) ? { ...property, value: orientFacing(property.value, orientation) } : property,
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
