// Runs the rules of one LDtk project over a part of a floor: the theme's, and each room's own within that room.
import type { Art } from "../../content/art.ts";
import { boxOf, grown, shared } from "../../core/boxes.ts";
import { type Box, orientSize, type Point } from "../../core/geometry.ts";
import { hashText } from "../../core/hash.ts";
import type { Tileset } from "../../drawing/drawing.ts";
import type { RuleLayer, RuleSet } from "../../drawing/rules/rule-set.ts";
import { PATTERN_REACH, type RuleTile, runRules, type ValueGrid } from "../../drawing/rules/run-rules.ts";
import { RuleValues, type Scene, squaresOf } from "./rule-values.ts";

/** The editor's own seeds are below this. */
const SEEDS = 9_999_999;

export function ruleSetsOf({ theme, drawings = [] }: Art): RuleSet[] {
  return [theme?.ldtk?.rules, ...drawings.map((drawing) => drawing?.rules)].filter((rules) => rules !== undefined);
}

/** How many cells round a window its rules must see. */
export function reachOfRules(art: Art, cell: number): number {
  const layers = ruleSetsOf(art).flatMap((rules) => rules.layers);
  return layers.reduce((most, { reach }) => Math.max(most, Math.ceil(reach / cell) + 2), 0);
}

/** The tiles that one set of rules gives a layer. Their ids are numbered by `layer`, among `tilesets`. */
export interface Coat {
  layer: RuleLayer;
  tilesets: Tileset[];
  tiles: RuleTile[];
}

export class RulePainter {
  readonly values: RuleValues;
  private readonly scene: Scene;
  private readonly cell: number;
  private readonly origin: Point;
  private readonly paintsAll: boolean;
  private readonly gridByKey = new Map<string, ValueGrid>();

  /** With `paintsAll`, the theme also paints where drawings from elsewhere stand. */
  constructor(scene: Scene, project: string, cell: number, { paintsAll = false } = {}) {
    this.scene = scene;
    this.cell = cell;
    this.origin = scene.floor.outdoors?.origin ?? { x: 0, y: 0 };
    this.paintsAll = paintsAll;
    this.values = new RuleValues(scene, project, cell);
  }

  /** One seed serves every floor and region of a level, so that regions meet. */
  seedOf(uid: number): number {
    return (hashText(this.scene.level.source.seed, uid) >>> 0) % SEEDS;
  }

  gridOf(uid: number, grid: number): ValueGrid {
    const key = `${uid} ${grid}`;
    if (!this.gridByKey.has(key)) this.gridByKey.set(key, this.values.gridOf(uid, grid));
    return this.gridByKey.get(key)!;
  }

  /** Whether the theme paints a cell of the frame. It paints the ground under a prefab that keeps it, too. */
  private isThemed(cell: number): boolean {
    const { cover, stamps, floor } = this.scene;
    const number = cover.numberByCell[cell]!;
    if (this.values.rooms.has(number)) return false;
    return (
      this.paintsAll ||
      !cover.isStampedByCell[cell] ||
      (floor.outdoors !== undefined && stamps[number - 1]!.keepTerrain === true)
    );
  }

  coats(): Coat[] {
    const { art, cover, frame, floor } = this.scene;
    const { theme, rooms } = this.values;
    const coats: Coat[] = [];
    for (const layer of theme?.rules.layers ?? []) {
      const tiles = this.run(layer, floor.outdoors ? frame : boxOf(floor), (cell) => this.isThemed(cell));
      coats.push({ layer, tilesets: art.theme!.tilesets, tiles });
    }
    for (const [number, { stamp, drawing, rules }] of rooms) {
      const box = { x: stamp.x, y: stamp.y, ...orientSize(drawing, stamp) };
      for (const layer of rules.layers) {
        const tiles = this.run(layer, box, (cell) => cover.numberByCell[cell] === number);
        coats.push({ layer, tilesets: drawing.tilesets, tiles });
      }
    }
    return coats;
  }

  private run(layer: RuleLayer, box: Box, isOwn: (cell: number) => boolean): RuleTile[] {
    const grid = this.gridOf(layer.source, layer.grid);
    const killer = layer.killedBy === undefined ? undefined : this.gridOf(layer.killedBy, layer.grid).values;
    return runRules(layer, {
      grid,
      squares: shared(squaresOf(box, this.cell, layer.grid), grown(grid, -PATTERN_REACH)),
      seed: this.seedOf(layer.uid),
      origin: squaresOf({ ...this.origin, width: 0, height: 0 }, this.cell, layer.grid),
      isPainted: (column, row) =>
        isOwn(this.values.cellAt(column, row, layer.grid)) && !killer?.[(row - grid.y) * grid.width + column - grid.x],
    });
  }
}
