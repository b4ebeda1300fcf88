// Fits a generated part to the map that it goes into, so that it uses the map's own tilesets and layers.
import { allObjects, type Drawing, type Layer, type Tileset } from "../../drawing/drawing.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { CELLS, COLLISION } from "../../drawing/level-objects.ts";
import { canMerge } from "../../drawing/stamp-merge.ts";
import type { Engine } from "../../render/export.ts";
import { besideOf, imagesOf } from "../../render/tiles/beside.ts";
import { pagesOf } from "../../render/tiles/sheet-pages.ts";
import { extensionOf } from "../paths.ts";

/** Those that the map has been marked for. Failing that, those that an export to its path would be made for. */
export function enginesOf({ layers }: Drawing, path: string, engine?: Engine): Engine[] {
  const names = new Set(allObjects(layers).flatMap(({ properties }) => properties.map(({ name }) => name)));
  const marked = (["godot", "unity"] as const).filter((each) => [...names].some((name) => name.startsWith(each)));
  if (marked.length > 0) return marked;
  return extensionOf(path) !== ".tmx" ? ["godot"] : engine ? [engine] : ["godot", "unity"];
}

/**
 * Has a part use the tilesets that an export or an earlier fill gave the map. Once saved, they name copies of their images.
 * A sheet that is new to a map for Unity is cut into pages, as it is in an export.
 */
export async function reuseTilesets(map: Drawing, part: Drawing, path: string, engines: Engine[]): Promise<void> {
  const has = (name: string) => map.tilesets.some((own) => own.name === name);
  const isPaged = ({ name }: Tileset) => has(`${name}-page-2`) || (engines.includes("unity") && !has(name));
  const paged = await Promise.all(part.tilesets.map((tileset) => (isPaged(tileset) ? pagesOf(tileset) : [tileset])));
  const imagesIn = (tilesets: Tileset[]) => imagesOf({ ...part, tilesets, layers: [] });
  const { pathOfImage, pathOfFile } = await besideOf([...imagesOf(map), ...imagesIn(paged.flat())], path);
  const keyOf = (tileset: Tileset) => {
    const { tileWidth, tileHeight, margin, spacing, tiles } = tileset;
    const images = imagesIn([tileset]).map(pathOfImage);
    return JSON.stringify([tileWidth, tileHeight, margin, spacing, images, tiles.flatMap((tile) => tile.class || [])]);
  };
  const savedByKey = new Map(map.tilesets.map((tileset) => [keyOf(tileset), tileset]));
  const isCopied = ({ image, tiles }: Tileset) => {
    const first = image ?? tiles[0]?.image;
    return first && pathOfImage(first) !== pathOfFile(first.path);
  };
  part.tilesets = paged.flatMap((pages) => {
    const saved = pages.flatMap((page) => {
      const own = isCopied(page) && savedByKey.get(keyOf(page));
      return own ? { ...own, firstNumber: page.firstNumber } : [];
    });
    return saved.length === pages.length ? saved : pages;
  });
}

/** A game reads these by name, whatever their look and their place among the layers. */
const holdsData = ({ kind, name }: Layer) => kind === "objects" || name === CELLS || name === COLLISION;

/**
 * Gives each layer of `part` one in the map to go into. Those that the map lacks go as low as their order allows, so that
 * the person's stay on top. Engines find a layer by its name, so one that is needed a second time is numbered.
 */
export function matchLayers(map: Drawing, part: Drawing): void {
  const intoByLayer = new Map<Layer, Layer>();
  let next = 0;
  for (const layer of part.layers) {
    if (layer.kind === "objects" ? layer.objects.length === 0 : layer.kind !== "tiles") continue;
    const namesakes = map.layers.filter(({ kind, name }) => kind === layer.kind && fold(name) === fold(layer.name));
    let into = holdsData(layer) ? namesakes[0] : map.layers.slice(next).find((own) => takesArt(own, layer));
    if (into) {
      const { name, visible, opacity, tint, extra } = into;
      Object.assign(layer, { name, visible, opacity, tint, extra, properties: [] });
    } else {
      if (namesakes.length > 0) layer.name = numbered(layer.name, [...map.layers, ...part.layers]);
      into = emptied(layer);
      map.layers.splice(next, 0, into);
    }
    const [twin] = [...intoByLayer].find(([, taken]) => taken === into) ?? [];
    if (twin?.kind === "objects" && layer.kind === "objects")
      twin.objects = twin.objects.concat(layer.objects.splice(0));
    intoByLayer.set(layer, into);
    next = Math.max(next, map.layers.indexOf(into) + 1);
  }
  // Stamping pairs layers in order, so those of data must come in the map's.
  let place = -1;
  const placeByLayer = new Map(
    part.layers.map((layer) => {
      if (intoByLayer.has(layer)) place = map.layers.indexOf(intoByLayer.get(layer)!);
      return [layer, place];
    }),
  );
  part.layers.sort((a, b) => placeByLayer.get(a)! - placeByLayer.get(b)!);
}

function takesArt(own: Layer, layer: Layer): boolean {
  const names = [own.name, own.name.replace(/ ([2-9]|\d\d+)$/, "")];
  return names.some((name) => canMerge(layer, { ...own, name }));
}

function numbered(stem: string, others: Layer[]): string {
  const taken = new Set(others.map(({ name }) => fold(name)));
  let copy = 2;
  while (taken.has(fold(`${stem} ${copy}`))) copy++;
  return `${stem} ${copy}`;
}

const emptied = (layer: Layer): Layer =>
  layer.kind === "objects"
    ? { ...layer, objects: [] }
    : ({ ...layer, width: 0, height: 0, tiles: new Uint32Array(0) } as Layer);
