// The tiles that LDtk's rules paint, as layers of a drawn floor.
import { holds } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import {
  AUTO_LAYER,
  createTileLayer,
  type Drawing,
  FLIP_X,
  FLIP_Y,
  highestObjectId,
  type Layer,
  type TileLayer,
} from "../../drawing/drawing.ts";
import { roleOf } from "../../drawing/layer-roles.ts";
import { isLayerOf, type RuleLayer } from "../../drawing/rules/rule-set.ts";
import { inDrawingOrder, type RuleTile } from "../../drawing/rules/run-rules.ts";
import { type PlacedTile, stackTiles } from "../../drawing/stack-tiles.ts";
import type { Placement } from "../../drawing/stamp.ts";
import { tilesetMerger } from "../../drawing/stamp-merge.ts";
import { looksLikeWall } from "../../level/gate-kinds.ts";
import type { Door } from "../../level/level.ts";
import { type Coat, RulePainter, ruleSetsOf } from "./rule-painter.ts";
import type { Scene } from "./rule-values.ts";

const bareByDrawing = new WeakMap<Drawing, Drawing>();

/** A room without the saved tiles of the layers that are painted again. */
function bare(drawing: Drawing): Drawing {
  const isRepainted = (layer: Layer) =>
    layer.class === AUTO_LAYER && drawing.rules!.layers.some(({ name }) => isLayerOf(layer, name));
  if (!bareByDrawing.has(drawing))
    bareByDrawing.set(drawing, { ...drawing, layers: drawing.layers.filter((layer) => !isRepainted(layer)) });
  return bareByDrawing.get(drawing)!;
}

/** It does nothing for a level with no LDtk theme and no rooms that rules have painted. */
export class RuleArt {
  private readonly scene: Scene;
  private readonly window: Box;
  private readonly painters: { painter: RulePainter; order: string[] }[];

  constructor(scene: Scene, window: Box, cell: number) {
    this.scene = scene;
    this.window = window;
    const orderByProject = new Map(ruleSetsOf(scene.art).map(({ project, order }) => [project, order]));
    this.painters = [...orderByProject].map(([project, order]) => ({
      painter: new RulePainter(scene, project, cell),
      order,
    }));
  }

  private isRoom(number: number): boolean {
    return this.painters.some(({ painter }) => painter.values.rooms.has(number));
  }

  private cellAt(x: number, y: number): number {
    const { frame } = this.scene;
    return (y - frame.y) * frame.width + x - frame.x;
  }

  /** What is left to stamp. */
  get placements(): Placement[] {
    return this.scene.placements.map((placement, index) =>
      this.isRoom(index + 1) ? { ...placement, drawing: bare(placement.drawing), cuts: undefined } : placement,
    );
  }

  /** Whether a door is in a room that the rules paint. */
  holds({ cells: [first] }: Door): boolean {
    const { frame, cover } = this.scene;
    return first !== undefined && holds(frame, ...first) && this.isRoom(cover.numberByCell[this.cellAt(...first)]!);
  }

  /** Takes another theme's tiles from under the rooms, their doorways included. */
  clear(terrain: TileLayer[]): void {
    const { cover, stamps } = this.scene;
    if (this.painters.length === 0 || terrain.length === 0) return;
    const aboveGround = terrain.filter(({ name }) => roleOf(name) !== "ground");
    this.eachCell((cell, at) => {
      const number = cover.numberByCell[cell]!;
      if (this.isRoom(number))
        for (const { tiles } of stamps[number - 1]!.keepTerrain ? aboveGround : terrain) tiles[at] = 0;
    });
  }

  /** The colour that shows in the editor wherever the theme's rules leave a gap. */
  backdrop(): TileLayer[] {
    const { art, floor } = this.scene;
    const layer = createTileLayer("backdrop", this.window);
    const { x, y, width } = this.window;
    for (let at = 0; at < layer.tiles.length; at++)
      if (holds({ x: 0, y: 0, width: floor.width, height: floor.height }, x + (at % width), y + Math.floor(at / width)))
        layer.tiles[at] = art.theme!.ldtk!.backdrop;
    return [layer];
  }

  private eachCell(visit: (inFrame: number, inWindow: number) => void): void {
    const { x, y, width, height } = this.window;
    for (let row = 0, at = 0; row < height; row++)
      for (let column = 0, cell = this.cellAt(x, y + row); column < width; column++) visit(cell++, at++);
  }

  /** Adds the layers above `terrain`, each in its place among those of its project that were stamped. */
  addTo(drawing: Drawing, terrain: Layer[]): void {
    const { layers } = drawing;
    for (const { painter, order } of this.painters) {
      const coats = painter.coats();
      let at = terrain.length ? layers.indexOf(terrain.at(-1)!) + 1 : 0;
      const stamped = new Set(layers);
      const placeOf = (layer: Layer) => (stamped.has(layer) ? order.findIndex((name) => isLayerOf(layer, name)) : -1);
      for (const [place, name] of order.entries()) {
        const own = coats.filter(({ layer }) => layer.name === name);
        if (own.length === 0) continue;
        const firstAbove = layers.findIndex((layer) => placeOf(layer) > place);
        const lastBelow = layers.findLastIndex((layer) => placeOf(layer) >= 0 && placeOf(layer) <= place);
        const added = this.layersOf(own, painter, drawing);
        at = Math.max(lastBelow + 1, firstAbove < 0 ? at : Math.min(at, firstAbove));
        layers.splice(at, 0, ...added);
        at += added.length;
      }
    }
  }

  private layersOf(coats: Coat[], painter: RulePainter, drawing: Drawing): Layer[] {
    const falseWalls = new Set(
      this.scene.floor.doors
        .filter(looksLikeWall)
        .flatMap(({ cells }) =>
          cells.flatMap((cell) => (holds(this.scene.frame, ...cell) ? this.cellAt(...cell) : [])),
        ),
    );
    const merge = tilesetMerger(drawing);
    const numbersByRule = new Map<RuleTile["rule"], Record<number, number>>();
    const numbered = new Set<RuleLayer>();
    for (const { layer, tilesets } of coats) {
      if (numbered.has(layer)) continue;
      numbered.add(layer);
      const renumber = merge(tilesets);
      const numbers = Object.fromEntries(
        Object.entries(layer.numberById).map(([id, number]) => [id, renumber(number)]),
      );
      for (const rule of layer.rules) numbersByRule.set(rule, numbers);
    }

    const { name, grid, tileSize: size, inset, offset, opacity, source } = coats[0]!.layer;
    const cell = drawing.tileWidth;
    const [left, top] = [this.window.x * cell - inset.x, this.window.y * cell - inset.y];
    const seen = {
      x: 1 - size - offset.x,
      y: 1 - size - offset.y,
      width: drawing.width * cell + size - 1,
      height: drawing.height * cell + size - 1,
    };
    const [solid, hollow]: [PlacedTile[], PlacedTile[]] = [[], []];
    for (const { x, y, id, flips, rule, column, row } of inDrawingOrder(
      ([] as RuleTile[]).concat(...coats.map(({ tiles }) => tiles)),
    )) {
      const number = numbersByRule.get(rule)![id];
      if (!number || !holds(seen, x - left, y - top)) continue;
      const flags = (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0);
      // A rule that asks for the value of the false wall draws the wall, and any other what lies under it.
      const isFalse =
        rule.middle > 0 && falseWalls.size > 0 && falseWalls.has(painter.values.cellAt(column, row, grid));
      (isFalse ? hollow : solid).push({ x: x - left, y: y - top, number: (number | flags) >>> 0, alpha: rule.alpha });
    }
    let lastId = highestObjectId(drawing.layers);
    const stacking = { grid, size, nextId: () => ++lastId, spend() {} };
    // The art of an IntGrid must not take its name, which may be one that blocks the way.
    const stacks = [
      ...stackTiles(solid, drawing, { ...stacking, name: source === coats[0]!.layer.uid ? `${name}_art` : name }),
      ...(hollow.length ? stackTiles(hollow, drawing, { ...stacking, name: "false walls" }) : []),
    ];
    return stacks.map((layer) => ({
      ...layer,
      class: AUTO_LAYER,
      opacity: layer.opacity * opacity,
      offset: { x: (layer.offset?.x ?? 0) + offset.x, y: (layer.offset?.y ?? 0) + offset.y },
    }));
  }
}
