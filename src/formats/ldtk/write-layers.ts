// A drawing's layers as LDtk's, which have no groups and one tileset each.
import type { Point } from "../../core/geometry.ts";
import {
  type Drawing,
  INT_GRID,
  type Layer,
  type ObjectLayer,
  type TileLayer,
  tileFinder,
} from "../../drawing/drawing.ts";
import { valueIn } from "../../drawing/solid.ts";
import { pixelAt } from "../../render/bitmap.ts";
import { bitmapOf } from "../../render/images.ts";
import { LAYER_DEFINITION } from "./defaults.ts";
import { type Ids, identifiers } from "./names.ts";
import type { Sheet, tileWriter } from "./write-tiles.ts";

interface LayerStyle {
  visible: boolean;
  opacity: number;
  offset: Point;
  tints: string[];
}

interface Value {
  value: number;
  identifier: string | null;
  color: string;
}

export interface FlatLayer extends LayerStyle {
  name: string;
  type: "Tiles" | "IntGrid" | "Entities";
  /** Layers of different levels that have the same key share a definition. */
  key: string;
  sheet?: Sheet;
  tiles?: number[];
  grid?: { cells: number[]; values: Value[] };
  objects?: ObjectLayer;
}

function withoutGroups(layers: Layer[], around: LayerStyle): [Layer, LayerStyle][] {
  return layers.flatMap((layer): [Layer, LayerStyle][] => {
    const look = {
      visible: around.visible && layer.visible,
      opacity: around.opacity * layer.opacity,
      offset: { x: around.offset.x + (layer.offset?.x ?? 0), y: around.offset.y + (layer.offset?.y ?? 0) },
      tints: layer.tint ? [...around.tints, layer.tint] : around.tints,
    };
    return layer.kind === "group" ? withoutGroups(layer.layers, look) : [[layer, look]];
  });
}

/** Bottom to top. */
export async function flatLayersOf(drawing: Drawing, tilesOf: ReturnType<typeof tileWriter>): Promise<FlatLayer[]> {
  const flat: FlatLayer[] = [];
  const countByKey = new Map<string, number>();
  for (const [layer, look] of withoutGroups(drawing.layers, {
    visible: true,
    opacity: 1,
    offset: { x: 0, y: 0 },
    tints: [],
  })) {
    const add = (type: FlatLayer["type"], content: Partial<FlatLayer>) => {
      const key = JSON.stringify([layer.name, type, content.sheet?.name, look.opacity]);
      countByKey.set(key, (countByKey.get(key) ?? 0) + 1);
      flat.push({ ...look, name: layer.name, type, key: key + countByKey.get(key), ...content });
    };
    if (layer.kind === "tiles" && layer.class === INT_GRID) add("IntGrid", { grid: await gridOf(layer, drawing) });
    else {
      // LDtk holds no tile outside the level, even one that its layer's offset would bring into view.
      const shift = {
        x: Math.round(look.offset.x / drawing.tileWidth),
        y: Math.round(look.offset.y / drawing.tileHeight),
      };
      const rest = { x: look.offset.x - shift.x * drawing.tileWidth, y: look.offset.y - shift.y * drawing.tileHeight };
      const tilesBySheet = await tilesOf(drawing, layer, look.tints, shift);
      const name = layer.kind === "objects" ? `${layer.name}_art` : layer.name;
      for (const [sheet, tiles] of tilesBySheet)
        if (tiles.length) add("Tiles", { name, sheet, tiles, offset: sheet.isBaked ? rest : look.offset });
      if (layer.kind === "objects") add("Entities", { objects: layer });
      else if (tilesBySheet.size === 0) add("Tiles", {});
    }
  }
  return flat;
}

async function gridOf({ tiles }: TileLayer, { tilesets }: Drawing) {
  const findTile = tileFinder(tilesets);
  const identifierOf = identifiers("value");
  const valueByNumber = new Map<number, Value>();
  for (const number of new Set(tiles)) {
    const found = findTile(number);
    if (!found) continue;
    const { tile, tileset, id, width } = found;
    const word = tileset.image ? pixelAt(await bitmapOf(tileset.image), id * width, 0) : 0;
    const color = `#${[0, 8, 16].map((shift) => ((word >> shift) & 255).toString(16).padStart(2, "0")).join("")}`;
    valueByNumber.set(number, {
      value: Number(valueIn(tile)) || id + 1,
      identifier: tile?.class ? identifierOf(tile.class) : null,
      color,
    });
  }
  return {
    cells: Array.from(tiles, (number) => valueByNumber.get(number)?.value ?? 0),
    values: [...valueByNumber.values()],
  };
}

/** Every level of a project has the same layers. This is the first of each key, in an order that suits them all. */
function sharedLayers(levels: FlatLayer[][]): FlatLayer[] {
  const shared: FlatLayer[] = [];
  for (const layers of levels) {
    let after = 0;
    for (const layer of layers) {
      const at = shared.findIndex(({ key }) => key === layer.key);
      if (at < 0) shared.splice(after++, 0, layer);
      else after = Math.max(after, at + 1);
    }
  }
  return shared;
}

/** Top to bottom, as LDtk lists them. */
export function defineLayers(
  levels: FlatLayer[][],
  gridSize: number,
  ids: Ids,
  tilesetBySheet: Map<Sheet, { uid: number }>,
) {
  const identifierOf = identifiers("Layer");
  const define = (first: FlatLayer) => {
    const { name, key, type, opacity, sheet } = first;
    const values = levels.flat().flatMap((layer) => (layer.key === key && layer.grid?.values) || []);
    const valueByNumber = new Map(values.map((each) => [each.value, { ...each, groupUid: 0, tile: null }]));
    const definition = {
      identifier: identifierOf(name, key),
      uid: ids.nextUid(),
      __type: type,
      type,
      gridSize,
      displayOpacity: opacity,
      tilesetDefUid: sheet ? tilesetBySheet.get(sheet)!.uid : null,
      intGridValues: [...valueByNumber.values()].sort((a, b) => a.value - b.value),
      ...LAYER_DEFINITION,
    };
    return { first, definition };
  };
  return sharedLayers(levels).map(define).reverse();
}
