// What a level needs, as a list of tasks: structure first, then loops, then required rooms, and the filling last.
import { UNLIMITED } from "../../../core/range.ts";
import { MAX_ROOMS } from "../blueprint.ts";
import { LONGEST_CHAIN } from "../compile/displacements.ts";
import type { Template } from "../model.ts";
import type { Assembly } from "./assembly.ts";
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

const LOOP_ROUNDS = 10;
const AMPLE_ROOMS = 10;
const TRIES_BEFORE_RETREAT = 16;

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
  return tasks;
}

/** `widen` adds a little to the level, to give a loop that will not close new places to try. */
function loopTasks(assembly: Assembly, widen: (failures: number) => boolean): Task[] {
  const { style, loops } = assembly.model;
  const rule = ruleWith();
  const run = () => {
    for (let round = 0; round < LOOP_ROUNDS; round++) {
      if (addLoop(assembly, style === "branching" ? UNLIMITED : 32 << round)) return true;
      if (!widen(rule.failures) && round > 1) break;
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
  return Array.from({ length: floors - 1 }, (_, added) =>
    movable(added + 2 <= assembly.model.floors.min ? promised : ruleWith(4), () =>
      reach(added + 2, count, () => addFloor(assembly)),
    ),
  );
}

/** Some growth comes before each planned part, so that those do not all crowd round the start. */
function sprawlTasks(assembly: Assembly, growth: Growth, size: number | undefined, floors: number): Task[] {
  const { model, rng } = assembly;
  const deepest = model.templates.reduce((most, { count, depth }) => Math.max(most, count.min && depth.min), 0);
  const planned = assembly.unmet + deepest + (LONGEST_CHAIN + 1) * model.loops + 2 * floors;
  const early = size === undefined ? 4 * model.loops + rng.between(2, 12) : Math.max(0, size - planned) * 0.75;
  const growBy = (rooms: number) => growth.growTo(assembly.rooms + Math.min(rooms, assembly.spare), true);
  const tasks: Task[] = [];
  const spread = (parts: Task[], rooms: number) => {
    const grow = () => growBy(Math.floor((rooms / parts.length) * (0.75 + rng.fraction() / 2) + rng.fraction()));
    for (const part of parts) tasks.push(movable(ruleWith(size === undefined ? 0 : 2), grow), part);
  };

  // Rooms that must be near the start go in while there is still space there.
  const isNear = ({ depth, floor }: Template) => depth.max < early && floor.min <= 1;
  const required = requiredTasks(assembly, (template, wary) => placeRequired(assembly, template, wary));
  for (const [task, template] of required)
    if (isNear(template)) spread([task], Math.max(0, Math.min(template.depth.max - 2, early / 8)) / required.length);
  const far = required.filter(([, template]) => !isNear(template)).map(([task]) => task);
  // Breadth first, a few rooms reach no depth at all, so a loop that keeps failing is given a larger level to try in.
  const widen = (failures: number) =>
    assembly.spare > 0 && growBy(model.style === "exhaust" ? 1 + ((failures >> 2) & 3) : 1);
  const structure = [...floorTasks(assembly, floors), ...loopTasks(assembly, widen)];
  const forStructure = (early * structure.length) / (structure.length + (far.length + 3) / 4);
  spread(structure, forStructure);
  spread(far, early - forStructure);
  const fill = () => {
    assembly.roomLimit = Math.max(size ?? MAX_ROOMS, assembly.rooms) + assembly.unmet;
    return growth.growTo(size ?? MAX_ROOMS, false) || size === undefined;
  };
  return [...tasks, fixed(ruleWith(12), fill)];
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
  const tasks = [fixed(main, () => addMainPath(assembly, main.failures < 8 ? floors : model.floors.min))];
  for (const kind of kinds) {
    const { count } = model.paths[kind]!;
    const [promised, hoped] = [ruleWith(), ruleWith(6)];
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
    fixed(ruleWith(12), () => fillWithBranches(assembly, size ?? 0)),
  ];
}
