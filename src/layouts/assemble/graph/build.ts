// Builds one concrete graph: casts its rooms, lays out each wing, stacks the wings, and emits the level and the report.
import { streamFor } from "../../../core/random.ts";
import { Draft } from "../../../pipeline/draft.ts";
import type { Job } from "../../../pipeline/pass.ts";
import { castRooms } from "./cast.ts";
import { reportOn } from "./emit/findings.ts";
import { furnishRooms } from "./emit/holdings.ts";
import { layLevel } from "./emit/level.ts";
import { retell } from "./emit/retell.ts";
import { stackWings } from "./emit/stack.ts";
import type { Kit } from "./kit.ts";
import type { GraphPlan } from "./plan.ts";
import type { RoomGraph } from "./room-graph.ts";
import { type Effort, RULES } from "./search/board.ts";
import { searchFloor } from "./search/search.ts";
import { type Node, nodeOf, tie } from "./search/web.ts";
import { storeysOf } from "./storeys.ts";

const BASE_STEPS = 4_000_000;
const STEPS_PER_ROOM = 30_000;

export function build(draft: Draft, plan: GraphPlan, graph: RoomGraph, job: Job): void {
  const { kit, extent } = plan;
  const { seed, report, trace } = job;
  const random = streamFor(seed, "assemble");
  const storeys = storeysOf(graph, kit);
  const cast = castRooms(graph, storeys, kit, random);
  const nodes = cast.map((templates, room) => nodeFor(room, templates, kit));
  for (const [door, { between, stairs }] of graph.doors.entries())
    if (!stairs) tie(door, nodes[between[0]]!, nodes[between[1]]!);
  const effort: Effort = {
    kit,
    extent,
    random,
    steps: 0,
    budget: plan.steps ?? BASE_STEPS + STEPS_PER_ROOM * nodes.length,
    spareByTemplate: kit.templates.map(({ count }) => count.max),
    refusals: new Int32Array(kit.templates.length * RULES.length),
    takenBackByTemplate: new Int32Array(kit.templates.length),
  };
  for (const templates of cast) if (templates.length === 1) effort.spareByTemplate[templates[0]!]!--;
  const layouts = storeys.wings.map(({ rooms }) => {
    const wing = rooms.map((room) => nodes[room]!);
    return searchFloor(wing, effort, trace !== undefined);
  });

  const stack = stackWings(graph, storeys, layouts, kit, extent, streamFor(seed, "assemble", "turns"));
  const own = new Draft();
  if (!stack.fault) {
    layLevel(stack, own);
    furnishRooms(stack, own, job);
    if (trace) retell(stack, own.level, trace);
  }
  reportOn(stack, cast, effort, report);
  draft.layLevel(own.level, own.guardsByFloor);
}

/** A template's weight is shared among its shapes, so that one with more ways to stand is drawn no more often. */
function nodeFor(room: number, templates: number[], kit: Kit): Node {
  const shapes = templates
    .flatMap((template) => kit.templates[template]!.shapes.map((shape) => kit.shapes[shape]!))
    .sort((a, b) => a.width * a.height - b.width * b.height);
  const weights = shapes.map(
    ({ template }) => (kit.templates[template]!.weight || 1) / kit.templates[template]!.shapes.length,
  );
  return nodeOf(room, shapes, weights);
}
