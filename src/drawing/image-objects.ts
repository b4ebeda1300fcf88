// An image layer has one place in a map and cannot turn, so a stamp shows it as tile objects.
import { addTileset } from "./add-tileset.ts";
import {
  createObject,
  type Drawing,
  footprintOf,
  highestObjectId,
  type ImageLayer,
  type Layer,
  type ObjectLayer,
  type Tile,
} from "./drawing.ts";

/** Along each axis, since every copy is an object of every stamp. */
const MOST_COPIES = 64;

/** Along one axis: where a copy of an image begins, and the part of the image that it shows. */
interface Strip {
  at: number;
  from: number;
  length: number;
}

export function withImagesAsObjects(source: Drawing): Drawing {
  const drawing = { ...source };
  let lastId = highestObjectId(drawing.layers);

  function asObjects({ image, offset, ...layer }: ImageLayer): ObjectLayer {
    if (!image) return { ...layer, kind: "objects", objects: [] };
    const { x, y, width, height } = footprintOf(source);
    const { tileWidth, tileHeight } = source;
    const columns = stripsOf(offset?.x ?? 0, image.width, layer.extra?.repeatx, x * tileWidth, width * tileWidth);
    const rows = stripsOf(offset?.y ?? 0, image.height, layer.extra?.repeaty, y * tileHeight, height * tileHeight);
    const tileByPart = new Map<string, Tile>();
    const copies = rows.flatMap((row) =>
      columns.map((column) => {
        const crop = { x: column.from, y: row.from, width: column.length, height: row.length };
        const part = Object.values(crop).join();
        const isWhole = crop.width === image.width && crop.height === image.height;
        if (!tileByPart.has(part))
          tileByPart.set(part, { id: tileByPart.size, image, ...(!isWhole && { crop }), properties: [] });
        return { id: tileByPart.get(part)!.id, box: { ...crop, x: column.at, y: row.at + row.length } };
      }),
    );
    const tiles = [...tileByPart.values()];
    const { firstNumber } = addTileset(drawing, layer.name || "image", image, { tileCount: tiles.length, tiles });
    const objects = copies.map(({ id, box }) => ({ ...createObject(++lastId, "tile", box), tile: firstNumber + id }));
    return { ...layer, kind: "objects", objects, extra: { ...layer.extra, repeatx: undefined, repeaty: undefined } };
  }

  function convert(layer: Layer): Layer {
    if (layer.kind === "group") return { ...layer, layers: layer.layers.map(convert) };
    return layer.kind === "image" ? asObjects(layer) : layer;
  }

  drawing.layers = source.layers.map(convert);
  return drawing;
}

/** An image that repeats fills `span` pixels from `start`, and is cut off at both ends. */
function stripsOf(offset: number, size: number, repeats: unknown, start: number, span: number): Strip[] {
  if (!repeats || size <= 0) return [{ at: offset, from: 0, length: size }];
  const strips: Strip[] = [];
  for (let at = start; at < start + span && strips.length < MOST_COPIES; ) {
    const from = (((at - Math.round(offset)) % size) + size) % size;
    const length = Math.min(size - from, start + span - at);
    strips.push({ at, from, length });
    at += length;
  }
  return strips;
}
