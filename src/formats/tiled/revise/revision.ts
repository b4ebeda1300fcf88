// Writes a person's map back by changing their own text, so that all that was not changed stays to the byte: editor
// settings, comments, ids, encodings, and whatever a later Tiled or another tool has put there.
import type { OutputFile } from "../../../core/files.ts";
import type { Size } from "../../../core/geometry.ts";
import {
  allLayers,
  allObjects,
  type Drawing,
  highestObjectId,
  type Layer,
  type Property,
  type TileLayer,
  type Tileset,
  tileFinder,
} from "../../../drawing/drawing.ts";
import { besideOf, imagesOf } from "../../../render/tiles/beside.ts";
import type { Packing } from "../cells-packed.ts";
import { isXml } from "../open.ts";
import { CHUNK, type Tree, treeOfDrawing } from "../tree-of-drawing.ts";
import { cellsOf, hasSameTiles, withOverhang } from "./layer-cells.ts";
import type { List, MapText } from "./map-text.ts";

const LARGEST_CHUNK = 1024;

/**
 * Make one before changing `map`, which was read from `file`. It follows changes to cells, and layers, objects,
 * properties and tilesets that come or go; an object or a property is changed by putting a new one in its place.
 */
export class Revision {
  private readonly map: Drawing;
  private readonly file: Uint8Array;
  private readonly oldMap: Pick<Drawing, "layers" | "properties" | "tilesets">;
  private readonly oldByLayer: Map<Layer, Layer>;
  private readonly oldObjectId: number;

  constructor(map: Drawing, file: Uint8Array) {
    this.map = map;
    this.file = file;
    this.oldObjectId = highestObjectId(map.layers);
    this.oldMap = { layers: [...map.layers], properties: [...map.properties], tilesets: [...map.tilesets] };
    this.oldByLayer = new Map(allLayers(map.layers).map((layer) => [layer, snapshotOf(layer)]));
  }

  /** The map first, and then the images that its new parts need beside it. */
  async files(path: string): Promise<OutputFile[]> {
    const text: MapText<unknown> = isXml(this.file)
      ? (await import("./xml-text.ts")).xmlText(this.file, path)
      : (await import("./json-text.ts")).jsonText(this.file, path);
    const { map, oldMap, oldByLayer } = this;
    const { root, classValue } = text;
    const listed = text.itemsOf(root, "tilesets");
    const firstNumbers = listed.map((node) => text.numberOf(node, "firstgid"));
    // Reading gives the map the tilesets of its templates, which its file need not list.
    const isNeeded = (tileset: Tileset) => !oldMap.tilesets.includes(tileset) || isUsed(tileset, map);
    const tilesets = map.tilesets.filter((each) => !firstNumbers.includes(each.firstNumber) && isNeeded(each));
    const layers = allLayers(map.layers).filter((layer) => !oldByLayer.has(layer));
    const beside = await besideOf(imagesOf({ ...map, tilesets, layers }), path);
    const tree = treeOfDrawing({ ...map, tilesets }, beside, { classValue, keepLinks: true });

    const editor = new LayerEditor(text, map, oldByLayer);
    editList(text, root, "properties", oldMap.properties, map.properties, (at) => (tree.properties as Tree[])[at]!);
    const added = (tree.tilesets as Tree[]).map((tileset) => ({ added: tileset }));
    text.setItems(root, "tilesets", [...listed.map((kept) => ({ kept })), ...added]);
    editor.editLayers(root, oldMap.layers, map.layers, tree);
    if (layers.length > 0) text.set(root, "nextlayerid", editor.nextId);
    if (highestObjectId(map.layers) > this.oldObjectId) text.set(root, "nextobjectid", Number(tree.nextobjectid));
    return [{ path, bytes: text.bytes() }, ...beside.files];
  }
}

/** By a tile that the map itself numbers. */
function isUsed(tileset: Tileset, map: Drawing): boolean {
  const findTile = tileFinder(map.tilesets);
  const isItsTile = (number = 0) => findTile(number)?.tileset === tileset;
  return (
    allLayers(map.layers).some((layer) => layer.kind === "tiles" && layer.tiles.some(isItsTile)) ||
    allObjects(map.layers).some(({ tile, template }) => !template && isItsTile(tile))
  );
}

function snapshotOf(layer: Layer): Layer {
  const properties: Property[] = [...layer.properties];
  if (layer.kind === "tiles") return { ...layer, properties, tiles: layer.tiles.slice() };
  if (layer.kind === "objects") return { ...layer, properties, objects: [...layer.objects] };
  return layer.kind === "group" ? { ...layer, properties, layers: [...layer.layers] } : { ...layer, properties };
}

/** `old` is the list as it was read, so it is in the order of the file's items. */
function editList<Item>(
  text: MapText<unknown>,
  node: unknown,
  list: List,
  old: Item[],
  now: Item[],
  treeAt: (index: number) => Tree,
) {
  const nodeByItem = new Map(text.itemsOf(node, list).map((each, index) => [old[index], each]));
  const entries = now.map((item, at) =>
    nodeByItem.has(item) ? { kept: nodeByItem.get(item) } : { added: treeAt(at) },
  );
  text.setItems(node, list, entries);
  return nodeByItem;
}

class LayerEditor {
  nextId: number;
  private readonly text: MapText<unknown>;
  private readonly oldByLayer: Map<Layer, Layer>;
  /** Absent for a finite map. */
  private readonly chunk: Size | undefined;
  /** Tiled keeps one for a whole map, so new layers follow the first that is there. */
  private readonly packing: Packing;

  constructor(text: MapText<unknown>, map: Drawing, oldByLayer: Map<Layer, Layer>) {
    this.text = text;
    this.oldByLayer = oldByLayer;
    const side = (asked = 0) => (Number.isInteger(asked) && asked > 0 && asked <= LARGEST_CHUNK ? asked : CHUNK);
    this.chunk = map.infinite ? { width: side(text.chunkSize.width), height: side(text.chunkSize.height) } : undefined;
    const ids = [...oldByLayer.keys()].map(({ extra }) => Number(extra?.id) || 0);
    this.nextId = ids.reduce((next, id) => Math.max(next, id + 1), Number(map.extra?.nextlayerid) || 1);
    this.packing = this.firstPacking(text.root, map.layers) ?? { encoding: "csv" };
  }

  editLayers(parent: unknown, old: Layer[], now: Layer[], parentTree: Tree): void {
    const trees = parentTree.layers as Tree[];
    const nodeByLayer = editList(this.text, parent, "layers", old, now, (at) => this.newTree(now[at]!, trees[at]!));
    for (const [at, layer] of now.entries())
      if (nodeByLayer.has(layer))
        this.editLayer(nodeByLayer.get(layer), this.oldByLayer.get(layer)!, layer, trees[at]!);
  }

  private firstPacking(parent: unknown, layers: Layer[]): Packing | undefined {
    const nodes = this.text.itemsOf(parent, "layers");
    for (const [at, layer] of layers.filter((each) => this.oldByLayer.has(each)).entries()) {
      if (layer.kind === "tiles") return this.text.packingOf(nodes[at]);
      const inside = layer.kind === "group" && this.firstPacking(nodes[at], layer.layers);
      if (inside) return inside;
    }
    return undefined;
  }

  private newTree(layer: Layer, tree: Tree): Tree {
    const numbered = { ...tree, id: this.nextId++ };
    if (layer.kind === "group")
      return { ...numbered, layers: layer.layers.map((each, at) => this.newTree(each, (tree.layers as Tree[])[at]!)) };
    return layer.kind === "tiles"
      ? { ...numbered, ...this.packing, ...cellsOf(layer, this.packing, this.chunk) }
      : numbered;
  }

  private editLayer(node: unknown, old: Layer, layer: Layer, tree: Tree): void {
    const { text } = this;
    if (layer.class && !old.class) text.set(node, "class", layer.class);
    editList(text, node, "properties", old.properties, layer.properties, (at) => (tree.properties as Tree[])[at]!);
    if (layer.kind === "group" && old.kind === "group") this.editLayers(node, old.layers, layer.layers, tree);
    if (layer.kind === "objects" && old.kind === "objects")
      editList(text, node, "objects", old.objects, layer.objects, (at) => (tree.objects as Tree[])[at]!);
    if (layer.kind === "tiles" && old.kind === "tiles") this.editCells(node, old, layer);
  }

  private editCells(node: unknown, old: TileLayer, changed: TileLayer): void {
    const { text, chunk } = this;
    const layer = chunk ? changed : withOverhang(changed, old);
    if (hasSameTiles(old, layer)) return;
    text.setCells(node, cellsOf(layer, text.packingOf(node), chunk));
    if (chunk) return;
    for (const key of ["x", "y", "width", "height"] as const)
      if (layer[key] !== old[key]) text.set(node, key, layer[key]);
  }
}
