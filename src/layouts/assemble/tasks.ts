// What a level needs, as a list of tasks: structure first, then loops, then required rooms, and the filling last.
import { UNLIMITED } from "../../core/range.ts";
import type { Assembly } from "./assembly.ts";
import { MAX_ROOMS } from "./blueprint.ts";
import { LONGEST_CHAIN } from "./displacements.ts";
import type { Growth } from "./grow.ts";
import { addLoop } from "./loops.ts";
import type { Template } from "./model.ts";
import { addBranch, addMainPath } from "./paths.ts";
import { addFloor, placeRequired } from "./route.ts";

export interface Task {
  /** Tasks that serve one rule share it, and are given up together. */
  rule: Rule;
  /** It may be moved ahead of others that get in its way. */
  movable: boolean;
  /** False if it could not be done; the search then takes back whatever it left. */
  run(): boolean;
}

export interface Rule {
  failures: number;
  /** How often it may fail before it is dropped. What is merely drawn, and not promised, has little patience. */
  patience: number;
}

const LOOP_ROUNDS = 10;
const promised = (): Rule => ({ failures: 0, patience: UNLIMITED });
const hopedFor = (patience: number): Rule => ({ failures: 0, patience });

export function listTasks(assembly: Assembly, growth: Growth): Task[] {
  const { model, rng } = assembly;
  const size = model.rooms && rng.within(model.rooms);
  const floors = rng.within(model.floors);
  return model.style === "branching"
    ? branchingTasks(assembly, size, floors)
    : sprawlTasks(assembly, growth, size, floors);
}

function repeat(times: number, some: (nth: number) => Task[]): Task[] {
  const tasks: Task[] = [];
  for (let nth = 1; nth <= times; nth++) for (const task of some(nth)) tasks.push(task);
  return tasks;
}

/** Repeats a step until there are `wanted`. Tasks change places, so the ones for lower numbers may not have run. */
function reach(wanted: number, count: () => number, step: () => boolean): boolean {
  while (count() < wanted) if (!step()) return false;
  return true;
}

/** One task for each copy that a minimum calls for: those with the nearest depth limit first, then the deepest. */
function requiredTasks(
  assembly: Assembly,
  place: (template: number) => boolean,
  among = (_: Template) => true,
): Task[] {
  const { templates } = assembly.model;
  const required = [...templates.keys()].filter((index) => templates[index]!.count.min > 0 && among(templates[index]!));
  const depthOf = (template: number) => templates[template]!.depth;
  required.sort((a, b) => depthOf(a).max - depthOf(b).max || depthOf(b).min - depthOf(a).min || a - b);
  const tasks: Task[] = [];
  for (const template of required) {
    const rule = promised();
    const count = () => assembly.countByTemplate[template]!;
    for (let nth = 1; nth <= templates[template]!.count.min; nth++)
      tasks.push({ rule, movable: true, run: () => reach(nth, count, () => place(template)) });
  }
  return tasks;
}

/** `widen` adds a little to the level, to give a loop that will not close new places to try. */
function loopTask(assembly: Assembly, rule: Rule, widen: () => boolean): Task {
  const run = () => {
    for (let round = 0; round < LOOP_ROUNDS; round++) {
      if (addLoop(assembly, assembly.model.style === "branching" ? UNLIMITED : 32 << round)) return true;
      if (!widen() && round > 1) break;
    }
    return false;
  };
  return { rule, movable: true, run };
}

function sprawlTasks(assembly: Assembly, growth: Growth, size: number | undefined, floors: number): Task[] {
  const { model, rng } = assembly;
  const deepest = model.templates.reduce((most, { count, depth }) => Math.max(most, count.min && depth.min), 0);
  const planned = assembly.unmet + deepest + (LONGEST_CHAIN + 1) * model.loops + 2 * floors;
  // Some growth comes before each planned part, so that those do not all crowd round the start.
  const early = size === undefined ? 4 * model.loops + rng.between(2, 12) : Math.max(0, size - planned) * 0.75;
  const parts = floors - 1 + model.loops + (assembly.unmet > 0 ? 1 : 0);
  const growBy = (rooms: number) => growth.growTo(assembly.rooms + Math.min(rooms, assembly.spare), true);
  const growing = (share: number): Task => ({
    rule: hopedFor(0),
    movable: true,
    run: () => growBy(Math.floor(share * rng.fraction() * 0.5 + share * 0.75)) || true,
  });

  const [floorRule, loopRule] = [promised(), promised()];
  const floorTask = (nth: number): Task => ({
    rule: nth < model.floors.min ? floorRule : hopedFor(4),
    movable: true,
    run: () =>
      reach(
        nth + 1,
        () => assembly.floors,
        () => addFloor(assembly),
      ),
  });
  const fill = (rule: Rule, rooms: number): Task => ({
    rule,
    movable: false,
    run() {
      assembly.roomLimit = Math.max(rooms, assembly.rooms) + assembly.unmet;
      return growth.growTo(rooms, false) || size === undefined;
    },
  });
  // Rooms that must be near the start go in while there is still space there.
  const isNear = ({ depth, floor }: Template) => depth.max < early && floor.min <= 1;
  const place = (template: number) => placeRequired(assembly, template);
  const nearest = model.templates.reduce(
    (least, each) =>
      each.count.min > 0 && each.depth.max > 1 && isNear(each) ? Math.min(least, each.depth.max) : least,
    UNLIMITED,
  );
  return [
    ...(nearest < UNLIMITED ? [growing(Math.min(nearest - 2, early / 8))] : []),
    ...requiredTasks(assembly, place, isNear),
    ...repeat(floors - 1, (nth) => [growing(early / parts), floorTask(nth)]),
    ...repeat(model.loops, () => [
      growing(early / parts),
      loopTask(assembly, loopRule, () => assembly.spare > 0 && growBy(1)),
    ]),
    ...(assembly.unmet > 0 ? [growing(early / parts)] : []),
    ...requiredTasks(assembly, place, (template) => !isNear(template)),
    ...sizeTasks(assembly, size ?? MAX_ROOMS, fill),
  ];
}

/** The drawn size is tried for a while; after that any size in the range will do. */
function sizeTasks(assembly: Assembly, size: number, fill: (rule: Rule, rooms: number) => Task): Task[] {
  const enough: Task = {
    rule: promised(),
    movable: false,
    run: () => assembly.rooms >= (assembly.model.rooms?.min ?? 0),
  };
  return [fill(hopedFor(12), size), enough];
}

function branchingTasks(assembly: Assembly, size: number | undefined, floors: number): Task[] {
  const { model, rng } = assembly;
  const kinds = [...model.paths.keys()].slice(1);
  const hasRoom = (kind: number) => assembly.branchesByPath[kind]! < model.paths[kind]!.count.max;
  const addAny = (among: number[], end?: number) =>
    rng.shuffle(among.filter(hasRoom)).some((kind) => addBranch(assembly, kind, end));
  const permits = (target: number, template: number) => model.targets[target]!.members[template] === 1;
  const placeOnBranch = (template: number) => {
    const before = assembly.countByTemplate[template]!;
    const ending = kinds.filter((kind) => permits(model.paths[kind]!.ends, template));
    const passing = kinds.filter((kind) => permits(model.paths[kind]!.rooms, template));
    return addAny(ending, template) || (addAny(passing) && assembly.countByTemplate[template]! > before);
  };

  const branches = kinds.flatMap((kind) => {
    const { count } = model.paths[kind]!;
    const rule = promised();
    const drawn = size === undefined && count.max < UNLIMITED ? rng.within(count) : count.min;
    return repeat(drawn, (nth) => [
      {
        rule: nth <= count.min ? rule : hopedFor(3),
        movable: true,
        run: () =>
          reach(
            nth,
            () => assembly.branchesByPath[kind]!,
            () => addBranch(assembly, kind),
          ),
      },
    ]);
  });
  const loopRule = promised();
  const fill = (rule: Rule, rooms: number): Task => ({
    rule,
    movable: false,
    run() {
      for (let misses = 0; assembly.rooms < rooms && misses < 4; ) misses = addAny(kinds) ? 0 : misses + 1;
      return assembly.rooms >= rooms;
    },
  });
  const mainFloors = (rule: Rule) => (rule.failures < 8 ? floors : model.floors.min);
  const main: Task = { rule: promised(), movable: false, run: () => addMainPath(assembly, mainFloors(main.rule)) };
  return [
    main,
    ...branches,
    ...repeat(model.loops, () => [loopTask(assembly, loopRule, () => addAny(kinds))]),
    ...requiredTasks(assembly, placeOnBranch),
    ...(size === undefined ? [] : sizeTasks(assembly, size, fill)),
  ];
}
