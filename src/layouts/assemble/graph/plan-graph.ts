// Turns the `graph` section, with the rooms that were read, into the plan of the graph style.
import type { Planning, SharedSettings } from "../../../content/planning.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { sortedEntries } from "../../../core/order.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import type { AssembleOptions } from "../read/assemble-options.ts";
import type { DrawnRoom, Library } from "../read/rooms.ts";
import { compileKit } from "./compile-kit.ts";
import type { GraphOptions } from "./graph-options.ts";
import type { GraphPlan } from "./plan.ts";
import type { GraphDoor, GraphRoom, RoomGraph } from "./room-graph.ts";

export function planGraph(
  options: GraphOptions,
  library: Library<DrawnRoom>,
  settings: AssembleOptions,
  shared: SharedSettings,
  planning: Planning,
): GraphPlan {
  const corridors = templatesNamed(settings.corridors ?? [], ["assemble", "corridors"], library, planning);
  const graph = readGraph(options, library, corridors, planning);
  for (const { note } of [...graph.rooms, ...library.rooms.map(({ rules }) => rules)])
    if (note) shared.notes.push(note);
  const { width = MAX_SIDE, height = MAX_SIDE } = shared.size ?? {};
  const extent = { width: Math.min(width, MAX_SIDE), height: Math.min(height, MAX_SIDE) };
  return { kit: compileKit(library.rooms, settings, corridors), graph, extent, steps: settings.steps };
}

function templatesNamed(names: string[], setting: RecipePath, library: Library, planning: Planning): number[] {
  for (const name of names)
    if (!library.names.has(name)) planning.refuse(setting, unknownName("template", name, library.names));
  return library.rooms.flatMap(({ name }, template) => (names.includes(name) ? [template] : []));
}

function readGraph(options: GraphOptions, library: Library, corridors: number[], planning: Planning): RoomGraph {
  const anyTemplate = [...library.rooms.keys()].filter((template) => !corridors.includes(template));
  const rooms = sortedEntries(options.rooms).map(([name, { templates: named, holds = [], ...rest }]): GraphRoom => {
    const setting = ["graph", "rooms", name, "templates"];
    const templates = named ? templatesNamed(named, setting, library, planning) : anyTemplate;
    if (!templates.length) planning.refuse(setting, `"${name}" has no template to be built from`);
    return { name: name.normalize(), templates, holds, ...rest };
  });
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  const indexOf = (name: string, ...setting: RecipePath) => {
    if (!indexByName.has(name)) planning.refuse(["graph", ...setting], unknownName("room", name, indexByName.keys()));
    return indexByName.get(name) ?? -1;
  };
  const doors = options.doors.map(({ between: [from, to], stairs = false, key = null, ...gate }, at): GraphDoor => {
    if (from === to) planning.refuse(["graph", "doors", at], `a door needs two rooms, and this has "${from}" twice`);
    if (gate.switch) gate.openWhen ??= "on";
    return { between: [indexOf(from, "doors", at), indexOf(to, "doors", at)], stairs, gate: { key, ...gate } };
  });
  const goal = options.goal === undefined ? undefined : indexOf(options.goal, "goal");
  return { rooms, doors, start: indexOf(options.start, "start"), goal };
}
