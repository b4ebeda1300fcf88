import type { Size } from "../../../../core/geometry.ts";
import type { Rng } from "../../../../core/random.ts";
import { UNLIMITED } from "../../../../core/range.ts";
import type { Kit, Shape } from "../kit.ts";
import type { Body, Node } from "./web.ts";

/** Why a room was turned away. */
export const RULES = ["connectors", "loop", "overlap", "bounds", "count", "corridor", "required", "crowding"] as const;
export const [CONNECTORS, LOOP, OVERLAP, BOUNDS, COUNT, CORRIDOR, REQUIRED, CROWDING] = [0, 1, 2, 3, 4, 5, 6, 7];

/** A body as it stood at one moment. */
export interface Pose {
  body: Body;
  shape: Shape;
  x: number;
  y: number;
}

/** What the searches of all a level's floors share. */
export interface Effort {
  kit: Kit;
  extent: Size;
  random: Rng;
  steps: number;
  budget: number;
  /** How many more of each template may stand, besides the rooms that can be nothing else. */
  spareByTemplate: number[];
  /** By template, and then by rule. */
  refusals: Int32Array;
  takenBackByTemplate: Int32Array;
}

export const poseOf = (body: Body): Pose => ({ body, shape: body.shape, x: body.x, y: body.y });

const FAR = 0x3fffffff;

/** A room with one template has its copy set aside from the start. */
const drawsOnSpares = ({ node }: Body) =>
  !node || node.shapes.some(({ template }) => template !== node.shapes[0]!.template);

/** The bodies that stand on one floor. */
export class Board {
  /** In the order in which they came. */
  readonly bodies: Body[] = [];
  readonly effort: Effort;
  /** The longest way through a corridor, and a usual one; 0 without corridors. */
  readonly longestPassage: number;
  readonly usualPassage: number;
  rooms = 0;
  west = FAR;
  north = FAR;
  east = -FAR;
  south = -FAR;
  private readonly hasCounts: boolean;

  constructor(effort: Effort) {
    const { kit } = effort;
    this.effort = effort;
    let [longest, total] = [0, 0];
    for (const { x, y, slackX, slackY } of kit.passages) {
      longest = Math.max(longest, Math.abs(x) + slackX, Math.abs(y) + slackY);
      total += Math.abs(x + slackX / 2) + Math.abs(y + slackY / 2) - 1;
    }
    this.longestPassage = longest;
    this.usualPassage = total / (kit.passages.length || 1);
    this.hasCounts = effort.spareByTemplate.some((spare) => spare < UNLIMITED / 2);
  }

  isSpent(body: Body, { template }: Shape): boolean {
    return this.hasCounts && this.effort.spareByTemplate[template]! <= 0 && drawsOnSpares(body);
  }

  put(body: Body, shape: Shape, x: number, y: number): void {
    body.shape = shape;
    body.x = x;
    body.y = y;
    this.bodies.push(body);
    this.count(body, 1);
  }

  /** Takes back all but the first few bodies. */
  truncate(length: number): void {
    while (this.bodies.length > length) this.count(this.bodies.pop()!, -1);
  }

  /** Takes back the rooms that fail a test, with their corridors. */
  keep(stays: (node: Node) => boolean): void {
    const { bodies } = this;
    for (const { node } of bodies) {
      if (!node || stays(node)) continue;
      this.count(node.body, -1);
      for (const { corridor } of node.ties) if (corridor.standing) this.count(corridor, -1);
    }
    let kept = 0;
    for (const body of bodies) if (body.standing) bodies[kept++] = body;
    bodies.length = kept;
    this.west = this.north = FAR;
    this.east = this.south = -FAR;
    this.enclose(0);
  }

  /** Grows the hull around the bodies from this one on, which are there to stay. */
  enclose(first: number): void {
    for (let index = first; index < this.bodies.length; index++) {
      const { x, y, shape } = this.bodies[index]!;
      this.west = Math.min(this.west, x);
      this.north = Math.min(this.north, y);
      this.east = Math.max(this.east, x + shape.width);
      this.south = Math.max(this.south, y + shape.height);
    }
  }

  isInBounds({ width, height }: Shape, x: number, y: number): boolean {
    const { extent } = this.effort;
    return (
      Math.max(this.east, x + width) - Math.min(this.west, x) <= extent.width &&
      Math.max(this.south, y + height) - Math.min(this.north, y) <= extent.height
    );
  }

  private count(body: Body, change: number): void {
    body.standing = change > 0;
    if (this.hasCounts && drawsOnSpares(body)) this.effort.spareByTemplate[body.shape.template]! -= change;
    if (!body.node) return;
    this.rooms += change;
    const { ties } = body.node;
    for (let index = 0; index < ties.length; index++) ties[index]!.to.anchors += change;
  }
}
