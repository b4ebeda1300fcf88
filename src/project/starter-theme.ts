// A first theme from the names in a designer's tileset or map: its Wang colours, tile classes and layers.
import { stringify } from "yaml";
import type { Files } from "../core/files.ts";
import { allLayers, type Drawing, TILE_NUMBER, type Tileset, tileFinder } from "../drawing/drawing.ts";
import { roleOf } from "../drawing/layer-roles.ts";
import { shippedNames } from "../render/art/missing-art.ts";
import { isTiledMap, readDrawing, readTilesets } from "./load/drawings.ts";

/** For each cell, the words that designers use for it, the surest first. */
const WORDS_BY_CELL: Record<string, string> = {
  floor: "floor ground paper sand desert paving cobblestone tile stone dirt grass",
  wall: "wall brick rock solid cliff",
  water: "water sea ocean lake river",
  lava: "lava magma",
  chasm: "chasm pit hole abyss void",
  grassland: "grassland grass meadow moss ground",
  forest: "forest woods grass moss",
  beach: "beach sand desert",
  desert: "desert sand",
  marsh: "marsh swamp mud",
  snow: "snow ice",
  road: "road path dirt cobblestone",
  cliff: "cliff mountain",
  deck: "deck planks bridge",
  column: "column pillar",
};
const WORDS_BY_THING: Record<string, string> = {
  monster: "enemy mob",
  start: "player spawn hero",
  goal: "exit",
  lamp: "light lantern",
  crate: "box",
  stairs: "ladder",
};

/** Something in the art that has a name, and how a theme would write it. */
export interface Named {
  name: string;
  /** Undefined for what can only be a surface. */
  thing?: unknown;
  surface?: unknown;
}

const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

/** The first whose whole name is one of the words, or else the first whose last word is. */
function likeliest(named: Named[], words: string[], { whole = false } = {}): Named | undefined {
  const isWord = (text: string | undefined, word: string) => text === word || text === `${word}s`;
  const firstBy = (part: (words: string[]) => string | undefined) =>
    words.map((word) => named.find(({ name }) => isWord(part(wordsOf(name)), word))).find(Boolean);
  return firstBy((all) => all.join("_")) ?? (whole ? undefined : firstBy((all) => all.at(-1)));
}

/** The `cells` and `things` of a theme, and the names that found no use in it. */
export function matchNames(named: Named[]) {
  const used = new Set<Named>();
  const tableOf = (part: "surface" | "thing", names: string[], wordsByName: Record<string, string>) => {
    const offered = named.filter((each) => each[part] !== undefined);
    const entries = [...new Set([...Object.keys(wordsByName), ...names])].flatMap((name) => {
      const words = wordsByName[name]?.split(" ");
      const among = (some: Named[]) =>
        likeliest(some, [name, ...(words ?? [])], { whole: part === "surface" && !words });
      // Tiles that join up make a better surface than one that repeats.
      const match = among(offered.filter(({ surface }) => typeof surface === "object")) ?? among(offered);
      if (match) used.add(match);
      return match ? [[name, match[part]] as const] : [];
    });
    return Object.fromEntries(entries);
  };
  const cells = tableOf(
    "surface",
    shippedNames("cells").filter((name) => name !== "door"),
    WORDS_BY_CELL,
  );
  const things = tableOf("thing", shippedNames("things"), WORDS_BY_THING);
  return { cells, things, unused: named.filter((each) => !used.has(each)) };
}

function namesIn(tileset: Tileset, key: string): Named[] {
  const colors = tileset.wangSets.flatMap((set) =>
    set.colors.flatMap(({ name }, index) => {
      const own = set.tiles.filter(({ wangId }) => wangId.includes(index + 1));
      // A colour that fades to clear needs a ground beneath it.
      const fades = own.some(({ wangId }) =>
        wangId.some((color, slot) => !color && own.some((other) => other.wangId[slot])),
      );
      const isPatch = fades && /water|road|path/i.test(name);
      const surface = { wang: `${key}:${set.name}/${name}`, ...(isPatch && { under: "grassland" }) };
      return own.length ? [{ name: name || set.name, surface }] : [];
    }),
  );
  const classes = [...new Set(tileset.tiles.flatMap((tile) => tile.class || []))];
  const east = (name: string) => classes.find((other) => other.toLowerCase() === `${name.toLowerCase()}_east`);
  const facingSouth = classes.filter((name) => !classes.some((other) => east(other) === name));
  return [
    ...colors,
    ...facingSouth.map((name) => ({
      name,
      surface: name,
      thing: east(name) ? { tile: name, east: east(name) } : name,
    })),
  ];
}

/** Each layer's commonest tile, under the layer's name, and each tile that an object shows, under its class or name. */
function namesOnMap({ layers, tilesets }: Drawing, keys: string[]): Named[] {
  const find = tileFinder(tilesets);
  const written = (number: number) => {
    const found = find(number & TILE_NUMBER);
    return found && `${keys[tilesets.indexOf(found.tileset)]}:${found.id}`;
  };
  return allLayers(layers).flatMap((layer): Named[] => {
    if (layer.kind === "objects")
      return layer.objects.flatMap(({ tile, class: type, name }) =>
        tile && (type || name) ? [{ name: type || name, thing: written(tile) }] : [],
      );
    if (layer.kind !== "tiles" || !layer.visible || roleOf(layer.name) === "collision") return [];
    const countByTile = new Map<number, number>();
    for (const tile of layer.tiles) if (tile) countByTile.set(tile, (countByTile.get(tile) ?? 0) + 1);
    const [commonest] = [...countByTile].sort((a, b) => b[1] - a[1])[0] ?? [];
    return commonest
      ? [{ name: roleOf(layer.name) === "ground" ? "ground" : layer.name, surface: written(commonest) }]
      : [];
  });
}

/** The text of a theme for a tileset or a map. `written` is its path as the theme must write it. */
export async function starterTheme(path: string, written: string, files: Files): Promise<string> {
  const map = (await isTiledMap(path, files)) ? await readDrawing(path, files) : undefined;
  const tilesets = map?.tilesets ?? (await readTilesets(path, files));
  const keys = tilesets.map(
    ({ name }, index) =>
      wordsOf(name)
        .join("_")
        .replace(/^(?![a-z])|[^\w]/g, "t") + (index || ""),
  );
  const named = [
    ...tilesets.flatMap((tileset, index) => namesIn(tileset, keys[index]!)),
    ...(map ? namesOnMap(map, keys) : []),
  ];
  const { cells, things, unused } = matchNames(named);
  const theme = {
    ...(map && tilesets.every(({ image }) => !image) && { tileSize: `${map.tileWidth}x${map.tileHeight}` }),
    tilesets: Object.fromEntries(
      tilesets.map(({ name }, index) => [keys[index], tilesets.length > 1 ? `${written}#${name}` : written]),
    ),
    cells,
    things,
  };
  return themeText(theme, unused);
}

export function themeText(theme: object, unused: Named[]): string {
  const inLine = (value: unknown) =>
    stringify(value, { collectionStyle: "flow", lineWidth: 0 }).replace(/\s+/g, " ").trim();
  const lines = [
    ...new Set(unused.map(({ name, surface, thing }) => `#   ${inLine(name)}: ${inLine(thing ?? surface)}\n`)),
  ];
  const head = "# These were guessed from the names in your art. The report's work list names what has no tile yet.\n";
  return `${head}${stringify(theme, { aliasDuplicateObjects: false })}${lines.length ? "# Found, and not used yet:\n" : ""}${lines.join("")}`;
}
