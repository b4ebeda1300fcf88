// The cells of a tile layer, in any encoding.
import { bytesOf } from "../../core/files.ts";
import type { Box, Size } from "../../core/geometry.ts";
import { type Drawing, TILE_NUMBER, type TileLayer, type Tileset, tileFinder } from "../../drawing/drawing.ts";
import type { Source } from "../../drawing/source.ts";
import { cellsOfArray, cellsOfBase64, cellsOfCsv, checkCount } from "./cells-in.ts";
import { orRefuse } from "./read-parts.ts";
import type { LayerJson } from "./schema.ts";

type Cells = Box & Pick<TileLayer, "tiles">;

function decode(data: NonNullable<LayerJson["data"]>, { encoding, compression }: LayerJson, { width, height }: Size) {
  const count = width * height;
  if (Array.isArray(data)) return cellsOfArray(data, count);
  if (data instanceof Uint32Array) {
    checkCount(data.length, count);
    return data;
  }
  const bytes = typeof data === "string" ? bytesOf(data) : data;
  return encoding === "base64" ? cellsOfBase64(bytes, compression, count) : cellsOfCsv(bytes, count);
}

export async function readCells(
  json: LayerJson,
  map: Drawing,
  source: Source,
  spend: (size: Size, source: Source) => void,
): Promise<Cells> {
  const what = `layer "${json.name}"`;
  const { chunks, data } = json;
  const isBlank = data === undefined || (data instanceof Uint8Array && data.every((byte) => byte <= 32));
  if (!chunks && !(map.infinite && isBlank)) {
    const box = {
      x: Math.round(json.x),
      y: Math.round(json.y),
      width: json.width ?? map.width,
      height: json.height ?? map.height,
    };
    spend(box, source);
    return { ...box, tiles: await orRefuse(source, what, () => decode(data ?? [], json, box)) };
  }
  const box = boundsOf(chunks ?? []);
  spend(box, source);
  const tiles = new Uint32Array(box.width * box.height);
  for (const chunk of chunks ?? []) {
    const { x, y, width, height } = chunk;
    spend(chunk, source);
    const cells = await orRefuse(source, `${what}, chunk at ${x},${y}`, () => decode(chunk.data, json, chunk));
    for (let row = 0; row < height; row++)
      tiles.set(cells.subarray(row * width, (row + 1) * width), (y - box.y + row) * box.width + x - box.x);
  }
  return { ...box, tiles };
}

function boundsOf(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const least = (edge: (box: Box) => number) => boxes.reduce((low, box) => Math.min(low, edge(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return { x, y, width: -least((box) => -box.x - box.width) - x, height: -least((box) => -box.y - box.height) - y };
}

/** Gives a function that finds the first cell whose tile is in no tileset, or -1. */
export function strayFinder(tilesets: Tileset[]): (tiles: Uint32Array) => number {
  const findTile = tileFinder(tilesets);
  // Most maps number their sheets without gaps, and then one comparison does for a cell.
  let unbroken = 1;
  for (const { image, firstNumber, tileCount } of tilesets)
    if (image && firstNumber <= unbroken) unbroken = firstNumber + tileCount;
  return (tiles) => {
    const limit = unbroken;
    for (let cell = 0; cell < tiles.length; cell++)
      if ((tiles[cell]! & TILE_NUMBER) >= limit && !findTile(tiles[cell]!)) return cell;
    return -1;
  };
}

export function describeStray(number: number, tilesets: Tileset[]): string {
  const tile = number & TILE_NUMBER;
  const owner = tilesets.findLast(({ firstNumber }) => firstNumber <= tile);
  if (!owner) return `tile ${tile} is in no tileset`;
  return `tile ${tile} is out of range: it would be tile ${tile - owner.firstNumber} of "${owner.name}", which has ${owner.tileCount}`;
}
