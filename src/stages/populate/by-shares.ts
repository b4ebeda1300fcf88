import { hashText, scramble } from "../../core/hash.ts";
import { Rng } from "../../core/random.ts";
import { countFrequency } from "../../core/report.ts";
import type { Floor, Room } from "../../level/level.ts";
import { saltsByRoom } from "../../level/room-salts.ts";
import { ThingIds } from "../../level/thing-ids.ts";
import { reportThingLimit, thingsLeft } from "../../level/thing-limit.ts";
import { type Clearance, corridorsOf, REFUSALS, reportRefusals } from "../../pipeline/clearance.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { Effort } from "../../pipeline/effort.ts";
import type { Job } from "../../pipeline/pass.ts";
import { Pace } from "./pace.ts";
import type { SharesPlan } from "./plan.ts";
import { Settler, type Tally } from "./settler.ts";
import type { Wilds } from "./wilds.ts";

/** The lamp level of a room with no light. */
const GLOOM = 0.1;
/** The walls take some light too, which matters in a small room. In cells. */
const WALLS_SHARE = 8;
/** A steady table places one more once this much of one is due. */
const STEADY_ROUNDING = 0.75;

/** The code for open country is handed in, so that the bundle of an indoor level lacks it. */
export function populateByShares(
  draft: Draft,
  plan: SharesPlan,
  { seed, report, trace }: Job,
  Country?: typeof Wilds,
): void {
  const { level } = draft;
  const { tables, safeSteps, boss } = plan;
  const spaces = draft.level.floors.map((_, floor) => draft.clearanceOf(floor));
  const wilds = Country && draft.country && new Country(level.floors[0]!, spaces[0]!, draft.country, plan);
  const effort = wilds ?? new Effort(draft, plan.chained);
  const pace = new Pace(plan, effort);
  const indexByKind = new Map<string | null, number>(plan.kinds.map((kind, index) => [kind, index]));
  const saltOf = saltsByRoom(seed, "populate", plan.rerolls);
  const salts = tables.map(({ type }) => hashText(type));
  const idsByTable = tables.map(({ type }) => new ThingIds(`/${type}-`));
  const tallies = tables.map((): Tally => ({ asked: 0, placed: 0, refusals: REFUSALS.map(() => 0) }));
  const rng = new Rng(0, 0);
  let left = thingsLeft(level);
  let hasBoss = false;

  level.floors.forEach((ground, floor) => {
    const space = spaces[floor]!;
    const distances = wilds ?? draft.distances[floor]!;
    const settler = new Settler({ floor, space, things: ground.things, distances, effort, pace, safeSteps, trace });
    const { start, goal } = level;
    if (boss && goal?.floor === floor) hasBoss = settler.settleBoss(boss, goal, ground.rooms);
    const startRoom = start?.floor === floor ? space.roomAt(space.cellAt(start.x, start.y)) : -1;

    const populateZone = (owner: string, kind: number, room: Room | undefined, safe: boolean) => {
      const { area, zoneCells } = space;
      const salt = saltOf(owner);
      const middle = zoneCells[area >> 1]!;
      const thickness = room
        ? pace.thicknessAt(effort.progressAt(floor, middle, room)) * (wilds?.wildnessAt(middle) ?? 1)
        : 1;
      for (let index = 0; index < tables.length; index++) {
        const table = tables[index]!;
        const allowance = table.allowances[kind]!;
        if (allowance.rate === 0 || (safe && table.hostile)) continue;
        const due = area * allowance.rate * (table.hostile ? thickness : 1);
        const tierBonus = table.prize && (room?.lock || room?.secret) ? 1 : 0;
        // Each table has luck and a stream of its own, so that more monsters do not mean other chests.
        const rounding = table.steady ? STEADY_ROUNDING : (scramble(salt ^ salts[index]!) >>> 8) / (1 << 24);
        const count = Math.min(left, Math.max(tierBonus, Math.floor(due + rounding)));
        if (count <= 0) continue;
        rng.restart(salt, salts[index]!);
        const tally = tallies[index]!;
        tally.asked += count;
        left -= settler.settle({
          table,
          allowance,
          tally,
          ids: idsByTable[index]!,
          rng,
          owner,
          room,
          count,
          tierBonus,
        });
      }
    };
    const litByRoom = lightOfThings(ground, space);
    ground.rooms.forEach((room, index) => {
      space.enterRoom(index);
      if (room.decorative || space.area === 0) return;
      settler.lit = litByRoom[index]!;
      populateZone(room.id, indexByKind.get(room.kind) ?? plan.kinds.length, room, index === startRoom);
      room.light = Math.min(1, Math.round(100 * (GLOOM + settler.lit / (space.area + WALLS_SHARE))) / 100);
    });
    if (wilds) {
      for (const [index, table] of tables.entries())
        if (table.wilds?.length)
          left -= wilds.settle({ table, tally: tallies[index]!, ids: idsByTable[index]!, left }, settler, pace, seed);
      return;
    }
    space.enterCorridors();
    if (space.area > 0) populateZone(corridorsOf(floor), plan.kinds.length + 1, undefined, false);
  });

  if (boss && !hasBoss) {
    const message = `There is no boss, since the level has ${level.goal ? "no free cell by its goal" : "no goal"}.`;
    report.findings.push({
      severity: "shortfall",
      rule: "room",
      subject: "boss",
      message,
      setting: ["populate", "boss"],
    });
  }
  reportThingLimit(level, "populate", report);
  tables.forEach(({ type }, index) => {
    const tally = tallies[index]!;
    countFrequency(report, "things", type, tally);
    reportRefusals(report, `tables.${type}`, tally.refusals, "safe");
  });
}

function lightOfThings({ rooms, things }: Floor, space: Clearance): number[] {
  const litByRoom = rooms.map(() => 0);
  for (const thing of things) {
    const { light } = thing;
    const room = light ? space.roomAt(space.cellAt(thing.x, thing.y)) : -1;
    if (room >= 0) litByRoom[room]! += light! * light!;
  }
  return litByRoom;
}
