// What can be proved of a model before any search. It serves every front end.
import type { Planning } from "../../../content/planning.ts";
import { formatRange, inRange, UNLIMITED } from "../../../core/range.ts";
import { MAX_ROOMS, NO_POOL, NOTHING, opposite } from "../blueprint.ts";
import { ANY_ROOM, type Model, STAIR_ROOM, UNREACHABLE } from "../model.ts";
import { SHORTEST_CYCLE } from "../search/loops.ts";
import { MAIN } from "../search/paths.ts";

/** Past this much work, whatever is still undecided is left to the search. */
const MOST_WORK = 20_000_000;
/** Listing a pool or a connector takes about as long as reading this many candidates. */
const WORK_TO_LIST = 8;

/** It also narrows the model's starts, where a required room can be nothing else. */
export function lint(model: Model, planning: Planning): void {
  const attachable = attachableTemplates(model);
  checkConnectors(model, planning);
  checkTemplates(model, attachable, planning);
  checkSize(model, attachable, planning);
  checkPaths(model, planning);
}

const connectorsOf = (model: Model, template: number) => {
  const { firstConnector, connectorCount } = model.templates[template]!;
  return Array.from({ length: connectorCount }, (_, index) => firstConnector + index);
};

const candidatesAt = (model: Model, connector: number) => {
  const { pool, fallback } = model.connectors[connector]!;
  return [pool, fallback].flatMap((index) => model.pools[index] ?? []).filter(({ template }) => template !== NOTHING);
};

/** The templates that some chain from a start attaches at a depth that they allow. Space is left out. */
function attachableTemplates(model: Model): Set<number> {
  const { templates, connectors, entrances } = model;
  const through = templates.reduce((sum, { connectorCount, count }) => sum + (connectorCount > 1 ? count.max : 0), 2);
  const deepest = Math.min(model.rooms?.max ?? MAX_ROOMS, model.depthLimit + 1, through);
  const lastRule = templates.reduce((most, { depth }) => Math.max(most, depth.min), 0);
  const attachable = new Set<number>();
  let open = model.starts.flatMap(({ template }) => connectorsOf(model, template));
  let work = 0;
  for (let depth = 2; depth <= Math.min(deepest, lastRule + connectors.length + 1) && open.length; depth++) {
    const pools = new Set(
      open.flatMap((index) => [
        depth > model.depthLimit ? NO_POOL : connectors[index]!.pool,
        connectors[index]!.fallback,
      ]),
    );
    const entered = new Set<number>();
    for (const pool of pools) {
      for (const { template, entrance } of model.pools[pool] ?? [])
        if (template !== NOTHING && inRange(depth, templates[template]!.depth)) entered.add(entrance);
      work += WORK_TO_LIST + (model.pools[pool]?.length ?? 0);
    }
    open = [...entered].flatMap((index) => {
      const { template, connectors: entries } = entrances[index]!;
      attachable.add(template);
      return connectorsOf(model, template).filter((_, exit) => entries.length > 1 || exit !== entries[0]);
    });
    work += WORK_TO_LIST * open.length;
    if (attachable.size === templates.length) break;
    if (work > MOST_WORK) return new Set([...templates.keys()].filter((each) => templates[each]!.depth.min <= deepest));
  }
  return attachable;
}

function checkConnectors(model: Model, planning: Planning): void {
  const { templates, variants, entrances, pools } = model;
  for (const [index, { template, name, pool, required }] of model.connectors.entries()) {
    if (pool === NO_POOL || pools[pool]!.some((candidate) => candidate.template === NOTHING)) continue;
    const owner = templates[template]!;
    const sides = owner.variants.map((variant) =>
      opposite(variants[variant]!.ports[index - owner.firstConnector]!.side),
    );
    const candidates = candidatesAt(model, index);
    if (candidates.some(({ entrance }) => sides.some((side) => entrances[entrance]!.waysBySide[side]!.length)))
      continue;
    const cause = candidates.length
      ? "no room that matches it may turn to face it"
      : "none has its width and tag, or the name that a jigsaw targets, and is allowed there";
    const message = `fits the connector "${name}" of "${owner.name}": ${cause}`;
    const setting = ["templates", owner.name, "connectors", name];
    if (required && owner.count.min > 0) planning.refuse(setting, `nothing ${message}, and it must be used`);
    else
      planning.doubt(
        setting,
        "connector",
        `Nothing ${message}, so ${required ? "the room is never placed" : "it stays sealed"}.`,
      );
  }
}

function checkTemplates(model: Model, attachable: Set<number>, planning: Planning): void {
  const mustStart: number[] = [];
  for (const [index, { name, count, depth, floor, variants }] of model.templates.entries()) {
    const starts = model.starts.some(({ template }) => template === index);
    const fault = (key: string, rule: string, cause: string) => {
      if (count.min > 0) planning.refuse(["templates", name, key], `"${name}" is required, but ${cause}`);
      else planning.doubt(["templates", name, key], rule, `"${name}" is never placed: ${cause}.`);
    };
    if (!variants.some((variant) => model.variants[variant]!.size.every((size, axis) => size <= model.extent[axis]!))) {
      planning.refuse(
        ["templates", name],
        `"${name}" is larger than the level may be, ${model.extent.slice(0, 2).join("x")}`,
      );
    } else if (floor.min > model.extent[2] || floor.max < 1) {
      fault("floor", "floor", `the level has no floor ${formatRange(floor)}`);
    } else if (attachable.has(index)) {
    } else if (!starts) {
      const ruled = depth.min > 0 || depth.max < UNLIMITED;
      const cause = `no chain of rooms from the start reaches it${ruled ? ` at a depth of ${formatRange(depth)}` : ""}`;
      fault("depth", "depth", depth.max < 2 ? "its depth lets it only start, and it is no possible start" : cause);
    } else if (count.min > 1) fault("count", "count", `it can only be the start, so there cannot be ${count.min}`);
    else if (count.min === 1) mustStart.push(index);
  }
  const names = mustStart.map((template) => `"${model.templates[template]!.name}"`).join(" and ");
  if (mustStart.length > 1)
    planning.refuse(["templates"], `${names} are each required, and each can only be the start`);
  if (mustStart.length === 1) model.starts = [{ template: mustStart[0]!, weight: 1 }];
}

function checkSize(model: Model, attachable: Set<number>, planning: Planning): void {
  const { templates, rooms, loops, floors, starts } = model;
  const limit = rooms?.max ?? MAX_ROOMS;
  const required = templates.filter(({ count }) => count.min > 0);
  const extraStart = starts.every(({ template }) => templates[template]!.count.min === 0) ? 1 : 0;
  const least = required.reduce((sum, { count }) => sum + count.min, extraStart);
  const most = [...attachable].reduce((sum, template) => sum + templates[template]!.count.max, 1);
  const refuse = (key: string, message: string) => planning.refuse(["assemble", key], message);
  if (least > limit) {
    const parts = [...required.map(({ name, count }) => `${count.min} ${name}`), ...(extraStart ? ["the start"] : [])];
    refuse("rooms", `the minimum counts come to ${least} rooms (${parts.join(", ")}), above the limit of ${limit}`);
  }
  if (rooms && most < rooms.min)
    refuse(
      "rooms",
      `at least ${rooms.min} rooms are asked for, but the counts and connectors allow no more than ${most}`,
    );

  const waysOf = (template: number) =>
    connectorsOf(model, template).filter((connector) => model.targets[ANY_ROOM]!.hops[connector] !== UNREACHABLE)
      .length;
  const widest = templates.reduce((ways, _, template) => Math.max(ways, waysOf(template)), 0);
  // A level of n rooms has n - 1 + loops joins, and each join takes two connectors.
  if (loops > 0 && model.style !== "exhaust" && (limit < SHORTEST_CYCLE || 2 * (limit - 1 + loops) > limit * widest))
    refuse(
      "loops",
      `${limit} rooms of up to ${widest} connectors cannot make ${loops} of them, with no cycle under ${SHORTEST_CYCLE} rooms`,
    );
  const { members } = model.targets[STAIR_ROOM]!;
  if (floors.min > 1 && ![...attachable].some((template) => members[template]))
    refuse(
      "floors",
      `${floors.min} floors need a room with stairs down and one with stairs up, and none can be attached`,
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
      planning.refuse([...setting, "depth"], `no room of depth ${formatRange(path.depth)} is there to leave from`);
    else if (max > 1 && !ends.some(({ depth }) => depth.min <= max && depth.max >= min))
      planning.refuse(
        [...setting, "length"],
        `none of its end rooms allows a depth of ${formatRange({ min, max: Math.min(max, UNLIMITED) })}`,
      );
  }
  const least = paths.reduce((sum, { count, length }, kind) => sum + (kind === MAIN ? 1 : count.min) * length.min, 0);
  const limit = rooms?.max ?? MAX_ROOMS;
  if (least > limit)
    planning.refuse(["assemble", "rooms"], `the path and branches come to ${least} rooms, above the limit of ${limit}`);
  for (const [index, { name, count }] of templates.entries()) {
    const permitted = paths.some((path) => targets[path.rooms]!.members[index] || targets[path.ends]!.members[index]);
    if (count.min > Number(model.starts.some(({ template }) => template === index)) && !permitted)
      planning.refuse(
        ["templates", name, "count"],
        `"${name}" is required, but neither the path nor any branch permits it`,
      );
  }
}
