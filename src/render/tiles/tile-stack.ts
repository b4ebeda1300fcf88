import type { Box } from "../../core/geometry.ts";
import { createTileLayer, type TileLayer } from "../../drawing/drawing.ts";

/** Layers of one name, as many as the tiles that pile up on one cell need: `props`, `props 2`. */
export class TileStack {
  readonly layers: TileLayer[] = [];
  private readonly name: string;
  private readonly box: Box;

  constructor(name: string, box: Box, { always = false } = {}) {
    this.name = name;
    this.box = box;
    if (always) this.layers.push(createTileLayer(name, box));
  }

  /** Lays a tile on a cell of the floor, over what the stack has there. */
  put(x: number, y: number, tile: number): void {
    const { box, layers } = this;
    if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) return;
    const cell = (y - box.y) * box.width + x - box.x;
    let depth = 0;
    while (depth < layers.length && layers[depth]!.tiles[cell] !== 0) depth++;
    if (depth === layers.length) layers.push(createTileLayer(depth ? `${this.name} ${depth + 1}` : this.name, box));
    layers[depth]!.tiles[cell] = tile;
  }
}
