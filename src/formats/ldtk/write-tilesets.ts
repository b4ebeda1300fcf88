// The project's tilesets, and tiles as LDtk refers to them.
import { valuesOf } from "../../drawing/drawing.ts";
import { besideOf } from "../../render/tiles/beside.ts";
import { TILESET } from "./defaults.ts";
import { type Ids, identifiers } from "./names.ts";
import type { FlatLayer } from "./write-layers.ts";
import type { Sheet } from "./write-tiles.ts";

/** LDtk counts a sheet's ragged last column and row, which Tiled leaves out. */
const ownId = (id: number, { columns }: Sheet, ownColumns: number) =>
  Math.floor(id / columns) * ownColumns + (id % columns);

export async function tilesetsOf(layers: FlatLayer[], grid: number, ids: Ids, path: string) {
  const sheets = new Set(layers.flatMap(({ sheet }) => sheet ?? []));
  const imageBySheet = new Map([...sheets].map((sheet) => [sheet, sheet.image()]));
  const beside = await besideOf([...imageBySheet.values()], path);
  const identifierOf = identifiers("Tileset");
  const tilesets = [...imageBySheet].map(([sheet, image], index) => {
    const { name, margin: padding, spacing } = sheet;
    const [columns, rows] = [image.width, image.height].map((side) =>
      Math.ceil((side - 2 * padding) / (grid + spacing)),
    ) as [number, number];
    const customData = sheet.tiles
      .filter((tile) => tile.class || tile.properties.length)
      .map((tile) => ({
        tileId: ownId(tile.id, sheet, columns),
        data: JSON.stringify({ class: tile.class, ...valuesOf(tile.properties) }),
      }));
    const head = {
      identifier: identifierOf(name, String(index)),
      uid: ids.nextUid(),
      relPath: beside.pathOfImage(image),
      tileGridSize: grid,
    };
    return [
      sheet,
      {
        ...head,
        __cWid: columns,
        __cHei: rows,
        pxWid: image.width,
        pxHei: image.height,
        spacing,
        padding,
        customData,
        ...TILESET,
      },
    ] as const;
  });
  return { tilesetBySheet: new Map(tilesets), beside };
}

const TILES_IN_A_LINE = 64;

export function* tileLines(
  tiles: number[],
  sheet: Sheet,
  ownColumns: number,
  grid: number,
  levelWidth: number,
): Generator<string> {
  const { columns, margin, spacing } = sheet;
  for (let first = 0; first < tiles.length; first += 4 * TILES_IN_A_LINE) {
    const line: string[] = [];
    for (let at = first; at < Math.min(tiles.length, first + 4 * TILES_IN_A_LINE); at += 4) {
      const [x, y, id] = [tiles[at]!, tiles[at + 1]!, tiles[at + 2]!];
      const src = `${margin + (id % columns) * (grid + spacing)},${margin + Math.floor(id / columns) * (grid + spacing)}`;
      line.push(
        `{"px":[${x * grid},${y * grid}],"src":[${src}],"f":${tiles[at + 3]},"t":${ownId(id, sheet, ownColumns)},"d":[${y * levelWidth + x}],"a":1}`,
      );
    }
    yield line.join();
  }
}
