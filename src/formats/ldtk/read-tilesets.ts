// LDtk's tilesets and IntGrid values as the tilesets of a drawing.
import type { Files } from "../../core/files.ts";
import type { Box } from "../../core/geometry.ts";
import { addSwatches, addTileset } from "../../drawing/add-tileset.ts";
import { type Drawing, type Image, propertiesOf, type Tile } from "../../drawing/drawing.ts";
import { readImage, type Source } from "../../drawing/source.ts";
import type { LayerDefinition, TilesetJson } from "./schema.ts";

/** A tile that is any part of an image. */
export function addCrop(drawing: Drawing, name: string, image: Image, crop: Box): number {
  const tiles = [{ id: 0, image, crop, properties: [] }];
  return addTileset(drawing, name, crop, { tileCount: 1, tiles }).firstNumber;
}

export interface Sheet {
  size: number;
  /** Undefined for a place outside the image. */
  numberAt(x: number, y: number): number | undefined;
}

export async function addSheet(drawing: Drawing, json: TilesetJson, source: Source, files: Files): Promise<Sheet> {
  const { identifier, tileGridSize: size, padding: margin, spacing } = json;
  const path = source.resolve(json.relPath ?? source.refuse(`tileset "${identifier}" has no image file of its own`));
  const image = await source.follow("image", () => readImage(path, files, { width: json.pxWid, height: json.pxHei }));
  const step = size + spacing;
  const [columns, rows] = [image.width, image.height].map((side) =>
    Math.max(0, Math.floor((side - margin + spacing) / step)),
  ) as [number, number];

  // LDtk counts a ragged last column among its ids, and Tiled does not.
  const ownColumns = Math.ceil((json.pxWid - 2 * margin) / step);
  const tileById = new Map<number, Tile>();
  const tileOf = (ownId: number) => {
    if (!(ownId % ownColumns < columns && ownId < ownColumns * rows)) return undefined;
    const id = Math.floor(ownId / ownColumns) * columns + (ownId % ownColumns);
    if (!tileById.has(id)) tileById.set(id, { id, properties: [] });
    return tileById.get(id);
  };
  for (const { enumValueId, tileIds } of json.enumTags) {
    for (const tile of tileIds.map(tileOf).filter((each) => each !== undefined)) {
      tile.class ??= enumValueId;
      tile.properties.push({ name: enumValueId, type: "bool", value: true });
    }
  }
  for (const { tileId, data } of json.customData)
    tileOf(tileId)?.properties.push({ name: "data", type: "string", value: data });
  const tiles = [...tileById.values()].sort((a, b) => a.id - b.id);
  const { firstNumber } = addTileset(
    drawing,
    identifier,
    { width: size, height: size },
    {
      image,
      margin,
      spacing,
      columns,
      tileCount: columns * rows,
      tiles,
    },
  );

  const raggedByPlace = new Map<string, number>();
  function numberAt(x: number, y: number): number | undefined {
    if (x < 0 || y < 0 || x >= image.width || y >= image.height) return undefined;
    const [column, row] = [Math.round((x - margin) / step), Math.round((y - margin) / step)];
    if (column >= 0 && row >= 0 && column < columns && row < rows) return firstNumber + row * columns + column;
    const place = `${x}-${y}`;
    if (!raggedByPlace.has(place))
      raggedByPlace.set(place, addCrop(drawing, `${identifier}-${place}`, image, { x, y, width: size, height: size }));
    return raggedByPlace.get(place);
  }
  return { size, numberAt };
}

/** One tile of flat colour for each value, with the value's name as its class. Gives each value's tile number. */
export function addValues(
  drawing: Drawing,
  name: string,
  size: number,
  { intGridValues }: LayerDefinition,
): Map<number, number> {
  if (intGridValues.length === 0) return new Map();
  const values = intGridValues.map(({ value }, id) => value ?? id + 1);
  const swatches = intGridValues.map(({ identifier, color }, id) => ({
    ...(identifier && { class: identifier }),
    color: (Number.parseInt(color.slice(1), 16) << 8) | 255,
    properties: propertiesOf({ value: values[id] }),
  }));
  const first = addSwatches(drawing, `${name}-values`, { width: size, height: size }, swatches);
  return new Map(values.map((value, id) => [value, first + id]));
}
