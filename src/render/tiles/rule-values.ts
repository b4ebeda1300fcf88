// The IntGrids of one LDtk project over a part of a floor: a room's own values where it stands, and the theme's elsewhere.
import type { Art } from "../../content/art.ts";
import { firstMapped, type LdtkTheme, type Values, valuesOfType } from "../../content/ldtk-theme.ts";
import { namesFor } from "../../content/stand-ins.ts";
import { boxOf, holds } from "../../core/boxes.ts";
import { type Box, orientSize } from "../../core/geometry.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { orientedSteps } from "../../drawing/orient-sketch.ts";
import { type DrawnRules, OUTSIDE } from "../../drawing/rules/rule-set.ts";
import type { ValueGrid } from "../../drawing/rules/run-rules.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../../grid/neighbours.ts";
import { FLOOR, VOID, WALL } from "../../level/cells.ts";
import type { Floor, Level, Stamp } from "../../level/level.ts";
import { nearestCell, roomNumbersIn } from "../window.ts";
import { BITS_BY_CLAIM } from "./cell-survey.ts";
import type { PlacedStamps } from "./place-stamps.ts";

/** The values that a room uses most for its walls and for its floor. */
interface Usual {
  wall: Values;
  floor: Values;
}

export interface Scene extends PlacedStamps {
  level: Level;
  floor: Floor;
  art: Art;
  frame: Box;
}

/** The squares of `grid` pixels that begin within a box of cells. */
export function squaresOf(box: Box, cell: number, grid: number): Box {
  const square = (cells: number) => Math.ceil((cells * cell) / grid);
  const [x, y] = [square(box.x), square(box.y)];
  return { x, y, width: square(box.x + box.width) - x, height: square(box.y + box.height) - y };
}

export class RuleValues {
  /** The rooms of this project that are painted again, by their numbers in the scene's cover. */
  readonly rooms = new Map<number, { stamp: Stamp; drawing: Drawing; rules: DrawnRules; usual: Usual }>();
  readonly theme?: LdtkTheme;
  private readonly scene: Scene;
  private readonly cell: number;
  private readonly usualByAsset = new Map<number, Usual | undefined>();
  /** For each cell of the frame, what it is apart from any room's own values. Undefined is beyond the level. */
  private readonly valuesByCell: (Values | undefined)[];

  constructor(scene: Scene, project: string, cell: number) {
    this.scene = scene;
    this.cell = cell;
    const { art, floor, stamps } = scene;
    if (art.theme?.ldtk?.rules.project === project) this.theme = art.theme.ldtk;
    // Learnt from the whole floor, so that it does not depend on the frame.
    for (const stamp of floor.stamps) {
      const drawing = art.drawings?.[stamp.asset];
      if (drawing?.rules?.project === project && !this.usualByAsset.has(stamp.asset))
        this.usualByAsset.set(stamp.asset, this.usualIn(stamp, drawing));
    }
    for (const [index, stamp] of stamps.entries()) {
      const [drawing, usual] = [art.drawings![stamp.asset]!, this.usualByAsset.get(stamp.asset)];
      if (usual) this.rooms.set(index + 1, { stamp, drawing, rules: drawing.rules!, usual });
    }
    this.valuesByCell = this.survey();
  }

  /** Undefined for a room whose walls are not in an IntGrid that its rules read: they could not close a doorway. */
  private usualIn(stamp: Stamp, drawing: Drawing): Usual | undefined {
    const { floor } = this.scene;
    const { grids, layers } = drawing.rules!;
    const usual: Usual = { wall: {}, floor: {} };
    let hasWalls = false;
    for (const grid of grids) {
      const [walls, floors] = [new Map<number, number>(), new Map<number, number>()];
      eachSquare(stamp, drawing, grid, (column, row, value) => {
        const [x, y] = [Math.floor(column / grid.split), Math.floor(row / grid.split)];
        if (!holds(boxOf(floor), x, y) || stamp.openings?.some((opening) => holds(opening, x, y))) return;
        const type = floor.cells[y * floor.width + x];
        const counts = type === WALL ? walls : type === FLOOR ? floors : undefined;
        counts?.set(value, (counts.get(value) ?? 0) + 1);
      });
      const commonest = (counts: Map<number, number>) => [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
      [usual.wall[grid.uid], usual.floor[grid.uid]] = [commonest(walls), commonest(floors)];
      hasWalls ||= walls.size > 0;
    }
    return !hasWalls || layers.some(({ source }) => usual.wall[source] !== usual.floor[source]) ? usual : undefined;
  }

  private survey(): (Values | undefined)[] {
    const { theme, scene } = this;
    const { level, floor, frame } = scene;
    const usual = [...this.usualByAsset.values()].find(Boolean);
    const byType = floor.legend.map((each, type) => {
      if (theme) return valuesOfType(theme, each, level.standIns);
      return type === VOID ? undefined : type === WALL ? usual?.wall : usual?.floor;
    });
    const byRoom = floor.rooms.map(({ kind, rough }) => {
      if (!theme) return undefined;
      const names = kind === null ? [] : namesFor("kinds", kind, level.standIns);
      const partOf = (part: keyof Usual) => names.map((name) => firstMapped(theme.kinds, [name])?.[part]).find(Boolean);
      return { floor: partOf("floor"), wall: (rough ? theme.cells.rock : undefined) ?? partOf("wall") };
    });
    const rooms = roomNumbersIn(floor, frame);
    const hasWallKinds = byRoom.some((room) => room?.wall);
    const roomBeside = (at: number) =>
      BITS_BY_CLAIM.map((bit) => rooms[at + DY_BY_BIT[bit]! * frame.width + DX_BY_BIT[bit]!]).find(Boolean) ?? 0;
    const bounds = boxOf(floor);
    const valuesByCell = new Array<Values | undefined>(rooms.length);
    for (let y = frame.y, at = 0; y < frame.y + frame.height; y++) {
      for (let x = frame.x; x < frame.x + frame.width; x++, at++) {
        // Open country goes on past the edge of a region.
        if (!floor.outdoors && !holds(bounds, x, y)) continue;
        const type = floor.cells[nearestCell(floor, x, y)]!;
        const room = type === FLOOR ? rooms[at]! : type === WALL && hasWallKinds ? roomBeside(at) : 0;
        valuesByCell[at] = (room ? byRoom[room - 1]?.[type === WALL ? "wall" : "floor"] : undefined) ?? byType[type];
      }
    }
    return valuesByCell;
  }

  /** The place in the frame of the cell that holds a square. */
  cellAt(column: number, row: number, grid: number): number {
    const { frame } = this.scene;
    const x = Math.floor((column * grid) / this.cell);
    return (Math.floor((row * grid) / this.cell) - frame.y) * frame.width + x - frame.x;
  }

  /** One layer's values, over the frame. */
  gridOf(uid: number, grid: number): ValueGrid {
    const { floor, frame, cover } = this.scene;
    const box = squaresOf(frame, this.cell, grid);
    const values = new Int16Array(box.width * box.height);
    for (let row = box.y, at = 0; row < box.y + box.height; row++) {
      for (let column = box.x; column < box.x + box.width; column++) {
        const plain = this.valuesByCell[this.cellAt(column, row, grid)];
        values[at++] = plain ? (plain[uid] ?? 0) : OUTSIDE;
      }
    }
    for (const [number, { stamp, drawing, rules, usual }] of this.rooms) {
      const own = rules.grids.find((each) => each.uid === uid && each.split * grid === this.cell);
      if (!own) continue;
      eachSquare(stamp, drawing, own, (column, row, value) => {
        const [x, y] = [Math.floor(column / own.split), Math.floor(row / own.split)];
        const cell = this.cellAt(column, row, grid);
        if (!holds(box, column, row) || !holds(boxOf(floor), x, y) || cover.numberByCell[cell] !== number) return;
        const isWalledUp = !floor.legend[floor.cells[y * floor.width + x]!]!.walkable;
        const opened = isWalledUp ? usual.wall[uid]! : value === usual.wall[uid] ? usual.floor[uid]! : value;
        values[(row - box.y) * box.width + column - box.x] = cover.isStampedByCell[cell] ? value : opened;
      });
    }
    return { ...box, values };
  }
}

/** Visits each value of a room's grid, at the square of the floor where it lands. */
function eachSquare(
  stamp: Stamp,
  drawing: Drawing,
  { split, values }: DrawnRules["grids"][number],
  visit: (column: number, row: number, value: number) => void,
): void {
  const size = { width: drawing.width * split, height: drawing.height * split };
  const { width } = orientSize(size, stamp);
  const { first, across, down } = orientedSteps(size, stamp);
  for (let row = 0, from = 0; row < size.height; row++)
    for (let column = 0, to = first + row * down; column < size.width; column++, from++, to += across)
      visit(stamp.x * split + (to % width), stamp.y * split + Math.floor(to / width), values[from]!);
}
