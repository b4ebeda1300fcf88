// What can be proved of a model before any search. It serves every front end.
import type { Planning } from "../../../content/planning.ts";
import { formatRange, UNLIMITED } from "../../../core/range.ts";
import { MAX_ROOMS, NO_POOL, NOTHING, opposite, type WhyApart } from "../blueprint.ts";
import { ANY_ROOM, MAIN, type Model, STAIR_ROOM, UNREACHABLE } from "../model.ts";
import { SHORTEST_CYCLE } from "../search/loop-ends.ts";
import { firstFew, quoted } from "../wording.ts";
import { candidatesAt, connectorsOf, Reach } from "./reach.ts";

/** It also narrows the model's starts, where a required room can be nothing else. */
export function lint(model: Model, whyApart: WhyApart, planning: Planning): void {
  const reach = new Reach(model, whyApart);
  checkConnectors(model, whyApart, planning);
  checkTemplates(model, reach, planning);
  checkSize(model, reach, planning);
  checkLoops(model, planning);
  checkFloors(model, reach, planning);
  checkPaths(model, planning);
}

function checkConnectors(model: Model, whyApart: WhyApart, planning: Planning): void {
  const { templates, variants, entrances, pools } = model;
  for (const [index, { template, name, pool, required }] of model.connectors.entries()) {
    if (pool === NO_POOL || pools[pool]!.some((candidate) => candidate.template === NOTHING)) continue;
    const owner = templates[template]!;
    // The places of a sliding door share a name, and are told of once.
    if (index > owner.firstConnector && model.connectors[index - 1]!.name === name) continue;
    const sides = owner.variants.map((variant) =>
      opposite(variants[variant]!.ports[index - owner.firstConnector]!.side),
    );
    const candidates = candidatesAt(model, index);
    if (candidates.some(({ entrance }) => sides.some((side) => entrances[entrance]!.waysBySide[side]!.length)))
      continue;
    const cause = candidates.length
      ? `no room that matches it (${quoted(candidates.map((each) => templates[each.template]!.name))}) may turn to face it`
      : firstFew(whyApart([index], [...templates.keys()]), "; ") || "its pool holds no room that has a connector";
    const message = `fits the connector "${name}" of "${owner.name}"`;
    const setting = ["templates", owner.name, "connectors", name];
    if (required && owner.count.min > 0) planning.refuse(setting, `nothing ${message}, and it must be used: ${cause}`);
    else
      planning.doubt(
        setting,
        "connector",
        `Nothing ${message}, so ${required ? "the room is never placed" : "it stays sealed"}: ${cause}.`,
      );
  }
}

function checkTemplates(model: Model, reach: Reach, planning: Planning): void {
  const mustStart: number[] = [];
  for (const [index, rules] of model.templates.entries()) {
    const starts = model.starts.some(({ template }) => template === index);
    if (rules.countYields && !reach.attachable.has(index)) rules.count = { ...rules.count, min: 0 };
    if (rules.shared) rules.shared.oneOf = rules.shared.oneOf.filter((each) => reach.attachable.has(each));
    const { name, count, depth, floor, variants } = rules;
    const fault = (key: string, rule: string, cause: string) => {
      if (count.min > 0) planning.refuse(["templates", name, key], `"${name}" is required, but ${cause}`);
      else planning.doubt(["templates", name, key], rule, `"${name}" is never placed: ${cause}.`);
    };
    if (!variants.some((variant) => model.variants[variant]!.size.every((size, axis) => size <= model.extent[axis]!))) {
      const { size } = model.variants[variants[0]!]!;
      const axes = size[2] > 1 ? 3 : 2;
      planning.refuse(
        ["templates", name],
        `"${name}" is larger than the level may be, ${model.extent.slice(0, axes).join("x")}: it is ${size.slice(0, axes).join("x")}`,
      );
    } else if (floor.min > model.extent[2] || floor.max < 1) {
      fault(
        "floor",
        "floor",
        `the level has no floor ${formatRange(floor)}: its stairs and assemble.floors allow ${model.extent[2]}`,
      );
    } else if (reach.attachable.has(index)) {
    } else if (!starts) {
      const ruled = depth.min > 0 || depth.max < UNLIMITED;
      const cause = `no chain of rooms from the start reaches it${ruled ? ` at a depth of ${formatRange(depth)}` : ""}: ${reach.whyNot([index])}`;
      fault("depth", "depth", depth.max < 2 ? "its depth lets it only start, and it is no possible start" : cause);
    } else if (count.min > 1)
      fault("count", "count", `it can only be the start, so there cannot be ${count.min}: ${reach.whyNot([index])}`);
    else if (count.min === 1) mustStart.push(index);
  }
  const names = mustStart.map((template) => `"${model.templates[template]!.name}"`).join(" and ");
  if (mustStart.length > 1)
    planning.refuse(
      ["templates"],
      `${names} are each required, and each can only be the start: ${reach.whyNot(mustStart)}`,
    );
  if (mustStart.length === 1) model.starts = [{ template: mustStart[0]!, weight: 1 }];
}

function checkSize(model: Model, reach: Reach, planning: Planning): void {
  const { templates, rooms, starts } = model;
  const { attachable } = reach;
  const limit = rooms?.max ?? MAX_ROOMS;
  const required = templates.filter(({ count }) => count.min > 0);
  const extraStart = starts.every(({ template }) => templates[template]!.count.min === 0) ? 1 : 0;
  const least = required.reduce((sum, { count }) => sum + count.min, extraStart);
  const most = [...attachable].reduce((sum, template) => sum + templates[template]!.count.max, 1);
  const refuse = (message: string) => planning.refuse(["assemble", "rooms"], message);
  if (least > limit) {
    const parts = [...required.map(({ name, count }) => `${count.min} ${name}`), ...(extraStart ? ["the start"] : [])];
    refuse(`the minimum counts come to ${least} rooms (${parts.join(", ")}), above the limit of ${limit}`);
  }
  if (!rooms || most >= rooms.min) return;
  const capped = [...attachable].map((template) => `${templates[template]!.count.max} ${templates[template]!.name}`);
  const left = [...templates.keys()].filter((template) => !attachable.has(template));
  // That a start is only a start is worth saying only when there is nothing else to blame.
  const blamed = left.filter((template) => templates[template]!.depth.max > 1);
  const causes = [
    ...(capped.length ? [`the greatest counts come to the start and ${firstFew(capped)}`] : []),
    ...(blamed.length || !capped.length ? [reach.whyNot(blamed.length ? blamed : left)] : []),
  ];
  refuse(
    `at least ${rooms.min} rooms are asked for, but the counts and connectors allow no more than ${most}: ${causes.join("; ")}`,
  );
}

function checkLoops(model: Model, planning: Planning): void {
  const { templates, rooms, loops } = model;
  if (loops === 0 || model.style === "exhaust") return;
  const limit = rooms?.max ?? MAX_ROOMS;
  const waysOf = (template: number) =>
    connectorsOf(model, template).filter((connector) => model.targets[ANY_ROOM]!.hops[connector] !== UNREACHABLE)
      .length;
  const widest = templates.reduce((ways, _, template) => Math.max(ways, waysOf(template)), 0);
  // A level of n rooms has n - 1 + loops joins, and each join takes two connectors.
  const needed = 2 * (limit - 1 + loops);
  const refuse = (message: string) => planning.refuse(["assemble", "loops"], message);
  if (limit < SHORTEST_CYCLE) refuse(`${limit} rooms cannot make a loop, with no cycle under ${SHORTEST_CYCLE} rooms`);
  else if (needed > limit * widest)
    refuse(
      `${limit} rooms cannot make ${loops} of them: the joins take ${needed} connectors, and no room has more than ${widest} that anything fits`,
    );
}

function checkFloors({ templates, targets, floors }: Model, reach: Reach, planning: Planning): void {
  const stairs = [...templates.keys()].filter((template) => targets[STAIR_ROOM]!.members[template]);
  if (floors.min <= 1 || stairs.some((template) => reach.attachable.has(template))) return;
  const cause = stairs.length ? `none can be attached: ${reach.whyNot(stairs)}` : "no room has stairs";
  planning.refuse(
    ["assemble", "floors"],
    `${floors.min} floors need a room with stairs down and one with stairs up, and ${cause}`,
  );
}

function checkPaths(model: Model, planning: Planning): void {
  const { paths, targets, templates, rooms } = model;
  if (!paths.length) return;
  const main = paths[MAIN]!;
  for (const [kind, path] of paths.entries()) {
    const setting = kind === MAIN ? ["assemble", "path"] : ["assemble", "branches", path.name];
    if (kind !== MAIN && path.count.min === 0) continue;
    const parent = kind === MAIN ? { min: 0, max: 0 } : { min: Math.max(1, path.depth.min), max: path.depth.max };
    if (!path.fromAny) parent.max = Math.min(parent.max, main.length.max);
    const [min, max] = [parent.min + path.length.min, parent.max + path.length.max];
    const ends = templates.filter((_, template) => targets[path.ends]!.members[template]);
    if (parent.min > parent.max)
      planning.refuse(
        [...setting, "depth"],
        `no room of depth ${formatRange(path.depth)} is there to leave from: the main path has at most ${main.length.max} rooms`,
      );
    else if (max > 1 && !ends.some(({ depth }) => depth.min <= max && depth.max >= min))
      planning.refuse(
        [...setting, "length"],
        `none of its end rooms allows a depth of ${formatRange({ min, max: Math.min(max, UNLIMITED) })}: ${firstFew(ends.map(({ name, depth }) => `"${name}" needs ${formatRange(depth)}`)) || "all are switched off"}`,
      );
  }
  const roomsByPath = paths.map(({ count, length }, kind) => (kind === MAIN ? 1 : count.min) * length.min);
  const least = roomsByPath.reduce((sum, each) => sum + each);
  const parts = paths.flatMap(({ name }, kind) => (roomsByPath[kind] ? `${roomsByPath[kind]} for ${name}` : []));
  const limit = rooms?.max ?? MAX_ROOMS;
  if (least > limit)
    planning.refuse(
      ["assemble", "rooms"],
      `the path and branches come to ${least} rooms (${parts.join(", ")}), above the limit of ${limit}`,
    );
  for (const [index, { name, count }] of templates.entries()) {
    const permitted = paths.some((path) => targets[path.rooms]!.members[index] || targets[path.ends]!.members[index]);
    if (count.min > Number(model.starts.some(({ template }) => template === index)) && !permitted)
      planning.refuse(
        ["templates", name, "count"],
        `"${name}" is required, but neither the path nor any branch permits it`,
      );
  }
}
