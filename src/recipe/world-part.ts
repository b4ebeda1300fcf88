// Runs a recipe's passes on a part of its world, so that the part equals the same cells of the whole.
import { boxOf, grown, isWithin, shared, spanning } from "../core/boxes.ts";
import type { Box } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { streamFor } from "../core/random.ts";
import { emptyReport, type Finding, hasError } from "../core/report.ts";
import { cropLevel } from "../layouts/world/inside/crop.ts";
import { layCountry } from "../layouts/world/inside/lay-country.ts";
import type { WorldPlan } from "../layouts/world/plan.ts";
import type { PrefabSite } from "../layouts/world/settle/site.ts";
import type { World } from "../layouts/world/world.ts";
import type { Level } from "../level/level.ts";
import { Draft } from "../pipeline/draft.ts";
import type { Recipe } from "./recipe.ts";

/** Refuses a recipe that has any pass which needs the whole map, and names each. */
export function checkPassesInParts({ name: file, passes }: Recipe): void {
  const layout = passes.findIndex(({ name }) => name === "layout");
  const problems = passes.flatMap(({ name, reach }, index) => {
    if (index === layout || (index > layout && typeof reach === "number")) return [];
    const why = index < layout ? "it runs before the layout" : (reach ?? "it does not state its reach");
    const message = `"${name}" cannot run on a part of a world, since ${why}: leave it out, or make the world whole`;
    return [{ file, message }];
  });
  if (problems.length > 0) throw new InputError(...problems);
}

export interface Part {
  level: Level;
  /** The passes' errors and shortfalls. Their notes and counts would speak of more than the part. */
  findings: Finding[];
}

/** The recipe has passed `checkPassesInParts`. `isBuilt` can leave sites empty. */
export function partOf(
  world: World,
  recipe: Recipe,
  seed: string,
  box: Box,
  isBuilt?: (site: PrefabSite) => boolean,
): Part {
  const plan = recipe.plans.layout as WorldPlan;
  const passes = recipe.passes.filter(({ name }) => name !== "layout");
  const frame = frameOf(world, passes, box, boxOf(plan));
  const draft = new Draft();
  layCountry(draft, world, plan, frame, world.levelOf(frame, isBuilt));
  const report = emptyReport();
  for (const { name, run } of passes) {
    run(draft, recipe.plans[name] as never, { seed, random: streamFor(seed, "pass", name), report });
    if (hasError(report)) break;
  }
  const { level } = draft;
  if (!isWithin(frame, box)) cropLevel(level, box);
  if (!isWithin(boxOf(plan), box)) level.floors[0]!.outdoors!.isRegion = true;
  const findings = report.findings.filter(({ severity }) => severity !== "note");
  for (const { at } of findings) if (at) Object.assign(at, { x: at.x + frame.x - box.x, y: at.y + frame.y - box.y });
  return { level, findings };
}

/** Each pass needs its reach round what the next one needs, and the whole of every building that it works on. */
function frameOf({ settlement }: World, passes: Recipe["passes"], box: Box, map: Box): Box {
  const [first = 0, ...later] = passes.map(({ reach }) => Math.max(0, Math.ceil(reach as number)));
  const worked = shared(
    grown(
      box,
      later.reduce((sum, reach) => sum + reach, 0),
    ),
    map,
  );
  const buildings = settlement.sitesIn(worked).filter(({ shape }) => shape.rooms.length > 0);
  return buildings.reduce<Box>(spanning, shared(grown(worked, first), map));
}
