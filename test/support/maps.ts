// Small Tiled maps to test with, on a sheet whose every pixel differs, so that any wrong flip shows.
import { encode } from "fast-png";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { memoryFiles } from "./recipes.ts";

export function sheetPng(width, height) {
  const data = Uint8Array.from({ length: 4 * width * height }, (_, at) => {
    const pixel = at >> 2;
    return [(pixel % width) * 7 + 3, Math.floor(pixel / width) * 7 + 5, (pixel * 37) % 251, 255][at & 3];
  });
  return encode({ width, height, data });
}

/** Sixteen tiles of 8 pixels. `inner` goes inside the element. */
export const sheetXml = (inner = "") =>
  `<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png" width="32" height="32"/>${inner}</tileset>`;

export const layerXml = (name, csv, attributes = "") =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${csv}</data></layer>`;

export const mapXml = (width, height, ...parts) =>
  [
    `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="8" tileheight="8">`,
    ...parts,
    "</map>",
  ].join("\n");

export const propertyXml = (name, type, value) =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;

export const readMap = (text, others = {}) =>
  readDrawing("map.tmx", memoryFiles({ "sheet.png": sheetPng(32, 32), "map.tmx": text, ...others }));

/** Files that a writer gave, as `memoryFiles` takes them. */
export const contentsOf = (outputs) => Object.fromEntries(outputs.map(({ path, bytes }) => [path, bytes]));

/** Flipped, oversized and offset tiles, a group, an image layer and tile objects, none of them overlapping its own kind. */
export const BUSY_MAP = mapXml(
  6,
  4,
  sheetXml(),
  '<tileset firstgid="17" name="tall" tilewidth="8" tileheight="16"><tileoffset x="2" y="-1"/><image source="sheet.png"/></tileset>',
  '<tileset firstgid="25" name="loose" tilewidth="6" tileheight="4" objectalignment="center"><tile id="3"><image source="small.png"/></tile></tileset>',
  layerXml(
    "Floor",
    Array.from({ length: 24 }, (_, cell) => 1 + (cell % 16) + (cell % 8) * 2 ** 29),
  ),
  `<group name="Decor" offsetx="1" offsety="2">${layerXml("Trees", `0,0,0,0,0,0,0,0,0,0,0,0,18,0,${20 + 2 ** 29},0,0,0,0,0,0,0,0,0`)}</group>`,
  '<imagelayer name="Stain" offsetx="30" offsety="3"><image source="small.png"/></imagelayer>',
  `<objectgroup name="Things"><object id="1" gid="7" x="37" y="29" width="8" height="8"/><object id="2" gid="${28 + 2 ** 31}" x="20" y="6" width="6" height="4" rotation="90"/></objectgroup>`,
);
export const BUSY_IMAGES = { "sheet.png": sheetPng(32, 32), "small.png": sheetPng(6, 4) };

export const ORIENTATIONS = [false, true].flatMap((mirror) => [0, 1, 2, 3].map((turn) => ({ turn, mirror })));

export const blankDrawing = (width, height, layers = []) => ({
  orientation: "orthogonal",
  width,
  height,
  tileWidth: 8,
  tileHeight: 8,
  infinite: false,
  tilesets: [],
  layers,
  properties: [],
});
