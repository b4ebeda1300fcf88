// Reads a recipe's graphs, with their names turned into numbers, and has each one proved.
import { type Planning, watchRefusals } from "../../../content/planning.ts";
import { sortedEntries } from "../../../core/order.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import type { Library } from "../read/rooms.ts";
import { checkGraph, countForms, MOST_FORMS } from "./check/check-graph.ts";
import { withDrawnHoldings } from "./check/drawn-holdings.ts";
import type { VariedGraph, VariedRoom } from "./forms.ts";
import type { GraphOptions } from "./graph-options.ts";
import type { Kit } from "./kit.ts";
import type { GraphDoor } from "./room-graph.ts";

const MOST_ROOMS = 2000;
const MOST_DOORS = 6000;
const EVEN_CHANCE = 0.5;

export interface WrittenGraphs {
  graph?: GraphOptions;
  graphs?: Record<string, GraphOptions>;
}

export function readGraphs(written: WrittenGraphs, library: Library, kit: Kit, outer: Planning): VariedGraph[] {
  const planning = watchRefusals(outer);
  if (written.graph && written.graphs)
    planning.refuse(["graphs"], 'a recipe has "graph" or "graphs", but not both; "graph: null" drops an inherited one');
  const graphs = written.graph
    ? [readGraph(written.graph, ["graph"], library, kit, planning)]
    : sortedEntries(written.graphs!).map(([name, each]) => readGraph(each, ["graphs", name], library, kit, planning));
  if (!graphs.some(({ weight }) => weight > 0)) planning.refuse(["graphs"], "there is no graph with a weight above 0");
  const forms = graphs.reduce((sum, graph) => sum + countForms(graph), 0);
  if (forms > MOST_FORMS)
    planning.refuse(
      graphs[0]!.setting.slice(0, 1),
      `there are ${forms} forms to prove, since each optional room doubles those of its graph; the most is ${MOST_FORMS}`,
    );
  if (!planning.hasRefused)
    for (const graph of graphs) checkGraph(withDrawnHoldings(graph, kit), kit).forEach(planning.judge);
  return graphs;
}

export function templatesNamed(names: string[], setting: RecipePath, library: Library, planning: Planning): number[] {
  for (const name of names)
    if (!library.names.has(name)) planning.refuse(setting, unknownName("template", name, library.names));
  return library.rooms.flatMap(({ name }, template) => (names.includes(name) ? [template] : []));
}

function readGraph(options: GraphOptions, setting: RecipePath, library: Library, kit: Kit, planning: Planning) {
  const anyTemplate = [...library.rooms.keys()].filter((template) => !kit.corridors.includes(template));
  const rooms = sortedEntries(options.rooms).map(([name, room]): VariedRoom => {
    const { templates: named, holds = [], optional, ...rest } = room;
    const own = [...setting, "rooms", name, "templates"];
    const templates = named ? templatesNamed(named, own, library, planning) : anyTemplate;
    if (!templates.length && (named ?? []).every((each) => library.names.has(each)))
      planning.refuse(own, `"${name}" has no template to be built from`);
    const chance = optional === true ? EVEN_CHANCE : optional === false || optional === 1 ? undefined : optional;
    return { name: name.normalize(), templates, holds, chance, ...rest };
  });
  const longest = rooms.reduce((sum, { chain }) => sum + (chain?.max ?? 1), 0);
  for (const [what, count, most] of [
    ["rooms", longest, MOST_ROOMS],
    ["doors", options.doors.length, MOST_DOORS],
  ] as const)
    if (count > most) planning.refuse([...setting, what], `a graph has at most ${most} ${what}, and this has ${count}`);

  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  const indexOf = (name: string, ...place: RecipePath) => {
    if (!indexByName.has(name)) planning.refuse([...setting, ...place], unknownName("room", name, indexByName.keys()));
    return indexByName.get(name) ?? -1;
  };
  const doors = options.doors.map(({ between: [from, to], stairs = false, key = null, ...gate }, at): GraphDoor => {
    if (from === to) planning.refuse([...setting, "doors", at], `a door needs two rooms, and this has "${from}" twice`);
    if (gate.switch) gate.openWhen ??= "on";
    const between: GraphDoor["between"] = [indexOf(from, "doors", at), indexOf(to, "doors", at)];
    return { between, stairs, gate: { key, ...gate }, written: [at] };
  });
  const { losable, weight = 1 } = options;
  const goal = options.goal === undefined ? undefined : indexOf(options.goal, "goal");
  return { rooms, doors, start: indexOf(options.start, "start"), goal, losable, weight, setting };
}
