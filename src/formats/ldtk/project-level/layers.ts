// The IntGrids and tiles of a floor, on a project's own layers.
import type { Art } from "../../../content/art.ts";
import { valuesOfType } from "../../../content/ldtk-theme.ts";
import { boxOf, grown } from "../../../core/boxes.ts";
import type { Size } from "../../../core/geometry.ts";
import { AUTO_LAYER, FLIP_X, FLIP_Y, tileFinder } from "../../../drawing/drawing.ts";
import { isLayerOf } from "../../../drawing/rules/rule-set.ts";
import { inDrawingOrder, PATTERN_REACH, type RuleTile } from "../../../drawing/rules/run-rules.ts";
import { VOID } from "../../../level/cells.ts";
import type { Floor, Level } from "../../../level/level.ts";
import { drawFloor } from "../../../render/tiles/draw-floor.ts";
import { placeStamps } from "../../../render/tiles/place-stamps.ts";
import { RulePainter } from "../../../render/tiles/rule-painter.ts";
import { type Definitions, type LayerDef, tilesetOf } from "../definitions.ts";
import { columnsOf, placeOfTile } from "../read-tilesets.ts";
import type { FloorRecord } from "./record.ts";

/** A floor with void added to its east and south. */
function padded(floor: Floor, { width, height }: Size): Floor {
  const cells = new Uint8Array(width * height).fill(VOID);
  for (let y = 0; y < floor.height; y++)
    cells.set(floor.cells.subarray(y * floor.width, (y + 1) * floor.width), y * width);
  return { ...floor, width, height, cells };
}

/** It paints as the editor would: false walls are open, and the rules meet the level's edge even in open country. */
export class ProjectLayers {
  readonly painter: RulePainter;
  private readonly level: Level;
  private readonly index: number;
  private readonly floor: Floor;
  private readonly art: Art;
  private readonly cell: number;
  private readonly definitions: Definitions;
  private readonly coats: ReturnType<RulePainter["coats"]>;
  private drawn?: ReturnType<typeof drawFloor>;

  constructor(level: Level, index: number, art: Art, size: Size, definitions: Definitions) {
    const floor = { ...padded(level.floors[index]!, size), outdoors: undefined };
    this.level = level;
    this.index = index;
    this.floor = floor;
    this.art = art;
    this.definitions = definitions;
    this.cell = art.theme!.tileWidth;
    const coarsest = Math.max(...definitions.layers.map(({ gridSize }) => gridSize));
    const frame = grown(boxOf(floor), (PATTERN_REACH + 1) * Math.ceil(coarsest / this.cell));
    const scene = { ...placeStamps(level, floor, art, boxOf(floor), frame), level, floor, art, frame };
    this.painter = new RulePainter(scene, art.theme!.ldtk!.rules.project, this.cell, { paintsAll: true });
    this.coats = this.painter.coats().filter(({ layer }) => !layer.isPlain);
  }

  /** In the layer's own squares. */
  sizeOf({ gridSize }: LayerDef): Size {
    const { floor, cell } = this;
    return { width: Math.ceil((floor.width * cell) / gridSize), height: Math.ceil((floor.height * cell) / gridSize) };
  }

  intGridOf(layer: LayerDef): string {
    if (layer.__type !== "IntGrid") return "";
    const grid = this.painter.gridOf(layer.uid, layer.gridSize);
    const { width, height } = this.sizeOf(layer);
    const startOf = (row: number) => (row - grid.y) * grid.width - grid.x;
    return Array.from({ length: height }, (_, row) =>
      grid.values.subarray(startOf(row), startOf(row) + width).join(),
    ).join(",\n");
  }

  autoTilesOf(layer: LayerDef): string[] {
    const tileset = tilesetOf(this.definitions, layer);
    if (!tileset) return [];
    const { width } = this.sizeOf(layer);
    const own = this.coats.filter((coat) => coat.layer.uid === layer.uid).map(({ tiles }) => tiles);
    return inDrawingOrder(([] as RuleTile[]).concat(...own)).map(
      ({ x, y, id, flips, rule, column, row }) =>
        `{"px":[${x},${y}],"src":[${placeOfTile(tileset, id)}],"f":${flips},"t":${id},"d":[${rule.uid},${row * width + column}],"a":${rule.alpha}}`,
    );
  }

  /** What was laid by hand in the project's own rooms. LDtk can mirror a tile, but not turn it. */
  laidTilesOf(layer: LayerDef): string[] {
    const tileset = tilesetOf(this.definitions, layer);
    if (layer.__type !== "Tiles" || !tileset || layer.gridSize !== this.cell || !this.floor.stamps.length) return [];
    this.drawn ??= drawFloor(this.level, this.index, this.art);
    const findTile = tileFinder(this.drawn.tilesets);
    const lines: string[] = [];
    for (const each of this.drawn.layers) {
      if (each.kind !== "tiles" || each.class === AUTO_LAYER || !isLayerOf(each, layer.identifier)) continue;
      for (const [at, number] of each.tiles.entries()) {
        const found = number ? findTile(number) : undefined;
        if (!found || found.tileset.name.replace(/-\d+$/, "") !== tileset.identifier) continue;
        const { columns } = found.tileset;
        const id = Math.floor(found.id / columns) * columnsOf(tileset) + (found.id % columns);
        const [x, y] = [at % each.width, Math.floor(at / each.width)];
        const flips = (number & FLIP_X ? 1 : 0) | (number & FLIP_Y ? 2 : 0);
        lines.push(
          `{"px":[${x * this.cell},${y * this.cell}],"src":[${placeOfTile(tileset, id)}],"f":${flips},"t":${id},"d":[${y * this.floor.width + x}],"a":1}`,
        );
      }
    }
    return lines;
  }

  /** What the values of these IntGrids mean for a player. */
  meaningsOf(layers: LayerDef[]): Pick<FloorRecord, "blockerByValues" | "blockerByCell"> {
    const { floor, cell, level } = this;
    const theme = this.art.theme!.ldtk!;
    const blockers = floor.legend.map(({ name, walkable }) => (walkable ? "" : name));
    const blockerByValues: Record<string, string> = {};
    for (const [type, each] of floor.legend.entries()) {
      const values = valuesOfType(theme, each, level.standIns);
      blockerByValues[layers.map(({ uid }) => values[uid] ?? 0).join(" ")] ??= blockers[type]!;
    }
    const grids = layers.map(({ uid, gridSize }) => ({
      ...this.painter.gridOf(uid, gridSize),
      split: cell / gridSize,
    }));
    const blockerByCell: FloorRecord["blockerByCell"] = [];
    for (let y = 0; y < floor.height; y++) {
      for (let x = 0; x < floor.width; x++) {
        const values = grids
          .map((grid) => grid.values[(y * grid.split - grid.y) * grid.width + x * grid.split - grid.x])
          .join(" ");
        const blocker = blockers[floor.cells[y * floor.width + x]!]!;
        blockerByValues[values] ??= blocker;
        if (!blockerByValues[values] !== !blocker) blockerByCell.push({ x, y, values, blocker });
      }
    }
    return { blockerByValues, blockerByCell };
  }
}
