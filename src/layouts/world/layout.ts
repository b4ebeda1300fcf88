import { boxOf } from "../../core/boxes.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import type { Trace } from "../../core/trace.ts";
import { UNCHANGED } from "../../core/trace.ts";
import type { Floor } from "../../level/level.ts";
import type { Run } from "../../pipeline/pass.ts";
import { layCountry } from "./inside/lay-country.ts";
import { BRIDGE, ROAD, WATER, type WorldPlan } from "./plan.ts";
import { Log } from "./settle/log.ts";
import { World } from "./world.ts";

const layOutWorld: Run<WorldPlan> = (draft, plan, { seed, report, trace }) => {
  const { width, height } = plan;
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const message = `A world of ${width}x${height} is too large to make whole, the most being ${MAX_SIDE} cells a side: ask for a part with --region, or stream it with openWorld.`;
    report.findings.push({ severity: "error", rule: "size", subject: "world", message, setting: ["size"] });
    return;
  }
  // Sites are refused before there is a floor to show them on, so they wait for it.
  const refusals: Parameters<Trace>[0][] = [];
  const log = new Log(plan, trace && ((event) => refusals.push(event)));
  const world = new World(plan, seed, { witness: log });
  const level = world.levelOf(boxOf(plan));
  const floor = level.floors[0]!;
  log.write(report, floor);
  report.findings.push(...world.settlement.areas.shortfallsUnder(boxOf(plan)));
  if (!level.start) {
    const message = "The world has no land to start on. Lower world.sea.";
    report.findings.push({ severity: "error", rule: "start", subject: "world", message, setting: ["world", "sea"] });
  }
  if (trace) {
    trace({ kind: "floor", floor: 0, width, height, cell: WATER });
    trace({ kind: "paint", floor: 0, ...boxOf(plan), cells: world.bareCellsOf(boxOf(plan)), builder: "terrain" });
    for (const event of refusals) trace(event);
    traceBuilding(floor, trace);
  }
  layCountry(draft, world, plan, boxOf(plan), level);
};
export default layOutWorld;

function traceBuilding(floor: Floor, trace: Trace): void {
  for (const { id, prefab, x, y, width, height } of floor.structures) {
    const cells = new Uint8Array(width * height).map(
      (_, at) => floor.cells[(y + Math.floor(at / width)) * floor.width + x + (at % width)]!,
    );
    trace({ kind: "paint", floor: 0, x, y, width, height, cells, builder: prefab });
    trace({ kind: "place", floor: 0, x, y, width, height, id, label: prefab });
  }
  const cells = floor.cells.map((cell) => (cell === ROAD || cell === BRIDGE ? cell : UNCHANGED));
  trace({ kind: "paint", floor: 0, ...boxOf(floor), cells, builder: "roads" });
}
