// The shipped tileset has thousands of tiles, each on a line in one simple form. Reading those lines here, and only the
// rest with the XML parser and the schema, saves a tenth of a second in every process that draws a preset.
import { bytesOf, SHIPPED, textOf } from "../../core/files.ts";
import {
  allLayers,
  allObjects,
  type Drawing,
  type Property,
  TILE_NUMBER,
  type Tile,
  type Tileset,
  type WangSet,
} from "../../drawing/drawing.ts";
import { propertyOfXml } from "./plain-objects.ts";

export const SHIPPED_TILESET = `${SHIPPED}/tiles/undercroft.tsx`;

const TILE = /^ <tile id="(\d{1,6})"(?: type="([a-z]\w*)")?><properties>(.*)<\/properties><\/tile>\r?$/gm;
const WANG_TILE = /^ {3}<wangtile tileid="(\d{1,6})" wangid="((?:\d,){7}\d)"\/>\r?$/gm;
/** A tile in another form, a comment or the like, or a set of a kind that the lines above would not fill. */
const NOT_SIMPLE = /<(tile\s|wangtile|!|terrain|wang(edge|corner)color|wangset [^>]*\/>|wangset[^ s])/;

export interface ShippedTiles {
  tiles: Tile[];
  /** In the order of the sets. */
  wangTiles: WangSet["tiles"][];
  /** The file without them. */
  rest: Uint8Array;
}

/** For the copy that `init` gives a project as well, so it is undefined once a tile is written in any other form. */
export function liftShippedTiles(bytes: Uint8Array, path = SHIPPED_TILESET): ShippedTiles | undefined {
  const [tiles, wangTiles]: [Tile[], WangSet["tiles"][]] = [[], []];
  const propertiesByText = new Map<string, Property[]>();
  // The line ends stay, so that a fault in the rest is reported on its own line.
  const withoutTiles = textOf(bytes, path).replace(TILE, (line, id, type, text: string) => {
    if (!propertiesByText.has(text)) {
      const properties = text.split(/(?=<)/).map(propertyOfXml);
      if (!properties.every((property) => property !== undefined)) return line;
      propertiesByText.set(text, properties);
    }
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
  return NOT_SIMPLE.test(rest) ? undefined : { tiles, wangTiles, rest: bytesOf(rest) };
}

/** The tileset that was read from `rest`, made whole. */
export function withShippedTiles(tileset: Tileset, { tiles, wangTiles }: ShippedTiles): Tileset {
  return { ...tileset, tiles, wangSets: tileset.wangSets.map((set, index) => ({ ...set, tiles: wangTiles[index]! })) };
}

/**
 * An export holds a copy of the shipped tileset. What each tile is called is a third of a small map, so only the tiles
 * in use keep their `art`. All keep what says whether they are solid, for those who paint with them.
 */
export function withoutSpareNames({ tilesets, layers }: Drawing): Tileset[] {
  return tilesets.map((tileset) => {
    if (tileset.path !== SHIPPED_TILESET) return tileset;
    const isUsed = new Uint8Array(tileset.firstNumber + tileset.tileCount);
    const use = (number: number) => {
      if ((number & TILE_NUMBER) < isUsed.length) isUsed[number & TILE_NUMBER] = 1;
    };
    for (const layer of allLayers(layers)) if (layer.kind === "tiles") layer.tiles.forEach(use);
    for (const { tile } of allObjects(layers)) if (tile) use(tile);
    const tiles = tileset.tiles.flatMap((tile) => {
      if (isUsed[tileset.firstNumber + tile.id]) return tile;
      const properties = tile.properties.filter(({ name }) => name !== "art");
      return properties.length || tile.class ? { ...tile, properties } : [];
    });
    return { ...tileset, tiles };
  });
}
