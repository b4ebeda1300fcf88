// The tileset that designers draw rooms and prefabs with: the default art, building tiles, and Wang sets.
import { stringify } from "yaml";
import { models } from "../src/content/generated/models.ts";
import { standard } from "../src/content/generated/standard.ts";
import { withoutLoneCorners } from "../src/content/theme.ts";
import { ALL_MASKS } from "../src/grid/neighbours.ts";
import { isScenery, picturesOf } from "../src/mesh/tile-figures.ts";
import { inherited, SOURCE } from "../src/render/art/art-source.ts";
import { tilesetOf } from "../src/render/art/default-theme.ts";
import { depthsFromCorners, spillPainter } from "../src/render/art/paint-spill.ts";
import { footprintOf } from "../src/render/art/paint-sprite.ts";
import { paintTexture } from "../src/render/art/paint-texture.ts";
import { Painter } from "../src/render/art/painter.ts";

const CORNER_MASKS = ALL_MASKS.filter((mask) => mask && !(mask & 0x55) && mask !== 0xaa);
/** These are laid by the renderer, and are of no use to paint with. */
const EFFECTS = ["slope", "shore", "brink", "glade"];
const DOORS = ["door", "door_wide", "door_locked", "door_locked_wide"];
const FIXED = ["oak", "pine", "palm", "cactus", "bush", "boulder", "dead_tree"];
const IN_WALLS = ["window", "window_lit"];
const DECKS = ["deck", "bridge"];
/** What each tile of these surfaces stands for in 3D. */
const STANDS_FOR = { carpet: "carpet", water: "water", deep_water: "water", lava: "lava", chasm: "chasm" };

/** A tile of a prop blocks the way where the prop does, but for rubble, which rooms are strewn with. */
function isSolidProp(name: string): boolean {
  const prop = standard.props[name];
  return prop !== undefined && name !== "rubble" && (prop.solid ?? (prop.mount ?? "floor") === "floor");
}

export function designerTiles() {
  const painter = new Painter();
  const theme = painter.theme();
  const propertiesById = new Map();
  const say = (number, name, value) =>
    propertiesById.set(number - 1, { ...propertiesById.get(number - 1), [name]: value });
  const wangSets = [];
  const [figures, mounts] = [{}, {}];
  const standFor = (name, numbers) => {
    if (name)
      figures[name] = [...(figures[name] ?? []), ...[...new Set(numbers)].map((n) => ["2013", 1, 1, 0, 0, n - 1])];
  };
  const addWangSet = (name, type, tilesByMask) => {
    const tiles = tilesByMask.flatMap(([mask, numbers]) =>
      numbers.map((number) => ({ tile: number - 1, wangId: [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (mask >> bit) & 1) })),
    );
    wangSets.push({ name, type, tiles });
  };

  const sources = { ...SOURCE.cells, ...SOURCE.surfaces };
  for (const [name, entry] of Object.entries(sources)) {
    if (EFFECTS.includes(name)) continue;
    const source = inherited(entry, sources);
    const { tiles } = theme.cells[name] ?? painter.surface(name, source);
    for (const number of tiles.flatMap(({ items }) => items)) {
      say(number, "art", name);
      if (source.solid) say(number, "solid", true);
      if (DECKS.includes(name)) say(number, "type", "deck");
    }
    standFor(
      STANDS_FOR[name],
      tiles.flatMap(({ items }) => items),
    );
    const masks = [...new Set(ALL_MASKS.map(withoutLoneCorners))];
    if (source.rim)
      addWangSet(
        name,
        "mixed",
        masks.map((mask) => [mask, tiles[mask].items]),
      );
    else if (source.rank || name === "water") {
      const paint = spillPainter(source, paintTexture({ ...source, specks: {} }, 0, 0));
      const corners = painter.sheet.addTiles(`${name} corners`, CORNER_MASKS, (mask) => paint(depthsFromCorners(mask)));
      standFor(STANDS_FOR[name], corners);
      addWangSet(name, "corner", [
        ...CORNER_MASKS.map((mask, index) => [mask, [corners[index]]]),
        [0xaa, tiles[0].items],
      ]);
    }
  }
  for (const [name, { floor }] of Object.entries(theme.kinds))
    for (const number of floor.tiles[0].items) say(number, "art", `${name} floor`);

  const sprites = { ...SOURCE.things, ...SOURCE.tiles };
  for (const [name, entry] of Object.entries(sprites)) {
    const sprite = inherited(entry, sprites);
    const figure = theme.things[name] ?? painter.figure(name, sprite);
    const { byFacing, byJoin } = figure;
    if (isScenery(name) && Object.hasOwn(models.models, name)) {
      figures[name] = [...(figures[name] ?? []), ...picturesOf(name, figure, (number) => number - 1).map(rowOf)];
      if (sprite.mount || IN_WALLS.includes(name)) mounts[name] = sprite.mount ?? "wall";
    }
    const { width, height } = footprintOf(sprite);
    const solid = sprite.solid || FIXED.includes(name) || isSolidProp(name);
    for (const patch of byJoin ?? byFacing.flatMap(({ items }) => items)) {
      for (const [index, number] of patch.tiles.entries()) {
        if (!number) continue;
        say(number, "art", name);
        const [x, y] = [patch.x + (index % patch.width), patch.y + Math.floor(index / patch.width)];
        const stands = solid && y >= 0 && x >= 0 && x < Math.max(width, height);
        if (stands) say(number, "solid", true);
        if (stands && isSolidProp(name)) say(number, "type", "column");
        if (sprite.door || DOORS.includes(name)) say(number, "door", true);
      }
    }
    const edgesOf = (sides) => [0, 1, 2, 3].reduce((mask, side) => mask | (((sides >> side) & 1) << (2 * side)), 0);
    if (byJoin && !entry.like)
      addWangSet(name, "edge", byJoin.map(({ tiles }, sides) => [edgesOf(sides), tiles]).slice(1));
  }

  const tileset = tilesetOf(painter, "undercroft");
  const header =
    "# Where each block lies in the sheet. scripts/tiles.ts adds to it; drawn maps rely on no line changing.\n";
  const places = header + stringify({ places: Object.fromEntries(painter.sheet.places) });
  return {
    image: tileset.image,
    tsx: tsxOf(tileset, propertiesById, wangSets),
    places,
    figures: yamlOf(figures, mounts),
  };
}

const rowOf = ({ sides, width, height, parts }) => [
  [...new Set(sides)].join(""),
  width,
  height,
  ...parts.flatMap(({ x, y, id }) => [x, y, id]),
];

function yamlOf(figures, mounts) {
  const rows = Object.entries(figures).map(([name, each]) => `  ${name}: ${JSON.stringify(each)}`);
  const header =
    "# What the tiles of presets/tiles stand for in 3D, as src/mesh/tile-figures.ts reads it. scripts/tiles.ts writes it.";
  return [header, "figures:", ...rows, stringify({ mounts })].join("\n");
}

function tsxOf({ name, tileWidth, tileHeight, tileCount, columns, image }, propertiesById, wangSets) {
  const property = ([key, value]) =>
    `<property name="${key}"${value === true ? ' type="bool"' : ""} value="${value}"/>`;
  const tile = ([id, { type, ...properties }]) =>
    ` <tile id="${id}"${type ? ` type="${type}"` : ""}><properties>${Object.entries(properties).map(property).join("")}</properties></tile>`;
  const wangSet = (set) => [
    `  <wangset name="${set.name}" type="${set.type}" tile="${set.tiles.at(-1).tile}">`,
    `   <wangcolor name="${set.name}" color="#f7c947" tile="${set.tiles.at(-1).tile}" probability="1"/>`,
    ...set.tiles.map(({ tile: id, wangId }) => `   <wangtile tileid="${id}" wangid="${wangId}"/>`),
    "  </wangset>",
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<tileset version="1.8" name="${name}" tilewidth="${tileWidth}" tileheight="${tileHeight}" tilecount="${tileCount}" columns="${columns}">`,
    ` <image source="${image.path}" width="${image.width}" height="${image.height}"/>`,
    ...[...propertiesById].sort(([a], [b]) => a - b).map(tile),
    " <wangsets>",
    ...wangSets.flatMap(wangSet),
    " </wangsets>",
    "</tileset>\n",
  ].join("\n");
}
