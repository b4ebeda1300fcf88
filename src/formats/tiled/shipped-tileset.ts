// The shipped tileset has thousands of tiles, each on a line in one simple form. Reading those lines here, and only the
// rest with the XML parser and the schema, saves a tenth of a second in every process that draws a preset.
import { bytesOf, SHIPPED, textOf } from "../../core/files.ts";
import type { Property, Tile, WangSet } from "../../drawing/drawing.ts";
import { propertyOfXml } from "./plain-objects.ts";

export const SHIPPED_TILESET = `${SHIPPED}/tiles/undercroft.tsx`;

const TILE = /^ <tile id="(\d+)"(?: type="(\w+)")?><properties>(.*)<\/properties><\/tile>\r?\n/gm;
const WANG_TILE = /^ {3}<wangtile tileid="(\d+)" wangid="([\d,]+)"\/>\r?\n/gm;

export interface ShippedTiles {
  tiles: Tile[];
  /** In the order of the sets. */
  wangTiles: WangSet["tiles"][];
  /** The file without them. */
  rest: Uint8Array;
}

export function liftShippedTiles(bytes: Uint8Array): ShippedTiles {
  const [tiles, wangTiles]: [Tile[], WangSet["tiles"][]] = [[], []];
  const propertiesByText = new Map<string, Property[]>();
  const withoutTiles = textOf(bytes, SHIPPED_TILESET).replace(TILE, (_, id, type, text: string) => {
    if (!propertiesByText.has(text))
      propertiesByText.set(
        text,
        text.split(/(?=<)/).map((element) => propertyOfXml(element)!),
      );
    const tile: Tile = { id: Number(id), properties: propertiesByText.get(text)! };
    if (type) tile.class = type;
    tiles.push(tile);
    return "";
  });
  const rest = withoutTiles.replace(/<wangset .*?<\/wangset>/gs, (set) => {
    const own: WangSet["tiles"] = [];
    wangTiles.push(own);
    return set.replace(WANG_TILE, (_, tile, colors) => {
      own.push({ tile: Number(tile), wangId: JSON.parse(`[${colors}]`) });
      return "";
    });
  });
  return { tiles, wangTiles, rest: bytesOf(rest) };
}
