import { boxOf } from "../../core/boxes.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import type { Run } from "../../pipeline/pass.ts";
import { layCountry } from "./inside/lay-country.ts";
import type { WorldPlan } from "./plan.ts";
import { retell } from "./retell.ts";
import { Log } from "./settle/log.ts";
import { World } from "./world.ts";

const layOutWorld: Run<WorldPlan> = (draft, plan, { seed, report, trace }) => {
  const { width, height } = plan;
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const message = `A world of ${width}x${height} is too large to make whole, the most being ${MAX_SIDE} cells a side: ask for a part with --region, or stream it with openWorld.`;
    report.findings.push({ severity: "error", rule: "size", subject: "world", message, setting: ["size"] });
    return;
  }
  const log = new Log(plan, trace && []);
  const world = new World(plan, seed, { witness: log });
  const level = world.levelOf(boxOf(plan));
  const floor = level.floors[0]!;
  log.write(report, floor);
  report.findings.push(...world.settlement.areas.shortfallsUnder(boxOf(plan)));
  for (const note of world.roads.highways.notes()) report.findings.push(note);
  if (!level.start) {
    const message = "The world has no land to start on. Lower world.sea.";
    report.findings.push({ severity: "error", rule: "start", subject: "world", message, setting: ["world", "sea"] });
  }
  if (trace) retell(log.happenings!, floor, world.bareCellsOf(boxOf(plan)), trace);
  layCountry(draft, world, plan, boxOf(plan), level);
};
export default layOutWorld;
