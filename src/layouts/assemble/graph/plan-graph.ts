// Turns the `graph` section, with the rooms that were read, into the plan of the graph style.
import type { Planning, SharedSettings } from "../../../content/planning.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { type AssembleOptions, assembleSchema, DECIDED_BY_GRAPH } from "../read/assemble-options.ts";
import { carriesGate } from "../read/connector-gates.ts";
import type { DrawnRoom, Library } from "../read/rooms.ts";
import { compileKit } from "./compile-kit.ts";
import type { VariedGraph } from "./forms.ts";
import type { GraphPlan } from "./plan.ts";
import { readGraphs, templatesNamed, type WrittenGraphs } from "./read-graphs.ts";

export function planGraph(
  options: WrittenGraphs & { goal?: unknown },
  library: Library<DrawnRoom>,
  settings: AssembleOptions,
  shared: SharedSettings,
  planning: Planning,
): GraphPlan {
  const corridors = templatesNamed(settings.corridors ?? [], ["assemble", "corridors"], library, planning);
  for (const { name, connectors } of library.rooms)
    for (const connector of connectors.filter(({ rules }) => carriesGate(rules) || rules.pit))
      planning.refuse(
        ["templates", name],
        `the connector "${connector.name}" is a gate or a pit, but in a graph those belong on the graph's doors`,
      );
  const kit = compileKit(library.rooms, settings, corridors);
  const graphs = readGraphs(options, library, kit, planning);
  for (const { note } of [...graphs.flatMap(({ rooms }) => rooms), ...library.rooms.map(({ rules }) => rules)])
    if (note) shared.notes.push(note);
  for (const graph of graphs) declare(graph, shared, planning);
  doubtOtherStyles(settings, planning);
  if (options.goal !== undefined && graphs.some(({ goal }) => goal !== undefined))
    planning.refuse(["goal"], "the graph names its own goal: take out one of the two");
  const { width = MAX_SIDE, height = MAX_SIDE } = shared.size ?? {};
  const extent = { width: Math.min(width, MAX_SIDE), height: Math.min(height, MAX_SIDE) };
  return { kit, graphs, extent, steps: settings.steps };
}

/** Tells the stages and the theme what a level of this graph may hold. */
function declare({ rooms, doors, setting }: VariedGraph, shared: SharedSettings, planning: Planning): void {
  for (const { name, kind, holds, switch: flips } of rooms) {
    if (kind !== undefined) shared.namedKinds.push({ kind, setting: [...setting, "rooms", name, "kind"] });
    for (const item of holds) planning.wantArt("things", item, ["key"]);
    if (flips !== undefined) planning.wantArt("things", "switch", ["lever", "key"]);
  }
  for (const { stairs, gate } of doors) {
    if (stairs && gate.oneWay) planning.wantArt("things", "pit", ["stairs_down", "stairs"]);
    else if (stairs) for (const way of ["up", "down"]) planning.wantArt("things", `stairs_${way}`, ["stairs"]);
  }
}

function doubtOtherStyles(settings: AssembleOptions, planning: Planning): void {
  const usual = assembleSchema.parse({});
  for (const key of DECIDED_BY_GRAPH)
    if (settings[key] !== usual[key])
      planning.doubt(
        ["assemble", key],
        "unused",
        `"${key}" has no effect: the graph decides the rooms and their doors.`,
      );
}
