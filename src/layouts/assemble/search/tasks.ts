// What a level needs, as a list of tasks: structure first, then loops, then required rooms, and the filling last.
import { UNLIMITED } from "../../../core/range.ts";
import { MAX_ROOMS } from "../blueprint.ts";
import { LONGEST_CHAIN } from "../compile/displacements.ts";
import type { Template } from "../model.ts";
import type { Assembly } from "./assembly.ts";
import { countOf } from "./fit.ts";
import type { Growth } from "./grow.ts";
import { addLoop } from "./loops.ts";
import { addBranch, addMainPath, fillWithBranches } from "./paths.ts";
import { addFloor, placeRequired } from "./route.ts";
import { retreatAfter } from "./walk.ts";

/** Tasks that serve one rule share it, and are given up together. */
export interface SearchRule {
  failures: number;
  /** How often it may fail before it is dropped. What is merely drawn, and not promised, has little patience. */
  patience: number;
}

export interface Task {
  rule: SearchRule;
  /** It may change places with others that get in its way. */
  movable: boolean;
  failures: number;
  /** False if it could not be done; the search then takes back whatever it left. */
  run(): boolean;
  /** How many tasks before it are taken back when it has failed so often. */
  retreat(failures: number): number;
}

/** How often a wish may fail before it is given up. The more a player would miss it, the longer it is tried. */
const PATIENCE = {
  /** Growth that only spaces out the planned rooms. */
  spacing: 2,
  /** Floors and branches that were drawn above the least of their range. */
  extraFloor: 4,
  extraBranch: 6,
  /** A main path through every floor that was drawn, before the fewest allowed will do. */
  tallPath: 8,
  /** The size that was drawn, before any in the range will do. */
  size: 12,
};

/** How often one loop is tried, with a little growth in between, before the search takes something back. */
const LOOP_ROUNDS = 10;
/** Rounds that are tried even when the level cannot grow, since each looks at more sockets than the last. */
const ROUNDS_WITHOUT_GROWTH = 2;
/** The newest sockets are the likeliest to be open, so the first round looks at only this many. Each round doubles it. */
const RECENT_SOCKETS = 32;
/** With more rooms than this to spare, a loop that failed is likely to close elsewhere. */
const AMPLE_ROOMS = 10;
const TRIES_BEFORE_RETREAT = 16;
/** Growing breadth first, a failing loop gets one more room a round after so many failures, up to the most and round again. */
const FAILURES_A_WIDENING = 4;
const MOST_WIDENING = 4;

/** A new floor takes the stairs, and the landing that they lead to. */
const ROOMS_A_FLOOR = 2;
/** The share of the unplanned rooms that grows before the plans are done. The rest is left for routes to use. */
const EARLY_SHARE = 0.75;
/** In a level with no size: the rooms grown early for each loop to close among, and those for variety. */
const EARLY_ROOMS_A_LOOP = 4;
const EARLY_ROOMS = { min: 2, max: 12 };
/** Each stretch of growth differs from its even share by up to this much, so that planned rooms keep no rhythm. */
const JITTER = 0.25;
/** At most this share of the early growth comes before the rooms that must be near the start. */
const SHARE_BEFORE_NEAR = 1 / 8;
/** A room's greatest depth counts the start and itself, neither of which is growth. */
const START_AND_ITSELF = 2;
/** A loop or stairs need open ground and a required room only a connector, so this many share as much growth as one. */
const REQUIRED_A_STRUCTURE = 4;

export const ruleWith = (patience = UNLIMITED): SearchRule => ({ failures: 0, patience });
export const fixed = (rule: SearchRule, run: () => boolean): Task => ({
  rule,
  movable: false,
  failures: 0,
  run,
  retreat: retreatAfter,
});
const movable = (rule: SearchRule, run: () => boolean): Task => ({ ...fixed(rule, run), movable: true });

export function listTasks(assembly: Assembly, growth: Growth): Task[] {
  const { model, rng } = assembly;
  const size = model.rooms && rng.within(model.rooms);
  const floors = rng.within(model.floors);
  const tasks =
    model.style === "branching" ? branchingTasks(assembly, size, floors) : sprawlTasks(assembly, growth, size, floors);
  // The drawn size is tried for a while; after that any size in the range will do.
  tasks.push(fixed(ruleWith(), () => assembly.rooms >= (model.rooms?.min ?? 0)));
  return tasks;
}

/** Repeats a step until there are `wanted`. Tasks change places, so the ones for lower numbers may not have run. */
function reach(wanted: number, count: () => number, step: () => boolean): boolean {
  while (count() < wanted) if (!step()) return false;
  return true;
}

/** One task for each copy that a minimum calls for: those with the nearest depth limit first, then the deepest. */
function requiredTasks(assembly: Assembly, place: (template: number, wary: boolean) => boolean): [Task, Template][] {
  const { templates } = assembly.model;
  const required = [...templates.keys()].filter((template) => templates[template]!.count.min > 0);
  const depthOf = (template: number) => templates[template]!.depth;
  required.sort((a, b) => depthOf(a).max - depthOf(b).max || depthOf(b).min - depthOf(a).min || a - b);
  const tasks: [Task, Template][] = [];
  for (const template of required) {
    const rule = ruleWith();
    const count = () => assembly.countByTemplate[template]!;
    const step = () => place(template, rule.failures > 0);
    for (let nth = 1; nth <= templates[template]!.count.min; nth++)
      tasks.push([movable(rule, () => reach(nth, count, step)), templates[template]!]);
  }
  for (const [index, template] of templates.entries()) {
    const oneOf = template.shared?.oneOf;
    if (oneOf?.[0] !== index) continue;
    const rule = ruleWith();
    const run = () =>
      countOf(assembly, oneOf) > 0 || assembly.rng.shuffle([...oneOf]).some((each) => place(each, rule.failures > 0));
    tasks.push([movable(rule, run), template]);
  }
  return tasks;
}

/** `widen` adds a little to the level, to give a loop that will not close new places to try. */
function loopTasks(assembly: Assembly, widen: (failures: number) => boolean): Task[] {
  const { style, loops } = assembly.model;
  const rule = ruleWith();
  const run = () => {
    for (let round = 0; round < LOOP_ROUNDS; round++) {
      if (addLoop(assembly, style === "branching" ? UNLIMITED : RECENT_SOCKETS << round)) return true;
      if (!widen(rule.failures) && round >= ROUNDS_WITHOUT_GROWTH) break;
    }
    return false;
  };
  // While there are rooms to try again with, the loops before this one were too hard to close to take back lightly.
  const retreat = (failures: number) => {
    if (assembly.loops.length === 0 || assembly.spare <= AMPLE_ROOMS) return retreatAfter(failures);
    return failures % TRIES_BEFORE_RETREAT ? 1 : 2 * retreatAfter(failures / TRIES_BEFORE_RETREAT);
  };
  return Array.from({ length: loops }, () => ({ ...movable(rule, run), retreat }));
}

function floorTasks(assembly: Assembly, floors: number): Task[] {
  const promised = ruleWith();
  const count = () => assembly.floors;
  const tasks: Task[] = [];
  for (let nth = 2; nth <= floors; nth++) {
    const rule = nth <= assembly.model.floors.min ? promised : ruleWith(PATIENCE.extraFloor);
    tasks.push(movable(rule, () => reach(nth, count, () => addFloor(assembly))));
  }
  return tasks;
}

/** Some growth comes before each planned part, so that those do not all crowd round the start. */
function sprawlTasks(assembly: Assembly, growth: Growth, size: number | undefined, floors: number): Task[] {
  const { model, rng } = assembly;
  const deepest = model.templates.reduce((most, { count, depth }) => Math.max(most, count.min && depth.min), 0);
  const planned = assembly.unmet + deepest + (LONGEST_CHAIN + 1) * model.loops + ROOMS_A_FLOOR * floors;
  const early =
    size === undefined
      ? EARLY_ROOMS_A_LOOP * model.loops + rng.within(EARLY_ROOMS)
      : Math.max(0, size - planned) * EARLY_SHARE;
  const growBy = (rooms: number) => growth.growTo(assembly.rooms + Math.min(rooms, assembly.spare), true);
  const tasks: Task[] = [];
  const spread = (parts: Task[], rooms: number) => {
    const jittered = () => (rooms / parts.length) * (1 - JITTER + 2 * JITTER * rng.fraction());
    const grow = () => growBy(Math.floor(jittered() + rng.fraction()));
    for (const part of parts) tasks.push(movable(ruleWith(size === undefined ? 0 : PATIENCE.spacing), grow), part);
  };

  // Rooms that must be near the start go in while there is still space there.
  const isNear = ({ depth, floor }: Template) => depth.max < early && floor.min <= 1;
  const required = requiredTasks(assembly, (template, wary) => placeRequired(assembly, template, wary));
  const roomsBefore = ({ depth }: Template) =>
    Math.max(0, Math.min(depth.max - START_AND_ITSELF, early * SHARE_BEFORE_NEAR));
  for (const [task, template] of required)
    if (isNear(template)) spread([task], roomsBefore(template) / required.length);
  const far = required.filter(([, template]) => !isNear(template)).map(([task]) => task);
  // Breadth first, a few rooms reach no depth at all, so a loop that keeps failing is given a larger level to try in.
  const widen = (failures: number) =>
    assembly.spare > 0 &&
    growBy(model.style === "exhaust" ? 1 + (Math.floor(failures / FAILURES_A_WIDENING) % MOST_WIDENING) : 1);
  const structure = [...floorTasks(assembly, floors), ...loopTasks(assembly, widen)];
  // The first far room counts as a whole structure, so that it never comes straight after the last loop.
  const farShares = 1 + (far.length - 1) / REQUIRED_A_STRUCTURE;
  const forStructure = (early * structure.length) / (structure.length + farShares);
  spread(structure, forStructure);
  spread(far, early - forStructure);
  const fill = () => {
    assembly.roomLimit = Math.max(size ?? MAX_ROOMS, assembly.rooms) + assembly.unmet;
    return growth.growTo(size ?? MAX_ROOMS, false) || size === undefined;
  };
  return [...tasks, fixed(ruleWith(PATIENCE.size), fill)];
}

function branchingTasks(assembly: Assembly, size: number | undefined, floors: number): Task[] {
  const { model, rng } = assembly;
  const kinds = [...model.paths.keys()].slice(1);
  const addAny = (among: number[], end?: number) => rng.shuffle(among).some((kind) => addBranch(assembly, kind, end));
  const placeOnBranch = (template: number) => {
    const before = assembly.countByTemplate[template]!;
    const permitting = (part: "ends" | "rooms") =>
      kinds.filter((kind) => model.targets[model.paths[kind]![part]]!.members[template]);
    return (
      addAny(permitting("ends"), template) ||
      (addAny(permitting("rooms")) && assembly.countByTemplate[template]! > before)
    );
  };

  const main = ruleWith();
  const tasks = [
    fixed(main, () => addMainPath(assembly, main.failures < PATIENCE.tallPath ? floors : model.floors.min)),
  ];
  for (const kind of kinds) {
    const { count } = model.paths[kind]!;
    const [promised, hoped] = [ruleWith(), ruleWith(PATIENCE.extraBranch)];
    const drawn = size === undefined && count.max < UNLIMITED ? rng.within(count) : count.min;
    const built = () => assembly.branchesByPath[kind]!;
    for (let nth = 1; nth <= drawn && (nth <= count.min || tasks.length < MAX_ROOMS); nth++)
      tasks.push(
        movable(nth <= count.min ? promised : hoped, () => reach(nth, built, () => addBranch(assembly, kind))),
      );
  }
  return [
    ...tasks,
    ...loopTasks(assembly, () => addAny(kinds)),
    ...requiredTasks(assembly, placeOnBranch).map(([task]) => task),
    fixed(ruleWith(PATIENCE.size), () => fillWithBranches(assembly, size ?? 0)),
  ];
}
