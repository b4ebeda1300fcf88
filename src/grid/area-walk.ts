import type { Size } from "../core/geometry.ts";
import { RimmedGrid } from "./rimmed-grid.ts";
import { UnionFind } from "./union-find.ts";

// Before the walk a cell is one of these, or a door's: `FIRST_DOOR - i`. After it, it holds a label from 1 up.
export const BLOCKED = 0;
export const UNSEEN = -1;
export const FIRST_DOOR = -2;

/**
 * A breadth-first walk that labels cells. A label begins at each door, and beyond each door or link.
 * Where two meet on open floor they are twins: one area.
 */
export class AreaWalk extends RimmedGrid {
  readonly cellByLabel = [0];
  /** An index among all the doors, or -1. */
  readonly doorByLabel = [-1];
  /** The label that the walk came from. */
  readonly originByLabel = [0];
  /** Joins the labels of each area. */
  readonly twins: UnionFind;
  /** Pairs of labels that touch: a door and its neighbour, or the ends of a link. */
  readonly contacts: number[] = [];
  private readonly labelByDoor: number[];

  constructor(size: Size, doorCount: number) {
    // `step` writes one place past the tail of the queue.
    super(size, size.width * size.height + 1);
    // Most doors make three labels at most, and making room for them at once is cheaper than growing.
    this.twins = new UnionFind(2 + 3 * doorCount);
    this.labelByDoor = new Array<number>(doorCount).fill(0);
  }

  /** Gives the cells in the order that they were reached. */
  run(start: number, links: number[][]): Int32Array {
    const labelByCell = this.valueByCell;
    const isBoarded = (ends: number[]) => labelByCell[ends[0]!]! > 0 || labelByCell[ends[1]!]! > 0;
    let waiting = links;
    let tail = this.enter(0, start, 0);
    for (let head = 0; head < tail; ) {
      const layerEnd = tail;
      if (waiting.length > 0 && waiting.some(isBoarded)) {
        const boarded = waiting.filter(isBoarded);
        waiting = waiting.filter((ends) => !isBoarded(ends));
        for (const [one, other] of boarded)
          tail =
            labelByCell[one!]! > 0
              ? this.cross(labelByCell[one!]!, other!, tail)
              : this.cross(labelByCell[other!]!, one!, tail);
      }
      tail = this.spread(head, layerEnd, tail);
      head = layerEnd;
    }
    return this.list.subarray(0, tail);
  }

  /** Like the methods below, it takes the length of the queue and gives the new one. */
  private spread(first: number, end: number, length: number): number {
    const { valueByCell: labelByCell, list: queue, stride, doorByLabel } = this;
    let tail = length;
    for (let head = first; head < end; head++) {
      const cell = queue[head]!;
      const label = labelByCell[cell]!;
      if (doorByLabel[label]! >= 0) {
        tail = this.cross(label, cell + 1, this.cross(label, cell - 1, tail));
        tail = this.cross(label, cell + stride, this.cross(label, cell - stride, tail));
        continue;
      }
      tail = this.step(labelByCell, queue, label, cell - 1, tail);
      tail = this.step(labelByCell, queue, label, cell + 1, tail);
      tail = this.step(labelByCell, queue, label, cell - stride, tail);
      tail = this.step(labelByCell, queue, label, cell + stride, tail);
    }
    return tail;
  }

  /** Whether the next cell is new cannot be predicted, so that is settled by arithmetic and not by a branch. */
  private step(labelByCell: Int32Array, queue: Int32Array, label: number, cell: number, tail: number): number {
    const found = labelByCell[cell]!;
    const isNew = +(found === UNSEEN);
    if ((isNew | +(found === label) | +(found === BLOCKED)) === 0) return this.meet(label, cell, tail);
    labelByCell[cell] = found + Math.imul(isNew, label - UNSEEN);
    queue[tail] = cell;
    return tail + isNew;
  }

  /** Open floor comes up against a door, or against another label. */
  private meet(label: number, cell: number, tail: number): number {
    const found = this.valueByCell[cell]!;
    if (found < 0) return this.enter(label, cell, tail);
    if (this.doorByLabel[found]! < 0) this.twins.join(label, found);
    return tail;
  }

  /** Steps out of a door, or along a link. */
  private cross(from: number, cell: number, tail: number): number {
    const length = this.enter(from, cell, tail);
    const label = this.valueByCell[cell]!;
    if (label !== BLOCKED && label !== from) this.contacts.push(from, label);
    return length;
  }

  private enter(from: number, cell: number, tail: number): number {
    const found = this.valueByCell[cell]!;
    if (found >= 0) return tail;
    const door = FIRST_DOOR - found;
    let label = door < 0 ? 0 : this.labelByDoor[door]!;
    if (label === 0) {
      label = this.cellByLabel.push(cell) - 1;
      if (label === this.twins.count) this.twins.add();
      this.doorByLabel.push(door);
      this.originByLabel.push(from);
      if (door >= 0) this.labelByDoor[door] = label;
    }
    this.valueByCell[cell] = label;
    this.list[tail] = cell;
    return tail + 1;
  }
}
