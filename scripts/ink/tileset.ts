// npx tsx scripts/ink/tileset.ts: draws examples/ink/ink.png, a map in pen and wash, and writes its Tiled tileset.
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { ICONS, type Stroke } from "./icons.ts";

const SIDE = 32;
const COLUMNS = 16;
const INKS = {
  clear: [0, 0, 0, 0],
  ink: [52, 38, 34, 255],
  paper: [244, 232, 204, 255],
  grid: [216, 200, 168, 255],
  shade: [226, 210, 178, 255],
  rock: [200, 180, 144, 255],
  hatch: [132, 108, 84, 255],
  water: [150, 192, 200, 255],
  ripple: [92, 138, 160, 255],
  moss: [204, 214, 164, 255],
  green: [134, 168, 104, 255],
  red: [196, 84, 68, 255],
  gold: [236, 190, 84, 255],
  wood: [190, 146, 100, 255],
};
type Ink = keyof typeof INKS;
type Paint = (x: number, y: number) => Ink;

/** Paper joins each of the others, and they do not join one another. */
const COLORS = ["Paper", "Rock", "Water", "Moss"];

// Tiles of corners lie half a tile off the cells, so the cells' grid runs through their middles.
const paper: Paint = (x, y) => ((x === SIDE / 2 || y === SIDE / 2) && (x + y) % 4 < 3 ? "grid" : "paper");

/** A colour at a depth in pixels inside its edge. */
const FILLS: ((x: number, y: number, depth: number) => Ink)[] = [
  paper,
  (x, y, depth) => {
    if (depth < 2.5) return "ink";
    const leansRight = ((x >> 3) + (y >> 3)) % 2 === 0;
    return depth < 11 && (leansRight ? x + y : x - y + SIDE) % 4 === 0 ? "hatch" : "rock";
  },
  (x, y, depth) => {
    const isWave = (y + (x % 8 < 4 ? 0 : 1)) % 16 === 4 && (x + (y & 16)) % SIDE < 12;
    return depth < 1.5 || (depth > 4 && depth < 5) || (depth > 8 && isWave) ? "ripple" : "water";
  },
  (x, y, depth) => {
    if (depth < 1.2 ? (x + y) % 3 > 0 : (x * 7 + y * 13 + ((x * y) % 5)) % 37 === 0) return "green";
    return paper(x, y) === "grid" ? "grid" : "moss";
  },
];

/** Corners are bits, clockwise from the north-east. */
function cornerTile(color: number, corners: number): Paint {
  const [ne, se, sw, nw] = [0, 1, 2, 3].map((bit) => (corners >> bit) & 1) as [number, number, number, number];
  const isRock = COLORS[color] === "Rock";
  const isIn = (x: number, y: number) => {
    // Rock keeps to its cells; the others swell between theirs.
    const ease = (at: number) => Math.max(0, Math.min(1, 0.5 + (at + 0.5 - SIDE / 2) / (isRock ? 6 : SIDE)));
    const [u, v] = [ease(x), ease(y)];
    return (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v > 0.48;
  };
  return (x, y) => {
    let nearest = 12;
    for (let dy = -12; dy <= 12; dy++)
      for (let dx = -12; dx <= 12; dx++)
        if (isIn(x + dx, y + dy) !== isIn(x, y)) nearest = Math.min(nearest, Math.hypot(dx, dy));
    if (isIn(x, y)) return FILLS[color]!(x, y, nearest);
    return isRock && isIn(x - 4, y - 4) ? "shade" : paper(x, y);
  };
}

function inkOf(stroke: Stroke, x: number, y: number): Ink | undefined {
  if ("ring" in stroke) {
    const off = Math.hypot(x - stroke.ring[0], y - stroke.ring[1]) - stroke.ring[2];
    return Math.abs(off) < 0.9 ? "ink" : off < 0 ? stroke.wash : undefined;
  }
  let isInside = false;
  for (let at = 0; at + 2 < stroke.line.length; at += 2) {
    const [ax, ay, bx, by] = stroke.line.slice(at, at + 4) as [number, number, number, number];
    const along = Math.max(
      0,
      Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)),
    );
    if (Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay)) < 0.9) return "ink";
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) isInside = !isInside;
  }
  return isInside ? stroke.wash : undefined;
}

const iconTile =
  (strokes: Stroke[]): Paint =>
  (x, y) =>
    strokes.map((stroke) => inkOf(stroke, x + 0.5, y + 0.5)).findLast(Boolean) ?? "clear";

// A row for each colour but paper, where a tile's column is its corners. The icons follow.
const corners = [1, 2, 3].flatMap((color) => Array.from({ length: COLUMNS }, (_, bits) => ({ color, bits })));
const tiles = [...corners.map(({ color, bits }) => cornerTile(color, bits)), ...Object.values(ICONS).map(iconTile)];
const [width, height] = [COLUMNS * SIDE, Math.ceil(tiles.length / COLUMNS) * SIDE];
const data = new Uint8Array(width * height);
const names = Object.keys(INKS);
for (const [id, paint] of tiles.entries())
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++)
      data[(Math.floor(id / COLUMNS) * SIDE + y) * width + (id % COLUMNS) * SIDE + x] = names.indexOf(paint(x, y));
writeFileSync("examples/ink/ink.png", encode({ width, height, data, channels: 1, palette: Object.values(INKS) }));

const hexOf = (ink: Ink) =>
  `#${INKS[ink]
    .slice(0, 3)
    .map((part) => part.toString(16).padStart(2, "0"))
    .join("")}`;
const wangIdOf = ({ color, bits }: (typeof corners)[number]) =>
  [0, 1, 2, 3].flatMap((bit) => [0, (bits >> bit) & 1 ? color + 1 : 1]);
const lines = [
  '<?xml version="1.0" encoding="UTF-8"?>',
  `<tileset version="1.10" name="ink" tilewidth="${SIDE}" tileheight="${SIDE}" tilecount="${(width * height) / SIDE ** 2}" columns="${COLUMNS}">`,
  ` <image source="ink.png" width="${width}" height="${height}"/>`,
  ...Object.keys(ICONS).map((name, index) => ` <tile id="${corners.length + index}" type="${name}"/>`),
  ' <wangsets>\n  <wangset name="Ground" type="corner" tile="-1">',
  ...COLORS.map(
    (name) => `   <wangcolor name="${name}" color="${hexOf(name.toLowerCase() as Ink)}" tile="-1" probability="1"/>`,
  ),
  ...corners.flatMap((tile, id) =>
    tile.bits || id === 0 ? `   <wangtile tileid="${id}" wangid="${wangIdOf(tile)}"/>` : [],
  ),
  "  </wangset>\n </wangsets>\n</tileset>\n",
];
writeFileSync("examples/ink/ink.tsx", lines.join("\n"));
