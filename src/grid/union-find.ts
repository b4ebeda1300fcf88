import { doubled } from "./doubled.ts";

/** Numbers from 0 up, joined into groups. Each group is named by one of its members, its root. */
export class UnionFind {
  count: number;
  private parents: Int32Array;
  private readonly isUndoable: boolean;

  /** Looking for a root shortens the way to it, unless joins are to be taken back with `detach`. */
  constructor(count: number, { undoable = false } = {}) {
    const parents = new Int32Array(count);
    for (let member = 0; member < count; member++) parents[member] = member;
    this.count = count;
    this.parents = parents;
    this.isUndoable = undoable;
  }

  /** Gives a new member, in a group of its own. */
  add(): number {
    if (this.count === this.parents.length) this.parents = doubled(this.parents);
    this.parents[this.count] = this.count;
    return this.count++;
  }

  rootOf(member: number): number {
    const { parents, isUndoable } = this;
    let at = member;
    for (let parent = parents[at]!; parent !== at; parent = parents[at]!) {
      const above = parents[parent]!;
      if (!isUndoable) parents[at] = above;
      at = above;
    }
    return at;
  }

  /** The lower of the two roots is the root of both. */
  join(one: number, other: number): void {
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    if (a < b) this.parents[b] = a;
    else this.parents[a] = b;
  }

  /** Joins the group of a root to that of another, for a caller that chooses which root stays. */
  attach(root: number, staying: number): void {
    this.parents[root] = staying;
  }

  /** Takes back the latest `attach`, and gives the root that had stayed. */
  detach(root: number): number {
    const stayed = this.parents[root]!;
    this.parents[root] = root;
    return stayed;
  }

  /** Numbers the groups that `join` made, in the order of their roots. It takes over their memory, so it comes last. */
  finish(): { groups: number; groupByMember: Int32Array } {
    const { parents, count } = this;
    let groups = 0;
    // A parent comes before its children, so it has its number by the time they ask.
    for (let at = 0; at < count; at++) parents[at] = parents[at] === at ? groups++ : parents[parents[at]!]!;
    return { groups, groupByMember: parents };
  }
}
