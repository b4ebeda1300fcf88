import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import type { Trace } from "../../core/trace.ts";
import { Obstacles } from "../../grid/obstacles.ts";
import { DOOR } from "../../level/cells.ts";
import { createFloor, createRoom, type Floor, type Room, type Span } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import type { Job } from "../../pipeline/pass.ts";
import { BUILDABLE, CELL_BITS, CLEARANCE, ROCK } from "./ground.ts";
import type { DigPlan } from "./plan.ts";
import { ShortWalk } from "./short-walk.ts";

/** No builder tells two distances apart beyond this, which keeps the time linear in the cells. */
export const HORIZON = 256;
export const RIGHT = 1;
export const BACK = 2;
export const LEFT = 3;
export const SIZE_CLASSES = ["small", "medium", "large"] as const;
export const ROOM_REFUSALS = ["cap", "depth", "area"] as const;

/** It works from the cell in front of its position. */
export interface Pose {
  x: number;
  y: number;
  side: number;
}

export interface Builder {
  readonly type: string;
  serial: number;
  dormancy: number;
  /** Takes one turn, and says whether it lives on. */
  act(site: DigGrid): boolean;
}

/** The value of a list that repeats its last. */
export const valueFor = <T>(list: readonly T[], index: number): T => list[Math.min(index, list.length - 1)]!;

/** The pose so far ahead and to the right of another, turned clockwise by so many quarters. */
export function poseAt({ x, y, side }: Pose, ahead: number, right: number, turn: number): Pose {
  const dx = DX_BY_SIDE[side]!;
  const dy = DY_BY_SIDE[side]!;
  return { x: (x + dx * ahead - dy * right) | 0, y: (y + dy * ahead + dx * right) | 0, side: (side + turn) & 3 };
}

/** The turn that leads a builder back to its heading, or 0 when it may turn either way. */
export function forcedTurn(side: number, heading: number): number {
  if (heading & (1 << ((side + RIGHT) & 3))) return RIGHT;
  if (heading & (1 << ((side + LEFT) & 3))) return LEFT;
  return heading & (1 << ((side + BACK) & 3)) ? BACK : 0;
}

const isSpared = (traits: number) => (traits & (CLEARANCE | BUILDABLE)) === CLEARANCE;

/** The map being dug, and the builders that wait to work on it. */
export class DigGrid {
  readonly plan: DigPlan;
  readonly rng: Rng;
  readonly trace: Trace | undefined;
  readonly floor: Floor;
  /** The floor's cells, which hold ground until the digging is over. */
  readonly ground: Uint8Array;
  readonly notRock: Obstacles;
  readonly notClear: Obstacles;
  /** Cells that were ever clear and yet took no wall. */
  readonly spared: Obstacles;
  readonly waitingByGeneration: (Builder[] | undefined)[] = [];
  readonly roomsByClass = [0, 0, 0];
  readonly roomiesByClass = [0, 0, 0];
  /** At `size class * ROOM_REFUSALS.length + rule`. */
  readonly refusals = new Int32Array(SIZE_CLASSES.length * ROOM_REFUSALS.length);
  /** Where tunnels stopped short of closing a tiny loop. */
  readonly abandoned: Point[] = [];
  generation = 0;
  /** Whom the trace credits: a builder, or the name of a phase. */
  actor: Builder | string = "design";
  private builders = 0;
  private walk: ShortWalk | undefined;
  private readonly hasTunnelers: boolean;
  private readonly hasCrawlers: boolean;

  constructor(plan: DigPlan, { seed, trace }: Pick<Job, "seed" | "trace">) {
    const { width, height, background, builders, crawlers } = plan;
    this.plan = plan;
    this.rng = streamFor(seed, "dig");
    this.trace = trace;
    this.ground = new Uint8Array(new ArrayBuffer((width * height + 3) & ~3), 0, width * height);
    if (background) this.ground.fill(background);
    this.floor = createFloor(plan, plan.legend, this.ground);
    this.hasTunnelers = builders.some(({ type }) => type === "tunneler");
    this.hasCrawlers =
      crawlers.sites.count > 0 || crawlers.border.per1000.length > 0 || builders.some(({ type }) => type === "crawler");
    const traits = plan.traitsByGround[background]!;
    this.notRock = new Obstacles(this.hasTunnelers ? width : 0, height, !(traits & ROCK));
    this.notClear = new Obstacles(this.hasCrawlers ? width : 0, height, !(traits & CLEARANCE));
    this.spared = new Obstacles(this.hasCrawlers ? width : 0, height, isSpared(traits));
    trace?.({ kind: "floor", floor: 0, width, height, cell: background });
  }

  /** Nothing digs here, so a way that is shut stays shut. */
  get onlyNarrows(): boolean {
    return !this.hasTunnelers;
  }

  get shortWalk(): ShortWalk {
    this.walk ??= new ShortWalk(this.floor);
    return this.walk;
  }

  /** Whether what lies so far ahead of a tunnel, or along its flanks, is only a short walk from it already. */
  wouldLoop(pose: Pose, half: number, ahead: number): boolean {
    const { shortestLoop } = this.plan;
    if (shortestLoop === 0) return false;
    const [left, right] = [poseAt(pose, ahead, -half - 1, 0), poseAt(pose, ahead, half + 1, 0)];
    const [width, height] = [Math.abs(left.x - right.x) + 1, Math.abs(left.y - right.y) + 1];
    const row = { x: Math.min(left.x, right.x), y: Math.min(left.y, right.y), width, height };
    return this.shortWalk.leadsTo(pose.y * this.floor.width + pose.x, row, shortestLoop);
  }

  roll(percent: number): boolean {
    return this.rng.below(100) < percent;
  }

  mutate(gene: number): number {
    const { mutation } = this.plan;
    return Math.max(0, gene + this.rng.between(-mutation, mutation));
  }

  /** The turn with the greater measure; a coin settles a tie. */
  greater(left: number, right: number): number {
    return left > right || (left === right && this.roll(50)) ? LEFT : RIGHT;
  }

  /** One that is `doomed` to do nothing is counted, but not kept. */
  enlist(builder: Builder, generation: number, doomed = false): void {
    builder.serial = ++this.builders;
    const waiting = this.waitingByGeneration;
    while (waiting.length <= generation) waiting.push(undefined);
    if (doomed) return;
    const others = waiting[generation];
    if (others) others.push(builder);
    else waiting[generation] = [builder];
  }

  /** The ground so far ahead and to the right; -1 off the map. */
  groundAt(pose: Pose, ahead: number, right: number): number {
    const { width, height } = this.floor;
    const dx = DX_BY_SIDE[pose.side]!;
    const dy = DY_BY_SIDE[pose.side]!;
    const x = pose.x + Math.imul(dx, ahead) - Math.imul(dy, right);
    const y = pose.y + Math.imul(dy, ahead) + Math.imul(dx, right);
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : this.ground[y * width + x]!;
  }

  traitsAt(pose: Pose, ahead: number, right: number): number {
    const ground = this.groundAt(pose, ahead, right);
    return ground < 0 ? 0 : this.plan.traitsByGround[ground]!;
  }

  /** Lays ground from `near` to `far` cells ahead, and from `left` to `right` cells towards the right. */
  lay({ x, y, side }: Pose, near: number, far: number, left: number, right: number, ground: number): void {
    if (side === 0) this.paint(x + left, y - far, x + right, y - near, ground);
    else if (side === 1) this.paint(x + near, y + left, x + far, y + right, ground);
    else if (side === 2) this.paint(x - right, y + near, x - left, y + far, ground);
    else this.paint(x - far, y - right, x - near, y - left, ground);
  }

  /** All four edges are included. */
  paint(west: number, north: number, east: number, south: number, ground: number): void {
    const cells = this.ground;
    const stride = this.floor.width;
    const width = east - west + 1;
    for (let row = north * stride + west, lastRow = south * stride + west; row <= lastRow; row += stride) {
      if (width > 32) cells.fill(ground, row, row + width);
      else for (let cell = row; cell < row + width; cell++) cells[cell] = ground;
    }
    const traits = this.plan.traitsByGround[ground]!;
    if (this.hasTunnelers) this.notRock.mark(west, north, east, south, !(traits & ROCK));
    if (this.hasCrawlers) this.notClear.mark(west, north, east, south, !(traits & CLEARANCE));
    if (this.hasCrawlers && isSpared(traits)) this.spared.mark(west, north, east, south, true);
    this.trace?.({
      kind: "paint",
      cells: ground & CELL_BITS,
      ...this.step({ x: west, y: north, width, height: south - north + 1 }),
    });
  }

  addRoom(spans: Span[], part: "labyrinth" | "dungeon"): Room {
    const { rooms } = this.floor;
    const room = createRoom(`room-${rooms.length + 1}`, spans);
    room.part = part;
    rooms.push(room);
    this.trace?.({ kind: "place", id: room.id, label: `${part} room`, ...this.step(boundsOf(spans)) });
    return room;
  }

  /** Lists a door whose cells are already laid. */
  addDoor(cells: [number, number][]): void {
    const { doors } = this.floor;
    const id = `door-${doors.length + 1}`;
    doors.push({ id, cells, key: null });
    const [x, y] = cells[0]!;
    this.trace?.({ kind: "place", id, label: "door", ...this.step({ x, y, width: 1, height: 1 }) });
  }

  layDoor({ x, y }: { x: number; y: number }): void {
    this.paint(x, y, x, y, DOOR);
    this.addDoor([[x, y]]);
  }

  /** What every trace event says of where and by whom. */
  step(box: Box) {
    const { actor, generation } = this;
    const builder = typeof actor === "string" ? actor : `${actor.type}-${actor.serial}`;
    return { floor: 0, x: box.x, y: box.y, width: box.width, height: box.height, builder, generation };
  }
}
