// The `assemble` section, in the terms of a blueprint.
import type { Planning, SharedSettings } from "../../../content/planning.ts";
import { MAX_CELLS, MAX_FLOORS, MAX_SIDE } from "../../../core/limits.ts";
import { sortedEntries } from "../../../core/order.ts";
import { type Range, UNLIMITED } from "../../../core/range.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import { type Cuboid, type PathSpec, type SearchRules, type TemplateSpec, UP, type Weighted } from "../blueprint.ts";
import type { AssembleOptions, PathOptions } from "./assemble-options.ts";
import type { Library } from "./rooms.ts";
import { ANY } from "./templates.ts";

const USUAL_ROOMS = { min: 20, max: 30 };
const LONGEST_USUAL_PATH = 100;
const USUAL_BRANCH = { min: 1, max: 4 };

export function searchRulesOf(
  library: Library,
  templates: TemplateSpec[],
  settings: AssembleOptions,
  { goalTemplate, size }: SharedSettings,
  planning: Planning,
  starts?: Weighted[],
): SearchRules & { paths: PathSpec[] } {
  const { style, loops, steps } = settings;
  const goal = goalTemplate === undefined ? undefined : goalOf(goalTemplate.normalize(), library, planning);
  const rooms = settings.rooms ?? (style === "branching" && settings.branches ? undefined : USUAL_ROOMS);
  for (const key of ["path", "branches"] as const)
    if (style !== "branching" && settings[key])
      planning.doubt(["assemble", key], "unused", `"${key}" has no effect unless the style is branching.`);

  const hasStairs = templates.some(({ connectors }) => connectors.some(({ side }) => side >= UP));
  const needed = templates.reduce((most, { count, floor }) => Math.max(most, count.min && floor.min), 1);
  const mostFloors = settings.floors?.max ?? (hasStairs ? MAX_FLOORS : 1);
  const leastFloors = Math.max(settings.floors?.min ?? 1, Math.min(needed, mostFloors));
  const side = Math.min(MAX_SIDE, Math.floor(Math.sqrt(MAX_CELLS / mostFloors)));
  return {
    style,
    rooms,
    loops,
    steps,
    goal,
    floors: { min: leastFloors, max: settings.floors?.max ?? leastFloors },
    extent: [Math.min(size?.width ?? side, side), Math.min(size?.height ?? side, side), mostFloors],
    bounds: boundsOf(settings.stairs),
    depthLimit: UNLIMITED,
    starts: starts ?? startsOf(library, goal, planning),
    paths: style === "branching" ? pathsOf(library, templates, { ...settings, rooms }, goal, planning) : [],
  };
}

function goalOf(name: string, { rooms, names }: Library, planning: Planning): number {
  const goal = rooms.findIndex((room) => room.name === name);
  if (goal < 0)
    planning.refuse(
      ["goal", "template"],
      names.has(name) ? `"${name}" is switched off` : unknownName("room", name, names),
    );
  return goal;
}

function boundsOf(stairs: AssembleOptions["stairs"]): Cuboid | undefined {
  if (stairs === "both") return undefined;
  return {
    min: [-MAX_SIDE, -MAX_SIDE, stairs === "up" ? 0 : 1 - MAX_FLOORS],
    size: [2 * MAX_SIDE, 2 * MAX_SIDE, MAX_FLOORS],
  };
}

function startsOf({ rooms }: Library, goal: number | undefined, planning: Planning): Weighted[] {
  const anySpawn = rooms.some(({ hasSpawn }) => hasSpawn);
  const eligible = rooms.flatMap(({ rules, hasSpawn }, template) => {
    const { weight = 1, count = ANY, depth = ANY, floor = ANY } = rules;
    const starts = hasSpawn === anySpawn && depth.min === 0 && floor.min <= 1;
    return starts ? [{ template, weight: weight * (count.min + 1) }] : [];
  });
  if (!anySpawn)
    planning.doubt(
      ["templates"],
      "spawn",
      "No room has a spawn point, so any room with a minimum depth of 0 may start, at a safe floor cell.",
    );
  if (!eligible.length)
    planning.refuse(
      ["templates"],
      `there is no possible start: no room ${anySpawn ? "with a spawn point " : ""}has a minimum depth of 0`,
    );
  const drawable = eligible.filter(({ weight }) => weight > 0);
  const apartFromGoal = drawable.filter(({ template }) => template !== goal);
  if (!drawable.length) return eligible.map(({ template }) => ({ template, weight: 1 }));
  return !anySpawn && apartFromGoal.length ? apartFromGoal : eligible;
}

function pathsOf(
  library: Library,
  templates: TemplateSpec[],
  settings: AssembleOptions,
  goal: number | undefined,
  planning: Planning,
) {
  const all = [...templates.keys()];
  const indicesOf = (setting: RecipePath, names: string[] | undefined) => {
    for (const name of names ?? [])
      if (!library.names.has(name)) planning.refuse(setting, unknownName("room", name, library.names));
    return names && all.filter((template) => names.includes(templates[template]!.name));
  };
  const pathOf = (name: string, setting: RecipePath, options: PathOptions, length: Range, end?: number): PathSpec => {
    const rooms = indicesOf([...setting, "rooms"], options.rooms) ?? all;
    const ends = indicesOf([...setting, "ends"], options.ends) ?? (end === undefined ? rooms : [end]);
    const { straightness } = options;
    return { name, rooms, ends, straightness, length: options.length ?? length, count: ANY, depth: ANY, fromAny: true };
  };

  const deepest = templates.reduce((most, { count, depth }) => Math.max(most, count.min && depth.min), 2);
  const longest = Math.min(templates[goal ?? -1]?.depth.max || UNLIMITED, settings.rooms?.max ?? UNLIMITED);
  const usual = Math.min(
    longest,
    Math.max(deepest, Math.min(LONGEST_USUAL_PATH, Math.round((settings.rooms ?? USUAL_ROOMS).min / 3))),
  );
  const plain = { straightness: 0.5 };
  const main = pathOf(
    "main",
    ["assemble", "path"],
    settings.path ?? plain,
    { min: usual, max: Math.min(longest, usual + (usual >> 2)) },
    goal,
  );
  if (!settings.branches) return [main, pathOf("side", [], plain, USUAL_BRANCH)];
  const branches = sortedEntries(settings.branches).map(([name, branch]) => ({
    ...pathOf(name, ["assemble", "branches", name], branch, USUAL_BRANCH),
    count: branch.count,
    depth: branch.depth,
    fromAny: branch.from === "any",
  }));
  return [main, ...branches];
}
