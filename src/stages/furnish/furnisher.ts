import { FACINGS } from "../../core/geometry.ts";
import { Rng } from "../../core/random.ts";
import type { Trace } from "../../core/trace.ts";
import type { Thing } from "../../level/level.ts";
import { placingOf } from "../../level/new-thing.ts";
import { ThingIds } from "../../level/thing-ids.ts";
import { BACKING, type Clearance, FITS, OUTSIDE, REFUSALS } from "../../pipeline/clearance.ts";
import { AUTO, type FurnishPlan, type Prop, type Step, TO_DOOR, TO_FOCUS } from "./plan.ts";
import { RoomSurvey } from "./room-survey.ts";

const MOST_MISSES = 200;
/** A zone may have this many misses for each cell. After that, a step gives up at `MISSES_WHEN_SPENT` in a row. */
const MISSES_FOR_A_CELL = 12;
const MISSES_WHEN_SPENT = 4;
/** The share of its floor that is covered when a room begins to fill. */
const FILLING_UP = 0.2;
const CELLS_FOR_A_SPARE = 60;

/** Counts over a whole level. */
export interface Tally {
  thingsLeft: number;
  /** Asked for, and no place found. */
  missedByProp: number[];
  placedByProp: number[];
  /** By rule and then by refusal; at `FITS`, those for covering too much of the floor. */
  refusalsByRule: number[][];
  /** The steps that placed fewer than their least, and in how many zones. */
  shortByStep: Map<Step, { rule: number; first: string; zones: number }>;
}

/** Puts props down in one zone of a floor after another. Placements choose cells; this checks and records them. */
export class Furnisher {
  readonly survey = new RoomSurvey();
  readonly space: Clearance;
  readonly things: Thing[];
  readonly rng = new Rng(0, 0);
  step!: Step;
  /** How many the step asks for, and how many it has placed. */
  wanted = 0;
  placed = 0;
  /** The prop that the step places next. */
  prop!: Prop;
  /** Where this zone's props begin in `things`. */
  firstThing = 0;
  /** Rows that face the focal point begin this many cells from the end of the room behind it. */
  focusDepth = 0;
  rule = 0;
  owner = "";
  readonly plan: FurnishPlan;

  private readonly floor: number;
  private readonly tally: Tally;
  private readonly trace: Trace | undefined;
  private readonly countByProp: number[];
  private readonly idsByProp: ThingIds[];
  private propIndex = 0;
  private chosen = -1;
  private misses = 0;
  private missesLeft = 0;
  private refusals: number[] = [];
  private room: string | null = null;
  private covered = 0;
  private hasSpares = false;

  constructor(plan: FurnishPlan, space: Clearance, floor: number, things: Thing[], tally: Tally, trace?: Trace) {
    this.plan = plan;
    this.space = space;
    this.floor = floor;
    this.things = things;
    this.tally = tally;
    this.trace = trace;
    this.countByProp = plan.props.map(() => 0);
    this.idsByProp = plan.props.map(({ idStem }) => new ThingIds(idStem));
  }

  /** `owner` begins the id of every prop. */
  begin(rule: number, owner: string, room: string | null, salt: number): void {
    this.rule = rule;
    this.refusals = this.tally.refusalsByRule[rule]!;
    this.owner = owner;
    this.room = room;
    this.rng.restart(salt, 1);
    this.firstThing = this.things.length;
    this.focusDepth = 0;
    this.covered = 0;
    this.missesLeft = MOST_MISSES + MISSES_FOR_A_CELL * this.space.area;
    this.hasSpares = false;
    this.countByProp.fill(0);
  }

  /** Once a room begins to fill, holds back places along its walls, so that it still has room for its chests. */
  keepSpares(atOnce = false): void {
    const { space, survey } = this;
    if (this.hasSpares || (!atOnce && this.covered < space.area * FILLING_UP)) return;
    this.hasSpares = true;
    let left = 1 + Math.floor(space.area / CELLS_FOR_A_SPARE);
    for (let facing = 0; facing < 4; facing++) {
      const count = survey.wallCounts[facing]!;
      // Corners come last, since rules ask for them by name.
      for (let index = 1; index <= count && left > 0; index++)
        if (space.keepSpare(survey.wallCells[facing]![index % count]!, facing)) left--;
    }
  }

  holds(prop: number): boolean {
    return this.countByProp[prop]! > 0;
  }

  beginStep(step: Step, wanted: number): void {
    this.step = step;
    this.wanted = wanted;
    this.placed = 0;
    this.misses = 0;
    this.chosen = -1;
    this.chooseProp();
  }

  get done(): boolean {
    const isSpent = this.missesLeft <= 0 && this.misses >= MISSES_WHEN_SPENT;
    return this.placed >= this.wanted || isSpent || this.tally.thingsLeft <= 0;
  }

  /** Random tries are not worth going on with. */
  get stuck(): boolean {
    return this.done || this.misses >= MOST_MISSES;
  }

  /** Counts a try that placed nothing. */
  miss(): void {
    this.misses++;
    this.missesLeft--;
  }

  /** The step's facing, where `natural` is the one that its placement suggests. */
  facing(natural: number): number {
    const { facing } = this.step;
    if (facing <= AUTO) return facing === AUTO ? natural : facing;
    if (facing === TO_DOOR) return this.survey.doorSide;
    return facing === TO_FOCUS ? this.survey.doorSide ^ 2 : this.rng.below(4);
  }

  /** Tries the next prop, with the west or north end of its back at `anchor`. `backed` asks for a wall behind it. */
  put(anchor: number, facing: number, backed: boolean): boolean {
    const { depth } = this.prop;
    const cell = facing === 0 ? anchor - (depth - 1) * this.space.stride : facing === 3 ? anchor - depth + 1 : anchor;
    if (!this.fits(cell, facing, backed)) return false;
    if (this.step.symmetric) {
      const twin = this.mirrorOf(cell, facing);
      const twinFacing = (facing ^ this.survey.doorSide) & 1 ? facing ^ 2 : facing;
      if (twin !== cell) {
        if (this.placed + 2 > this.wanted || !this.commitPair(cell, facing, twin, twinFacing, backed)) return false;
        this.chooseProp();
        return true;
      }
    }
    this.commit(cell, facing);
    this.chooseProp();
    return true;
  }

  /** Takes the step's other prop, until `beginStep` or this is called again, if `fit` gives its width a higher score. */
  chooseByWidth(fit: (width: number) => number): void {
    const { or, props } = this.step;
    if (or < 0) return;
    this.chosen = fit(this.plan.props[or]!.width) > fit(this.plan.props[props[0]!]!.width) ? or : -1;
    this.chooseProp();
  }

  private chooseProp(): void {
    const { props, symmetric } = this.step;
    this.propIndex =
      props.length === 1 ? props[0]! : props[(symmetric ? this.placed >> 1 : this.placed) % props.length]!;
    if (this.chosen >= 0) this.propIndex = this.chosen;
    this.prop = this.plan.props[this.propIndex]!;
  }

  private mirrorOf(cell: number, facing: number): number {
    const { space, survey, prop } = this;
    const extent = (facing ^ survey.doorSide) & 1 ? prop.depth : prop.width;
    const vertical = (survey.doorSide & 1) === 1;
    const first = vertical ? space.yOf(cell) : space.xOf(cell);
    return cell + (survey.doubleAxis - 2 * first - extent + 1) * (vertical ? space.stride : 1);
  }

  /** Both or neither: the twin is judged with the first in place. */
  private commitPair(cell: number, facing: number, twin: number, twinFacing: number, backed: boolean): boolean {
    const { space, prop } = this;
    const width = facing & 1 ? prop.depth : prop.width;
    const height = facing & 1 ? prop.width : prop.depth;
    // A container's way in could lie under its twin, so a pair of them does not touch.
    const apart = Math.abs(twin - cell) > (this.survey.doorSide & 1 ? height * space.stride : width);
    space.claim(cell, width, height, prop.claim);
    const fits = (apart || !prop.holds) && this.fits(twin, twinFacing, backed, 2);
    space.release(cell, width, height, prop.claim);
    if (!fits) return false;
    space.claim(twin, width, height, prop.claim);
    this.commit(cell, facing);
    this.commit(twin, twinFacing);
    return true;
  }

  private fits(cell: number, facing: number, backed: boolean, copies = 1): boolean {
    const { space, prop } = this;
    const width = facing & 1 ? prop.depth : prop.width;
    const height = facing & 1 ? prop.width : prop.depth;
    if (prop.mount === "floor" && this.covered + copies * width * height > space.area * this.plan.cover) {
      this.refusals[FITS]!++;
      this.wanted = 0;
      return false;
    }
    let refusal = space.refusal(cell, width, height, prop.claim);
    if (refusal === FITS && (backed || prop.mount === "wall") && !this.isBacked(cell, facing)) refusal = OUTSIDE;
    if (refusal === FITS) return true;
    this.refusals[refusal]!++;
    this.miss();
    if (this.trace) this.traceRefusal(cell, width, height, REFUSALS[refusal]!);
    return false;
  }

  private isBacked(cell: number, facing: number): boolean {
    const { stateByCell, stride } = this.space;
    const { width, depth } = this.prop;
    let at = facing === 0 ? cell + depth * stride : facing === 3 ? cell + depth : cell - (facing === 1 ? 1 : stride);
    for (let left = width; left > 0; left--, at += facing & 1 ? stride : 1)
      if (!(stateByCell[at]! & BACKING)) return false;
    return true;
  }

  private commit(cell: number, facing: number): void {
    const { space, prop, propIndex } = this;
    const width = facing & 1 ? prop.depth : prop.width;
    const height = facing & 1 ? prop.width : prop.depth;
    space.claim(cell, width, height, prop.claim);
    if (prop.mount === "floor") this.covered += width * height;
    this.placed++;
    this.misses = 0;
    this.tally.thingsLeft--;
    this.tally.placedByProp[propIndex]!++;

    const id = this.idsByProp[propIndex]!.of(this.owner, ++this.countByProp[propIndex]!);
    const y = space.yOf(cell);
    const x = cell - space.cellAt(0, y);
    const { name: variant, mount, solid } = prop;
    const { room } = this;
    const thing: Thing = {
      id,
      type: "prop",
      variant,
      x,
      y,
      width,
      height,
      facing: FACINGS[facing]!,
      mount,
      solid,
      room,
    };
    if (prop.holds) {
      thing.contents = [];
      space.keepAccess(cell, width, height, facing);
    }
    if (prop.light > 0) thing.light = prop.light;
    if (prop.ownHeight > 0) thing.properties = { height: prop.ownHeight };
    this.things.push(thing);
    this.trace?.(placingOf(thing, this.floor, variant, this.ruleName));
  }

  private get ruleName(): string {
    return this.plan.rules[this.rule]!.name;
  }

  private traceRefusal(cell: number, width: number, height: number, rule: string): void {
    const { space, floor, ruleName: builder } = this;
    if (cell < 0 || cell >= space.stateByCell.length || !space.isOpen(cell)) return;
    const box = { x: space.xOf(cell), y: space.yOf(cell), width, height };
    this.trace?.({ kind: "refusal", subject: this.prop.name, rule, floor, builder, ...box });
  }
}
