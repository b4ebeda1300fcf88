// Shortcuts and one-way doors. Each leads from a region to itself or to one that it lies within, and the way round
// stays open, so neither lets a player past a lock or leaves one stranded.
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Point } from "../../core/geometry.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import { Distances } from "../../grid/distances.ts";
import { FLOOR } from "../../level/cells.ts";
import { KEEP_CLEAR } from "../../pipeline/guards.ts";
import { type Crossing, doorCrossings, wallCrossings } from "./crossings.ts";
import { type Division, isBehindSwitch, isWithin } from "./division.ts";

import { placePit } from "./pits.ts";
import { stepsBetween, Walks } from "./walks.ts";
import type { Edge } from "./ward.ts";
import type { LockWork } from "./work.ts";

type Counts = Record<"shortcuts" | "oneWays", number>;

/** In steps, the least walk round that makes a shortcut, and a one-way door. */
const LEAST_SAVED = 20;
const LEAST_ROUND = 10;
/** The walk is measured cell by cell for at most this many of the likeliest places. */
const MEASURED = 12;
/** Two ways back that are nearer than this do one job. */
const APART = 8;

/** Gives how many of each were placed.  */
export function placeWaysBack(division: Division, wanted: Counts, work: LockWork): Counts {
  const rng = streamFor(work.job.seed, "ways-back", division.ward.floor.index);
  const ways = new WaysBack(division, work, rng);
  const placed = { shortcuts: 0, oneWays: 0 };
  while (placed.shortcuts < wanted.shortcuts && ways.add(true)) placed.shortcuts++;
  const pit = () => placePit(division, false, work, rng) || placePit(division, true, work, rng);
  // Doors and pits take turns, and each stands in for the other.
  const tryOneWay = (isPitsTurn: boolean) => (isPitsTurn ? pit() || ways.add(false) : ways.add(false) || pit());
  while (placed.oneWays < wanted.oneWays && tryOneWay(placed.oneWays % 2 === 1)) placed.oneWays++;
  return placed;
}

class WaysBack {
  private readonly division: Division;
  private readonly work: LockWork;
  /** The likeliest to save a long walk come first. */
  private readonly crossings: Crossing[];
  private readonly made: { crossing: Crossing; isShortcut: boolean }[] = [];

  constructor(division: Division, work: LockWork, rng: Rng) {
    const { ward } = division;
    this.division = division;
    this.work = work;
    const walks = new Walks(ward).from(ward.nodes[0]!, ward.entry);
    const steps = new Distances(ward.floor.open, [ward.entry]);
    const all = [...doorCrossings(division, walks, work.survey), ...wallCrossings(division, work.draft, work.survey)];
    this.crossings = all
      .filter((crossing) => this.face(crossing, walks, steps, rng))
      .sort((a, b) => b.promise - a.promise);
  }

  add(isShortcut: boolean): boolean {
    let measured = 0;
    for (const crossing of this.crossings) {
      if (this.made.some((other) => stepsBetween(other.crossing.near, crossing.near) < APART)) continue;
      if (!isShortcut && !this.mayDrop(crossing)) continue;
      if (!this.canSpare(crossing)) continue;
      if (++measured > MEASURED) break;
      if (this.walkRound(crossing) < (isShortcut ? LEAST_SAVED : LEAST_ROUND)) continue;
      this.build(crossing, isShortcut);
      if (
        this.made.every(
          (each) => !each.isShortcut || each.crossing === crossing || this.walkRound(each.crossing) >= LEAST_SAVED,
        )
      ) {
        this.commit(crossing, isShortcut);
        return true;
      }
      this.takeBack(crossing);
    }
    return false;
  }

  /** A one-way door that leaves its region leads to the open one. A switch between them could shut a player out. */
  private mayDrop({ near, far }: Crossing): boolean {
    const from = this.division.regionAt(far.node);
    const to = this.division.regionAt(near.node);
    return from === to || (to === this.division.open && !isBehindSwitch(from));
  }

  /** Turns a crossing to lead back, and guesses what it saves. False if it would join two wings. */
  private face(crossing: Crossing, walks: Walks, steps: Distances, rng: Rng): boolean {
    const one = this.division.regionAt(crossing.near.node);
    const other = this.division.regionAt(crossing.far.node);
    const gain = steps.at(crossing.far.x, crossing.far.y) - steps.at(crossing.near.x, crossing.near.y);
    if (!isWithin(one, other) && !isWithin(other, one)) return false;
    if (one.gate?.kind === "secret" || other.gate?.kind === "secret") return false;
    if (one === other ? gain < 0 : isWithin(one, other)) {
      [crossing.near, crossing.far] = [crossing.far, crossing.near];
      crossing.side ^= 2;
    }
    const { near, far } = crossing;
    const round = walks.stepsRound(near.node, near, far.node, far);
    // The walk from the arrival differs by no more than the way round, so that much is sure.
    crossing.promise = (Math.abs(gain) + round / 2) * (one === other ? 1 : 1.5) * (0.8 + 0.4 * rng.fraction());
    return round >= LEAST_ROUND || Math.abs(gain) >= LEAST_ROUND;
  }

  /** A door is spared if its lock has another, or if its region stays whole without it. A wall must be clear of doors. */
  private canSpare({ edge, near, far }: Crossing): boolean {
    const { division } = this;
    const { free } = division.ward.floor;
    const isClear = (cell: Point) => free.has(cell.x, cell.y);
    if (!edge) return isClear(near) && isClear(far);
    const region = division.regionAt(far.node);
    if (region !== division.regionAt(near.node))
      return region.entrances.length > (region.gate!.kind === "item" ? 2 : 1);
    const isOpen = (each: Edge) => each !== edge && !each.way.isGated;
    const walks = new Walks(division.ward).from(
      far.node,
      far,
      (node, each) => isOpen(each) && division.regionAt(node) === region,
    );
    return walks.edgeTo(near.node) !== undefined;
  }

  /** The steps from one side to the other without it, with every other door open. */
  private walkRound({ near, far, cells }: Crossing): number {
    const open = this.division.ward.floor.open.copy();
    for (const [x, y] of cells) open.remove(x, y);
    return new Distances(open, [near]).at(far.x, far.y);
  }

  private build(crossing: Crossing, isShortcut: boolean): void {
    for (const [x, y] of crossing.cells) this.division.ward.floor.open.add(x, y);
    this.made.push({ crossing, isShortcut });
  }

  private takeBack(crossing: Crossing): void {
    if (!crossing.edge) for (const [x, y] of crossing.cells) this.division.ward.floor.open.remove(x, y);
    this.made.pop();
  }

  private commit({ edge, cells, near, far, side }: Crossing, isShortcut: boolean): void {
    const { draft, fitter } = this.work;
    const { index, free } = this.division.ward.floor;
    const at: Point = { x: near.x + DX_BY_SIDE[side]!, y: near.y + DY_BY_SIDE[side]! };
    const door = edge?.way.door ?? { id: "", cells: [[at.x, at.y] as [number, number]], key: null };
    if (edge) {
      edge.way.isGated = true;
      free.takeAround(door);
      const region = this.division.regionAt(far.node);
      region.entrances = region.entrances.filter((entrance) => entrance.edge !== edge);
      door.key = null;
      for (const field of ["count", "switch", "openWhen"] as const) delete door[field];
    } else {
      for (const [x, y] of cells) draft.paint(index, x, y, FLOOR, "locks");
      // Nothing may stand in the mouth of the passage, and neither room is a dead end any longer.
      for (const end of [near, far]) {
        free.take(end.x, end.y);
        draft.claim(index, end.x, end.y, KEEP_CLEAR);
      }
      this.work.survey.map.join(near.zone, far.zone, at.x, at.y, door, true);
    }
    const fields = isShortcut ? { opensFrom: FACINGS[side]! } : { oneWay: FACINGS[side ^ 2]! };
    fitter.setGate(index, door, fields, isShortcut ? "shortcut" : "one-way door");
  }
}
