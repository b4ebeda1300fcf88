import { DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import {
  BACK,
  type Builder,
  type DigGrid,
  forcedTurn,
  HORIZON,
  LEFT,
  type Pose,
  poseAt,
  RIGHT,
  valueFor,
} from "./dig-grid.ts";
import { BEDROCK, ENTERABLE, TUNNEL } from "./ground.ts";
import type { TunnelerGenes, TunnelerPlan } from "./plan.ts";
import { enlistRoomie } from "./roomie.ts";
import { anteroomFits, digAnteroom, digStretch, joinPassage } from "./tunnels.ts";

/** With less reach than this, a tunneler that ends always looks for a join. */
const CLOSE = 5;
/** The step of every last-chance tunneler, and the least of any narrower child. */
const SHORT_STEP = 3;
/** Of the tunneler that takes over from one that met a guaranteed wall. */
const WALL_FOLLOWER_GENES = { spawnStraight: 0, spawnTurning: 0, turn: 30, roomLeft: 20, roomRight: 20 };

type Lineage = "ordinary" | "last-chance" | "wall-follower";

export function enlistDesignTunneler(site: DigGrid, plan: TunnelerPlan): void {
  const tunneler = new Tunneler(poseAt(plan, 0, 0, 0), plan.halfWidth, plan.step, plan.maxAge, plan.genes, "ordinary");
  tunneler.heading = plan.heading;
  tunneler.dormancy = plan.dormancy;
  site.enlist(tunneler, plan.generation);
}

/** Digs a tunnel `2 * half + 1` cells wide, a step at a time, and leaves roomies and children along it. */
class Tunneler implements Builder {
  readonly type = "tunneler";
  serial = 0;
  dormancy = 0;
  heading: number;
  private age = 0;
  private pose: Pose;
  private readonly half: number;
  private readonly step: number;
  private readonly maxAge: number;
  private readonly genes: TunnelerGenes;
  private readonly lineage: Lineage;

  constructor(pose: Pose, half: number, step: number, maxAge: number, genes: TunnelerGenes, lineage: Lineage) {
    this.pose = pose;
    this.heading = 1 << pose.side;
    this.half = half;
    this.step = step;
    this.maxAge = maxAge;
    this.genes = genes;
    this.lineage = lineage;
  }

  act(site: DigGrid): boolean {
    if (++this.age >= this.maxAge) return false;
    const { pose, half, step } = this;
    const lastTurn = this.age === this.maxAge - 1;
    const reach = this.reachFrom(site, pose, lastTurn ? Math.max(HORIZON, 2 * step) : 2 * step);
    if (reach === 0) return false;
    if (lastTurn || reach < 2 * step) return this.end(site, reach, lastTurn);
    digStretch(site, pose, half, step);
    this.leaveSideRooms(site);
    pose.x += DX_BY_SIDE[pose.side]! * step;
    pose.y += DY_BY_SIDE[pose.side]! * step;
    this.tryJunction(site);
    return true;
  }

  private reachFrom(site: DigGrid, { x, y, side }: Pose, limit = HORIZON): number {
    return site.notRock.reach(x, y, side, this.half + 1, this.half + 1, limit);
  }

  private leaveSideRooms(site: DigGrid): void {
    const { pose, half, genes } = this;
    const right = site.roll(genes.roomRight);
    const left = site.roll(genes.roomLeft);
    if (!left && !right) return;
    const sizeClass = site.rng.pick(valueFor(site.plan.tunnelers.sideRooms, half));
    const delay = site.rng.pick(site.plan.rooms.delays);
    const middle = this.step >> 1;
    if (right) enlistRoomie(site, poseAt(pose, middle + 1, half, RIGHT), sizeClass, middle - 1, delay);
    if (left) enlistRoomie(site, poseAt(pose, middle + 1, 0 - half, LEFT), sizeClass, middle - 1, delay);
  }

  private leaveEndRoom(site: DigGrid, pose: Pose, delay: number): void {
    enlistRoomie(site, pose, site.rng.pick(valueFor(site.plan.tunnelers.endRooms, this.half)), 2 * this.half, delay);
  }

  private tryJunction(site: DigGrid): void {
    const { pose, half, genes } = this;
    const turning = site.roll(genes.turn);
    const spawning = site.roll(turning ? genes.spawnTurning : genes.spawnStraight);
    if (!turning && !spawning) return;

    const growth = this.drawGrowth(site);
    const anteroomHalf = half + (growth > 0 ? 2 : 1);
    const wanted = (growth > 0 && spawning) || site.roll(valueFor(site.plan.tunnelers.anterooms, half));
    const fits = (wanted || growth > 0) && anteroomFits(site, pose, half, anteroomHalf);
    if (growth > 0 && !fits) return;
    const anteroom = wanted && fits;
    const along = anteroom ? anteroomHalf + 1 : 0 - half;
    const across = anteroom ? anteroomHalf : half;
    if (anteroom) digAnteroom(site, pose, anteroomHalf);
    else if (site.groundAt(pose, along, across) !== TUNNEL || site.groundAt(pose, along, 0 - across) !== TUNNEL) return;

    const ahead = poseAt(pose, anteroom ? 2 * anteroomHalf + 1 : 0, 0, 0);
    const left = poseAt(pose, along, 0 - across, LEFT);
    const right = poseAt(pose, along, across, RIGHT);
    const turn = turning ? this.chooseTurn(site, left, right, spawning && growth > 0) : 0;
    this.pose = turn === LEFT ? left : turn === RIGHT ? right : ahead;
    if (spawning) this.spawn(site, turn === LEFT ? ahead : left, turn === RIGHT ? ahead : right, growth, anteroom);
  }

  /** 1 when this step's children would be wider, -1 when narrower. */
  private drawGrowth(site: DigGrid): number {
    const { wider, narrower, maxHalfWidth } = site.plan.tunnelers;
    const draw = site.rng.below(100) - valueFor(wider, site.generation);
    if (draw < 0) return this.half < maxHalfWidth ? 1 : 0;
    return draw < valueFor(narrower, site.generation) ? -1 : 0;
  }

  /** 0 when no permitted side has any reach. */
  private chooseTurn(site: DigGrid, leftExit: Pose, rightExit: Pose, leaveSpace: boolean): number {
    const forced = forcedTurn(this.pose.side, this.heading);
    if (forced === LEFT || forced === RIGHT)
      return this.reachFrom(site, forced === LEFT ? leftExit : rightExit, 1) ? forced : 0;
    const left = this.reachFrom(site, leftExit);
    const right = this.reachFrom(site, rightExit, left + 1);
    if (!left && !right) return 0;
    const longer = site.greater(left, right);
    return leaveSpace && left && right ? longer ^ BACK : longer;
  }

  private spawn(site: DigGrid, first: Pose, second: Pose, growth: number, anteroom: boolean): void {
    const { tunnelers, rooms } = site.plan;
    const parent = this.genes;
    const genes: TunnelerGenes = {
      spawnStraight: site.mutate(parent.spawnStraight),
      spawnTurning: site.mutate(parent.spawnTurning),
      turn: site.mutate(parent.turn),
      roomLeft: site.mutate(parent.roomLeft),
      roomRight: site.mutate(parent.roomRight),
      join: site.mutate(parent.join),
    };
    const generation = site.generation + (growth > 0 ? tunnelers.widerDelay : site.rng.pick(tunnelers.delays));
    const half = Math.max(0, this.half + growth);
    const step = growth < 0 ? Math.max(SHORT_STEP, this.step - 2) : this.step + 2 * growth;
    const maxAge = valueFor(tunnelers.maxAge, generation);
    const roomie = site.roll(tunnelers.patience) ? -1 : site.rng.below(2);
    for (let child = 0; child < 2; child++) {
      const exit = child ? second : first;
      if (child !== roomie) site.enlist(new Tunneler(exit, half, step, maxAge, genes, "ordinary"), generation);
      else this.leaveEndRoom(site, exit, (site.rng.pick(rooms.delays) / (anteroom ? rooms.anteroomSpeedUp : 1)) | 0);
    }
  }

  /** Says whether it lives on after all. */
  private end(site: DigGrid, reach: number, lastTurn: boolean): boolean {
    const { pose, half } = this;
    const nearEnough = !lastTurn || reach <= site.plan.tunnelers.joinDistance;
    let ahead = 0;
    if (reach < CLOSE || (nearEnough && site.roll(this.genes.join))) {
      if (site.wouldLoop(pose, half, reach + 1)) {
        site.abandoned.push({ x: pose.x, y: pose.y });
        this.leaveEndRoom(site, pose, 0);
        return false;
      }
      if (joinPassage(site, pose, half, reach)) return false;
      for (let lane = 0 - half; lane <= half; lane++) ahead |= site.traitsAt(pose, reach + 1, lane);
      if (half === 0 && ahead & ENTERABLE && reach >= 2) {
        digStretch(site, pose, 0, reach - 1);
        site.layDoor(poseAt(pose, reach, 0, 0));
        return false;
      }
      if (half === 0 && ahead & BEDROCK) {
        if (!this.isLastOf("wall-follower"))
          this.leave(site, poseAt(pose, 0, 0, this.roomierTurn(site, reach)), "wall-follower", 1);
        return false;
      }
      if (half === 0 && !(ahead & ENTERABLE) && this.turnFromRoom(site, reach)) return true;
    }
    this.leaveEndRoom(site, pose, 0);
    if (!this.isLastOf("last-chance")) this.leaveLastChances(site, reach, ahead);
    return false;
  }

  private isLastOf(lineage: Lineage): boolean {
    return this.lineage === lineage && this.genes.join === 100;
  }

  private turnFromRoom(site: DigGrid, reach: number): boolean {
    const { pose } = this;
    const onLeft = site.traitsAt(pose, reach + 1, -1) & ENTERABLE;
    if (!onLeft && !(site.traitsAt(pose, reach + 1, 1) & ENTERABLE)) return false;
    pose.side = (pose.side + (onLeft ? RIGHT : LEFT)) & 3;
    return true;
  }

  private roomierTurn(site: DigGrid, reach: number): number {
    const { x, y, side } = this.pose;
    const left = site.notRock.beside(x, y, side, reach, LEFT, HORIZON);
    return site.greater(left, site.notRock.beside(x, y, side, reach, RIGHT, left + 1));
  }

  /** `ahead` holds the traits of what it found when it looked for a join. */
  private leaveLastChances(site: DigGrid, reach: number, ahead: number): void {
    const { pose, half } = this;
    const { delay } = site.plan.tunnelers.lastChance;
    if (half > 0) {
      const outward = !(ahead & BEDROCK) && ahead & ENTERABLE ? this.roomierTurn(site, reach) : 0;
      const leftTurn = ahead & BEDROCK || outward === LEFT ? LEFT : 0;
      const rightTurn = ahead & BEDROCK || outward === RIGHT ? RIGHT : 0;
      this.leave(site, poseAt(pose, 0, 0 - half, leftTurn), "last-chance", delay);
      this.leave(site, poseAt(pose, 0, half, rightTurn), "last-chance", delay);
    } else if (this.lineage === "last-chance") {
      let best = 0;
      for (let turn = 0, longest = 0; turn < 4; turn++) {
        const length = site.notRock.reach(pose.x, pose.y, (pose.side + turn) & 3, 1, 1, HORIZON);
        if (length <= longest) continue;
        best = turn;
        longest = length;
      }
      this.leave(site, poseAt(pose, 0, 0, best), "last-chance", best ? delay : 1);
    } else this.leave(site, poseAt(pose, 0, 0, 0), "last-chance", delay);
  }

  /** Leaves a successor one cell wide. */
  private leave(site: DigGrid, pose: Pose, lineage: Lineage, delay: number): void {
    const { spawnStraight, spawnTurning, turn, roomLeft, roomRight } =
      lineage === "last-chance" ? site.plan.tunnelers.lastChance.genes : WALL_FOLLOWER_GENES;
    const genes = { spawnStraight, spawnTurning, turn, roomLeft, roomRight, join: 10 * site.rng.below(11) };
    site.enlist(new Tunneler(pose, 0, SHORT_STEP, this.maxAge, genes, lineage), site.generation + delay);
  }
}
