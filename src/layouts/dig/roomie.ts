import { spansOfBox } from "../../level/spans.ts";
import {
  type Builder,
  type DigGrid,
  HORIZON,
  LEFT,
  type Pose,
  poseAt,
  RIGHT,
  ROOM_REFUSALS,
  SIZE_CLASSES,
} from "./dig-grid.ts";
import { ROOM_FLOOR } from "./ground.ts";

const [CAP, DEPTH, AREA] = [0, 1, 2];
/** The door, two cells of floor and the far wall. */
const LEAST_DEPTH = 4;

/** Leaves a roomie that first looks at a band for a room `2 * halfWidth + 1` wide. */
export function enlistRoomie(site: DigGrid, pose: Pose, sizeClass: number, halfWidth: number, delay: number): void {
  site.roomiesByClass[sizeClass]!++;
  if (isFull(site, sizeClass)) refuse(site, pose, sizeClass, CAP);
  else site.enlist(new Roomie(pose, sizeClass, Math.max(1, halfWidth)), site.generation + delay);
}

const isFull = (site: DigGrid, sizeClass: number) =>
  site.roomsByClass[sizeClass]! >= site.plan.rooms.dungeonCaps[sizeClass]!;

function refuse(site: DigGrid, { x, y }: Pose, sizeClass: number, rule: number): void {
  site.refusals[sizeClass * ROOM_REFUSALS.length + rule]!++;
  site.trace?.({
    kind: "refusal",
    subject: `${SIZE_CLASSES[sizeClass]}-room`,
    rule: ROOM_REFUSALS[rule]!,
    ...site.step({ x, y, width: 1, height: 1 }),
  });
}

/** Acts once: the cell in front of it becomes a door, with the largest room that fits behind. */
class Roomie implements Builder {
  readonly type = "roomie";
  serial = 0;
  dormancy = 0;
  private readonly pose: Pose;
  private readonly sizeClass: number;
  private readonly halfWidth: number;

  constructor(pose: Pose, sizeClass: number, halfWidth: number) {
    this.pose = pose;
    this.sizeClass = sizeClass;
    this.halfWidth = halfWidth;
  }

  act(site: DigGrid): boolean {
    const rule = isFull(site, this.sizeClass) ? CAP : this.tryBands(site);
    if (rule >= 0) refuse(site, this.pose, this.sizeClass, rule);
    return false;
  }

  /** Returns the rule that refused, or -1 once the room is dug. */
  private tryBands(site: DigGrid): number {
    const { x, y, side } = this.pose;
    const { areas, aspect } = site.plan.rooms;
    const mostArea = areas[this.sizeClass + 1]! - 1;
    const longest = Math.ceil(Math.sqrt(mostArea / aspect));
    for (let half = this.halfWidth; ; half++) {
      const depth = site.notRock.reach(x, y, side, half + 1, half + 1, Math.max(HORIZON, longest + 2));
      if (depth < LEAST_DEPTH) return half === this.halfWidth ? DEPTH : AREA;
      const left = site.notRock.beside(x, y, side, depth, LEFT, longest + 1) - 1;
      const right = site.notRock.beside(x, y, side, depth, RIGHT, longest + 1) - 1;
      let width = Math.min(left + right + 1, longest, Math.floor((depth - 2) / aspect));
      let length = Math.min(depth - 2, longest, Math.floor(width / aspect));
      while (width * length > mostArea) {
        if (length > width || (length === width && site.roll(50))) length--;
        else width--;
      }
      if (width * length >= areas[this.sizeClass]!) {
        const centred = (width - site.rng.below(2)) >> 1;
        this.dig(site, length, -Math.min(left, Math.max(centred, width - 1 - right)), width);
        return -1;
      }
      if (depth - 2 < (2 * half + 3) * aspect || half > longest) return AREA;
    }
  }

  private dig(site: DigGrid, length: number, from: number, width: number): void {
    const { pose } = this;
    const near = poseAt(pose, 2, from, 0);
    const far = poseAt(pose, length + 1, from + width - 1, 0);
    site.lay(pose, 2, length + 1, from, from + width - 1, ROOM_FLOOR);
    const box = {
      x: Math.min(near.x, far.x),
      y: Math.min(near.y, far.y),
      width: Math.abs(near.x - far.x) + 1,
      height: Math.abs(near.y - far.y) + 1,
    };
    site.addRoom(spansOfBox(box), "dungeon");
    site.layDoor(poseAt(pose, 1, 0, 0));
    site.roomsByClass[this.sizeClass]!++;
  }
}
