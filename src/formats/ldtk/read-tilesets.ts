// LDtk's tilesets and IntGrid values as the tilesets of a drawing.
import type { Files } from "../../core/files.ts";
import type { Box } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { addSwatches, addTileset } from "../../drawing/add-tileset.ts";
import { type Drawing, type Image, propertiesOf, type Tile } from "../../drawing/drawing.ts";
import { imageOf } from "../../drawing/source.ts";
import type { Project } from "./project.ts";
import type { LayerDefinition, TilesetJson } from "./schema.ts";

type Holder = Pick<Drawing, "tilesets">;

/** LDtk counts a ragged last column among its ids, and Tiled does not. */
export const columnsOf = ({ pxWid, padding, tileGridSize, spacing }: TilesetJson): number =>
  Math.max(1, Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing)));

/** Where the tile with one of LDtk's ids lies in its image. */
export function placeOfTile(tileset: TilesetJson, id: number): [x: number, y: number] {
  const [columns, step] = [columnsOf(tileset), tileset.tileGridSize + tileset.spacing];
  return [tileset.padding + (id % columns) * step, tileset.padding + Math.floor(id / columns) * step];
}

/** A tile that is any part of an image. */
export function addCrop(drawing: Holder, name: string, image: Image, crop: Box): number {
  const tiles = [{ id: 0, image, crop, properties: [] }];
  return addTileset(drawing, name, crop, { tileCount: 1, tiles }).firstNumber;
}

export interface Sheet {
  size: number;
  image: Image;
  /** Undefined for a place outside the image. */
  numberAt(x: number, y: number): number | undefined;
}

/** Adds each tileset of a project when it is first wanted. */
export class Sheets {
  readonly byUid = new Map<number, Sheet | undefined>();
  /** Which tilesets were left out, and why. */
  readonly notes: string[] = [];
  private readonly holder: Holder;
  private readonly project: Project;
  private readonly files: Files;

  constructor(holder: Holder, project: Project, files: Files) {
    this.holder = holder;
    this.project = project;
    this.files = files;
  }

  /** Undefined for a tileset that has no picture which we can draw. */
  async of(uid: number): Promise<Sheet | undefined> {
    const json = this.project.json.defs.tilesets.find((tileset) => tileset.uid === uid);
    if (json && !this.byUid.has(uid)) {
      const image = await this.imageOf(json);
      if (typeof image === "string") this.notes.push(`the tiles of "${json.identifier}" are left out: ${image}`);
      this.byUid.set(uid, typeof image === "string" ? undefined : addSheet(this.holder, json, image));
    }
    return this.byUid.get(uid);
  }

  /** Or why there is none. A file that is missing is an error, since that is easily mended. */
  private async imageOf(json: TilesetJson): Promise<Image | string> {
    if (!json.relPath) return "it has no image file, as LDtk's built-in icons have none";
    const source = this.project.source.at("defs", "tilesets", this.project.json.defs.tilesets.indexOf(json));
    const path = source.resolve(json.relPath);
    const bytes = await source.follow("image", () => this.files.read(path));
    if (!/\.ase(prite)?$/i.test(path))
      return source.follow("image", async () => imageOf(path, bytes, { width: json.pxWid, height: json.pxHei }));
    try {
      return (await import("./read-aseprite.ts")).readAseprite(bytes, path);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }
}

function addSheet(drawing: Holder, json: TilesetJson, image: Image): Sheet {
  const { identifier, tileGridSize: size, padding: margin, spacing } = json;
  const step = size + spacing;
  const [columns, rows] = [image.width, image.height].map((side) =>
    Math.max(0, Math.floor((side - margin + spacing) / step)),
  ) as [number, number];

  const ownColumns = columnsOf(json);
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
  return { size, image, numberAt };
}

/** One tile of flat colour for each value, with the value's name as its class. Gives each value's tile number. */
export function addValues(
  drawing: Holder,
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
