// Finds or makes the tilesets and layers of one drawing that take those of another.
import type { Size } from "../core/geometry.ts";
import {
  type Drawing,
  type Image,
  type Layer,
  nextTileNumber,
  type ObjectLayer,
  TILE_NUMBER,
  type TileLayer,
  type Tileset,
  tileFinder,
} from "./drawing.ts";
import { fold, roleOf } from "./layer-roles.ts";

/** Tilesets are the same when they say the same of the same images, whether embedded or external. */
function isSame(a: Tileset, b: Tileset): boolean {
  const named = (image?: Image) => image && [image.path, image.width, image.height, image.transparent];
  const headOf = (tileset: Tileset) =>
    JSON.stringify({
      ...tileset,
      firstNumber: 0,
      name: "",
      path: undefined,
      image: named(tileset.image),
      tiles: 0,
      wangSets: 0,
    });
  const bodyOf = ({ tiles, wangSets }: Tileset) =>
    JSON.stringify([tiles.map((tile) => ({ ...tile, image: named(tile.image) })), wangSets]);
  // Tilesets that share their tiles were read from one file.
  return (
    a.tiles.length === b.tiles.length && headOf(a) === headOf(b) && (a.tiles === b.tiles || bodyOf(a) === bodyOf(b))
  );
}

/** Gives a function that adds tilesets to `target`, which in turn gives one that renumbers their tiles. */
export function tilesetMerger(target: Pick<Drawing, "tilesets">): (tilesets: Tileset[]) => (number: number) => number {
  const names = new Set(target.tilesets.map(({ name }) => name));
  const shiftByTileset = new Map<Tileset, number>();

  function add(tileset: Tileset): Tileset {
    // Engines find a tileset by its name.
    let { name } = tileset;
    for (let copy = 2; names.has(name); copy++) name = `${tileset.name}-${copy}`;
    names.add(name);
    const added = { ...tileset, name, firstNumber: nextTileNumber(target.tilesets) };
    target.tilesets = [...target.tilesets, added];
    return added;
  }

  return (tilesets) => {
    for (const tileset of tilesets.filter((each) => !shiftByTileset.has(each))) {
      const merged = target.tilesets.find((other) => isSame(tileset, other)) ?? add(tileset);
      shiftByTileset.set(tileset, merged.firstNumber - tileset.firstNumber);
    }
    const findTile = tileFinder(tilesets);
    return (number) => {
      const found = findTile(number);
      return found
        ? ((number & ~TILE_NUMBER) | ((number & TILE_NUMBER) + shiftByTileset.get(found.tileset)!)) >>> 0
        : 0;
    };
  };
}

const lookOf = ({ kind, name, visible, opacity, offset, tint, extra }: Layer) =>
  JSON.stringify([
    [kind, fold(name), visible, opacity, offset?.x ?? 0, offset?.y ?? 0, tint],
    [extra?.parallaxx ?? 1, extra?.parallaxy ?? 1, extra?.mode ?? "normal", extra?.draworder ?? "topdown"],
  ]);

/** Layers of one name merge, unless that would change how one of them looks or lose what it says. */
export function canMerge(from: Layer, into: Layer): boolean {
  if (lookOf(from) !== lookOf(into) || (from.class && into.class && from.class !== into.class)) return false;
  return from.properties.every(({ name, value }) =>
    into.properties.every((other) => other.name !== name || JSON.stringify(other.value) === JSON.stringify(value)),
  );
}

export type LayerPair = [from: TileLayer, into: TileLayer] | [from: ObjectLayer, into: ObjectLayer];

/** Pairs each layer of `sources` with one of `targets`, adding those that it lacks. Their order is always kept. */
export function mergeLayers(sources: Layer[], targets: Layer[], size: Size): LayerPair[] {
  let searched = 0;
  const matches = sources.map((source) => {
    const at = targets.findIndex((target, index) => index >= searched && canMerge(source, target));
    if (at >= 0) searched = at + 1;
    return targets[at];
  });
  let after = 0;
  return sources.flatMap((source, index): LayerPair[] => {
    const into = matches[index] ?? emptyCopy(source, size);
    if (!matches[index]) {
      // As high as it can go, but under the fringe, which games draw over the player.
      const next = matches.find((match, later) => later > index && match);
      // Objects that top their drawing top the map, or the roofs of other drawings would be forced under the fringe.
      const isOverhead =
        roleOf(source.name) === "fringe" || sources.slice(index).every(({ kind }) => kind === "objects");
      const isCeiling = (layer: Layer) => layer === next || (roleOf(layer.name) === "fringe" && !isOverhead);
      const at = targets.findIndex((layer, place) => place >= after && isCeiling(layer));
      targets.splice(at < 0 ? targets.length : at, 0, into);
    }
    after = targets.indexOf(into) + 1;
    const lacking = source.properties.filter(({ name }) => into.properties.every((other) => other.name !== name));
    into.properties = [...into.properties, ...lacking];
    into.class ||= source.class;
    if (source.kind === "group" && into.kind === "group") return mergeLayers(source.layers, into.layers, size);
    return [[source, into] as LayerPair];
  });
}

function emptyCopy(layer: Layer, { width, height }: Size): Layer {
  if (layer.kind === "tiles") return { ...layer, width, height, tiles: new Uint32Array(width * height) };
  if (layer.kind === "group") return { ...layer, layers: [] };
  return layer.kind === "objects" ? { ...layer, objects: [] } : { ...layer };
}
