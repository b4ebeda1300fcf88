// Draws a doorway through a drawing's wall in the drawing's own tiles: its floor runs out through the gap, and the wall
// ends on either side as its terrain set would end it.
import { boxOf, holds } from "../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Size } from "../core/geometry.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../grid/neighbours.ts";
import type { TileLayer, Tileset } from "./drawing.ts";
import { isShade, isUpright } from "./layer-roles.ts";
import { terrainOf } from "./wang-refit.ts";

/** A row of wall cells, measured from the top left of the oriented drawing, and the side that it leads out of. */
export interface Cut extends Box {
  side: number;
}

/** The tiles that differ from the drawing's, by cell. */
export type Patches = Map<TileLayer, Map<number, number>>;

const isUnderfoot = (layer: TileLayer) => !isUpright(layer) || isShade(layer);

/** `layers` are those of an oriented drawing, bottom to top. A cut with no floor drawn behind it is left out. */
export function cutWalls(layers: TileLayer[], size: Size, cuts: Cut[], tilesets: Tileset[]): Patches {
  const patches: Patches = new Map(layers.map((layer) => [layer, new Map()]));
  for (const cut of cuts) {
    const behind = (cut.y - DY_BY_SIDE[cut.side]!) * size.width + cut.x - DX_BY_SIDE[cut.side]!;
    const lowest = layers.find(({ tiles, visible }) => visible && tiles[behind]);
    if (!lowest) continue;
    for (const layer of layers) {
      const cutter = new LayerCut(layer, patches.get(layer)!, size, cut, tilesets);
      cutter.endWalls();
      if (layer === lowest || isUnderfoot(layer)) cutter.layFloor();
    }
  }
  return patches;
}

/** One cut through one layer. */
class LayerCut {
  private readonly layer: TileLayer;
  private readonly patch: Map<number, number>;
  private readonly size: Size;
  private readonly cut: Cut;
  private readonly tilesets: Tileset[];
  private readonly floor: Box;
  /** The cut, and the cells before it. */
  private readonly opened: Box;

  constructor(layer: TileLayer, patch: Map<number, number>, size: Size, cut: Cut, tilesets: Tileset[]) {
    const [dx, dy] = [DX_BY_SIDE[cut.side]!, DY_BY_SIDE[cut.side]!];
    const { x, y, width, height } = cut;
    this.layer = layer;
    this.patch = patch;
    this.size = size;
    this.cut = cut;
    this.tilesets = tilesets;
    this.floor = { x: x - dx, y: y - dy, width, height };
    const [longer, higher] = [width + Math.abs(dx), height + Math.abs(dy)];
    this.opened = { x: Math.min(x, x + dx), y: Math.min(y, y + dy), width: longer, height: higher };
  }

  /** Each corner and edge of a jamb that touches the cut takes the colour that the wall showed to the floor. */
  endWalls(): void {
    const { cut } = this;
    const wall = terrainOf(this.layer.tiles[cut.y * this.size.width + cut.x]!, this.tilesets);
    if (!wall) return;
    const inward = (2 * cut.side + 4 + Number(wall.set.type === "corner")) & 7;
    const outward = (inward + 4) & 7;
    // Floor that runs on under the wall is no wall.
    if (wall.colors[inward] !== 0 && wall.colors[inward] === wall.colors[outward]) return;
    const jambs =
      cut.side & 1
        ? [
            [0, -1],
            [0, cut.height],
          ]
        : [
            [-1, 0],
            [cut.width, 0],
          ];
    for (const [dx, dy] of jambs) {
      const [x, y] = [cut.x + dx!, cut.y + dy!];
      const jamb = terrainOf(this.tileAt(x, y), this.tilesets);
      if (jamb?.set !== wall.set) continue;
      const colors = jamb.colors.map((color, slot) => (this.touchesOpened(x, y, slot) ? wall.colors[inward]! : color));
      this.put(x, y, jamb.tileWith(colors));
    }
  }

  /** A border or a shade that ran along the wall turns out through the gap. */
  layFloor(): void {
    const { cut, floor } = this;
    const [dx, dy] = [DX_BY_SIDE[cut.side]!, DY_BY_SIDE[cut.side]!];
    for (let y = floor.y; y < floor.y + floor.height; y++) {
      for (let x = floor.x; x < floor.x + floor.width; x++) {
        const tile = this.tileAt(x, y);
        this.put(x + dx, y + dy, tile);
        const terrain = terrainOf(tile, this.tilesets);
        if (!terrain || terrain.set.type === "corner") continue;
        const [walled, open] = [terrain.colors[2 * cut.side]!, terrain.colors[(2 * cut.side + 4) & 7]!];
        const isOpen = (atX: number, atY: number) => holds(this.opened, atX, atY) || holds(floor, atX, atY);
        const colorOf = (atX: number, atY: number, slot: number) =>
          cellsAt(atX, atY, slot).every(([nearX, nearY]) => isOpen(nearX, nearY)) ? open : walled;
        const inside = terrain.colors.map((color, slot) =>
          this.touchesOpened(x, y, slot) ? colorOf(x, y, slot) : color,
        );
        const within = terrain.colors.map((_, slot) => colorOf(x + dx, y + dy, slot));
        this.put(x, y, terrain.tileWith(inside));
        this.put(x + dx, y + dy, terrain.tileWith(within));
      }
    }
  }

  private touchesOpened(x: number, y: number, slot: number): boolean {
    return cellsAt(x, y, slot).some(([nearX, nearY]) => holds(this.opened, nearX, nearY));
  }

  private tileAt(x: number, y: number): number {
    const cell = y * this.size.width + x;
    return holds(boxOf(this.size), x, y) ? (this.patch.get(cell) ?? this.layer.tiles[cell]!) : 0;
  }

  private put(x: number, y: number, tile: number | undefined): void {
    if (tile) this.patch.set(y * this.size.width + x, tile);
  }
}

/** The other cells that meet at an edge or a corner of a cell. */
function cellsAt(x: number, y: number, slot: number): [number, number][] {
  const bits = slot & 1 ? [slot - 1, slot, (slot + 1) & 7] : [slot];
  return bits.map((bit) => [x + DX_BY_BIT[bit]!, y + DY_BY_BIT[bit]!]);
}
