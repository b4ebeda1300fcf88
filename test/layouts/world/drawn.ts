// Small Tiled maps, written as text, with a tileset of our own making.
import { encode } from "fast-png";

export const TILE = 16;

/** Four tiles, none of which looks the same turned or mirrored. */
export const TILES_PNG = encode({
  width: 4 * TILE,
  height: TILE,
  channels: 4,
  data: new Uint8Array(4 * TILE * TILE * 4).map((_, at) => {
    const [x, y] = [(at >> 2) % (4 * TILE), Math.floor(at / (16 * TILE))];
    return [4 * x, 16 * y, (x * y) & 255, x >= 3 * TILE && y > 9 ? 0 : 255][at & 3];
  }),
});

const csv = (width, height, tileAt) =>
  Array.from({ length: width * height }, (_, at) => tileAt(at % width, Math.floor(at / width)) || 0).join();

/** `layers` gives each tile layer as a function of x and y. */
export function tmx(width, height, layers, { properties = {}, objects = "" } = {}) {
  const listed = Object.entries(properties).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  const drawn = Object.entries(layers).map(
    ([name, tileAt], i) =>
      `<layer id="${i + 1}" name="${name}" width="${width}" height="${height}"><data encoding="csv">${csv(width, height, tileAt)}</data></layer>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" tilewidth="${TILE}" tileheight="${TILE}">
<properties>${listed.join("")}</properties>
<tileset firstgid="1" name="mine" tilewidth="${TILE}" tileheight="${TILE}" tilecount="4" columns="4"><image source="tiles.png" width="${4 * TILE}" height="${TILE}"/></tileset>
${drawn.join("\n")}
<objectgroup id="9" name="notes">${objects}</objectgroup>
</map>`;
}

const FLIPPED = 0x80000000;

export const hutTmx = (properties = {}) =>
  tmx(
    5,
    4,
    {
      ground: (x) => (x === 2 ? 1 + FLIPPED : 1),
      walls: (x, y) => (y === 0 || x === 0 || x === 4) && 2,
      roof: (x, y) => y === 0 && x > 1 && 4,
    },
    { properties, objects: `<object id="1" name="barrel" gid="3" x="16" y="48" width="16" height="16"/>` },
  );
