import type { Rng } from "../../../core/random.ts";
import { MAX_ROOMS } from "../blueprint.ts";
import type { Model } from "../model.ts";
import { withAliasesDrawn } from "./aliases.ts";
import { Assembly } from "./assembly.ts";
import { meetDemands } from "./attach.ts";
import { costOfFailure } from "./costs.ts";
import { Growth } from "./grow.ts";
import { fixed, listTasks, ruleWith, type SearchRule, type Task } from "./tasks.ts";

/** The first rule is dropped when this share of the budget is spent, which leaves the others as long again. */
const FIRST_DROP = 1 / 2;
/** Each further rule is dropped after one of so many parts of what is left, so the drops come ever faster. */
const PARTS_TO_NEXT_DROP = 3;
/** A task that takes back this many is being crowded out by them, and not just unlucky. */
const RETREAT_TO_MOVE_AHEAD = 4;
/** An easy level takes far less than this share of the budget; past it, the start itself may be the trouble. */
const START_KEPT_FOR = 1 / 16;

/**
 * Runs the tasks in order. When one fails, the tasks before it are taken back, more of them each time, and it is
 * moved ahead of them. As the budget runs down, the rule that fails most is dropped, so that the others are still kept.
 */
export function search(model: Model, rng: Rng, logged: boolean): Assembly {
  const assembly = new Assembly(withAliasesDrawn(model, rng), rng, logged);
  const growth = new Growth(assembly);
  const start = startTask(assembly);
  const tasks = [start, ...listTasks(assembly, growth)];
  const marks: number[] = [];
  let nextDrop = model.steps * FIRST_DROP;

  for (let at = 0; at < tasks.length; ) {
    const task = tasks[at]!;
    const { rule } = task;
    marks[at] = assembly.mark;
    assembly.roomLimit = model.rooms?.max ?? MAX_ROOMS;
    if (task.run() || rule.failures >= rule.patience || assembly.steps > model.steps) {
      at++;
      continue;
    }
    rule.failures++;
    task.failures++;
    assembly.steps += costOfFailure(assembly.sockets.length, tasks.length);
    if (assembly.steps > nextDrop) {
      dropWorst(tasks);
      nextDrop += (model.steps - nextDrop) / PARTS_TO_NEXT_DROP;
    }
    const retreat = task.retreat(task.failures);
    const back = Math.max(0, at - retreat);
    assembly.undo(marks[back]!);
    growth.rewind();
    if (task.movable && retreat >= RETREAT_TO_MOVE_AHEAD) moveAhead(tasks, at, back);
    at = back;
  }
  return assembly;
}

/** The start keeps its odds: it is drawn once, and again only when the search has long been in trouble. */
function startTask(assembly: Assembly): Task {
  const { model, rng } = assembly;
  const draw = () => model.starts[rng.weighted(model.starts.map(({ weight }) => weight))]!.template;
  let template = draw();
  const run = () => {
    if (assembly.steps > model.steps * START_KEPT_FOR) template = draw();
    const variant = model.variants[rng.pick(model.templates[template]!.variants)]!;
    if (model.anchors) assembly.centre = [variant.size[0] >> 1, variant.size[1] >> 1, model.anchors[template]!];
    return meetDemands(assembly, assembly.place(variant, 0, 0, 0, null, 0));
  };
  return fixed(ruleWith(), run);
}

function dropWorst(tasks: Task[]): void {
  let worst: SearchRule | undefined;
  for (const { rule } of tasks)
    if (rule.failures < rule.patience && rule.failures > (worst?.failures ?? 0)) worst = rule;
  if (worst) worst.patience = 0;
}

function moveAhead(tasks: Task[], from: number, to: number): void {
  for (let at = from; at > to && tasks[at - 1]!.movable; at--)
    [tasks[at - 1], tasks[at]] = [tasks[at]!, tasks[at - 1]!];
}
