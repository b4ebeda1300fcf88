// Turns the `graph` section, with the rooms that were read, into the plan of the graph style.
import type { Planning, SharedSettings } from "../../../content/planning.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import type { AssembleOptions } from "../read/assemble-options.ts";
import type { DrawnRoom, Library } from "../read/rooms.ts";
import { compileKit } from "./compile-kit.ts";
import type { GraphPlan } from "./plan.ts";
import { readGraphs, templatesNamed, type WrittenGraphs } from "./read-graphs.ts";

export function planGraph(
  options: WrittenGraphs,
  library: Library<DrawnRoom>,
  settings: AssembleOptions,
  shared: SharedSettings,
  planning: Planning,
): GraphPlan {
  const corridors = templatesNamed(settings.corridors ?? [], ["assemble", "corridors"], library, planning);
  const kit = compileKit(library.rooms, settings, corridors);
  const graphs = readGraphs(options, library, kit, planning);
  for (const { note } of [...graphs.flatMap(({ rooms }) => rooms), ...library.rooms.map(({ rules }) => rules)])
    if (note) shared.notes.push(note);
  const { width = MAX_SIDE, height = MAX_SIDE } = shared.size ?? {};
  const extent = { width: Math.min(width, MAX_SIDE), height: Math.min(height, MAX_SIDE) };
  return { kit, graphs, extent, steps: settings.steps };
}
