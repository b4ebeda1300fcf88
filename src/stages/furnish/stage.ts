import type { Point } from "../../core/geometry.ts";
import { UNLIMITED } from "../../core/range.ts";
import type { Frequency, Report } from "../../core/report.ts";
import type { Level, Room } from "../../level/level.ts";
import { saltsByRoom } from "../../level/room-salts.ts";
import { reportThingLimit, thingsLeft } from "../../level/thing-limit.ts";
import { corridorsOf, REFUSALS, reportRefusals } from "../../pipeline/clearance.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { KEEP_CLEAR } from "../../pipeline/guards.ts";
import type { Run } from "../../pipeline/pass.ts";
import { againstWall, atFocus, inCorner, inRun } from "./along-walls.ts";
import { Furnisher, type Tally } from "./furnisher.ts";
import { alongAxis, downAisle, inRows } from "./in-lines.ts";
import { atCentre, clustered, scattered } from "./in-the-open.ts";
import { type FurnishPlan, PLACEMENTS, type Placement, type Step } from "./plan.ts";
import { around, before, beside } from "./with-another.ts";

const PLACERS: Record<Placement, (site: Furnisher) => void> = {
  wall: againstWall,
  run: inRun,
  corner: inCorner,
  centre: atCentre,
  focus: atFocus,
  rows: inRows,
  axis: alongAxis,
  aisle: downAisle,
  around,
  beside,
  before,
  cluster: clustered,
  scatter: scattered,
};
const PLACER_BY_INDEX = PLACEMENTS.map((placement) => PLACERS[placement]);
/** Placements up to this one are measured by the length of the walls. */
const LAST_BY_WALL = PLACEMENTS.indexOf("run");

const furnish: Run<FurnishPlan> = (draft, plan, { seed, report, trace }) => {
  const { level } = draft;
  const ruleByKind = new Map<string | null, number>(plan.ruleByKind);
  const saltOf = saltsByRoom(seed, "furnish", plan.rerolls);
  const tally: Tally = {
    thingsLeft: thingsLeft(level),
    missedByProp: plan.props.map(() => 0),
    placedByProp: plan.props.map(() => 0),
    shortByStep: new Map(),
    refusalsByRule: plan.rules.map(() => REFUSALS.map(() => 0)),
  };
  level.floors.forEach(({ rooms, things, outdoors }, floor) => {
    const space = draft.clearanceOf(floor);
    const site = new Furnisher(plan, space, floor, things, tally, trace);
    const arrival = arrivalOn(level, floor);
    const furnishZone = (rule: number, owner: string, room?: Room) => {
      const { steps } = plan.rules[rule]!;
      if (space.area === 0 || steps.length === 0 || tally.thingsLeft <= 0) return;
      site.survey.take(space, outdoors && room ? frontOf(room) : arrival);
      site.begin(rule, owner, room?.id ?? null, saltOf(owner));
      // What a lock guards must have room for a prize.
      if (room?.lock) site.keepSpares(true);
      for (const step of steps) runStep(site, step, tally);
    };
    rooms.forEach((room, index) => {
      if (room.decorative || isKeptClear(draft, floor, room)) return;
      space.enterRoom(index);
      furnishZone(ruleByKind.get(room.kind) ?? plan.plainRule, room.id, room);
    });
    if (outdoors) return;
    space.enterCorridors();
    furnishZone(plan.corridorRule, corridorsOf(floor));
  });
  reportTally(plan, tally, report);
  reportThingLimit(level, "furnish", report);
  noteStrayRerolls(plan, level, report);
};
export default furnish;

/** As a vault is, which holds only what was drawn. */
function isKeptClear({ level, guardsByFloor }: Draft, floor: number, { spans }: Room): boolean {
  const [guards, { width }] = [guardsByFloor[floor], level.floors[floor]!];
  if (!guards) return false;
  for (const [y, first, last] of spans)
    for (let x = first; x <= last; x++) if (!(guards[y * width + x]! & KEEP_CLEAR)) return false;
  return true;
}

function runStep(site: Furnisher, step: Step, tally: Tally): void {
  const { rng, space, survey } = site;
  const { count, props } = step;
  if (space.area < step.area.min || space.area > step.area.max) return;
  if ((step.unless >= 0 && site.holds(step.unless)) || (step.of >= 0 && !site.holds(step.of))) return;
  if (step.chance < 1 && !rng.chance(step.chance)) return;

  let wanted = count.min === count.max || count.max === UNLIMITED ? count.max : rng.within(count);
  if (step.rate > 0) {
    const measure = step.at <= LAST_BY_WALL ? survey.wallLength : space.area;
    wanted = Math.max(count.min, Math.min(count.max, Math.floor(measure * step.rate + rng.fraction())));
  }
  if (step.symmetric) wanted += wanted & 1;
  if (wanted === 0) return;
  site.keepSpares();
  site.beginStep(step, wanted | 0);
  PLACER_BY_INDEX[step.at]!(site);

  if (site.placed < step.least) noteShort(site, step, tally);
  // A step that fills what there is, or follows other props, asks for what it gets.
  if (wanted >= UNLIMITED || step.of >= 0) return;
  for (let turn = 0; turn < props.length; turn++)
    tally.missedByProp[props[(site.placed + turn) % props.length]!]! += Math.ceil(
      (wanted - site.placed - turn) / props.length,
    );
}

function noteShort({ rule, owner }: Furnisher, step: Step, { shortByStep }: Tally): void {
  const short = shortByStep.get(step);
  if (short) short.zones++;
  else shortByStep.set(step, { rule, first: owner, zones: 1 });
}

/** A building is furnished for one who comes from the south, since a region may not know where the start is. */
function frontOf({ spans }: Room): Point {
  const [y, first, last] = spans.at(-1)!;
  return { x: (first + last) >> 1, y: y + 2 };
}

function arrivalOn({ start, links }: Level, floor: number): Point {
  if (start?.floor === floor) return start;
  return links.find(({ to }) => to.floor === floor)?.to ?? { x: 0, y: 0 };
}

function reportTally({ props, rules }: FurnishPlan, tally: Tally, report: Report): void {
  const frequencies: Record<string, Frequency> = {};
  props.forEach(({ name }, prop) => {
    const placed = tally.placedByProp[prop]!;
    frequencies[name] = { asked: placed + tally.missedByProp[prop]!, placed };
  });
  report.frequencies.props = frequencies;
  rules.forEach(({ subject }, rule) => {
    reportRefusals(report, subject, tally.refusalsByRule[rule]!, "cover");
  });
  for (const [step, { rule, first, zones }] of tally.shortByStep) {
    const { name, subject, steps } = rules[rule]!;
    const index = steps.indexOf(step);
    const where = zones === 1 ? `${first} has` : `${first} and ${zones - 1} more have`;
    const message = `Step ${index + 1} of furniture rule "${name}" asks for at least ${step.least} of ${props[step.props[0]!]!.name}, and ${where} room for fewer.`;
    report.findings.push({
      severity: "note",
      rule: "count",
      subject,
      message,
      setting: ["furniture", name, index, "count"],
    });
  }
}

function noteStrayRerolls({ rerolls }: FurnishPlan, { floors }: Level, report: Report): void {
  if (rerolls.length === 0) return;
  const ids = new Set(floors.flatMap(({ rooms }, floor) => [corridorsOf(floor), ...rooms.map(({ id }) => id)]));
  for (const [id] of rerolls) {
    if (ids.has(id)) continue;
    const message = `This level has no room "${id}" to reroll.`;
    report.findings.push({
      severity: "note",
      rule: "reroll",
      subject: id,
      message,
      setting: ["furnish", "reroll", id],
    });
  }
}
