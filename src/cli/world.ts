import type { Box } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { engineAround } from "../node/engine.ts";
import { saveFiles, untilSaved } from "../node/save.ts";
import type { Result } from "../recipe/generate.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { checkRegion, openWorld, worldPlanOf } from "../recipe/world.ts";
import type { Engine } from "../render/export.ts";
import type { WatchedFiles } from "./outputs.ts";
import { reportLines } from "./report.ts";
import { BROKEN_PROMISE } from "./status.ts";

export interface FillFlags {
  into: string;
  erase?: boolean;
  region?: string;
  /** As the user gave it, if they did. */
  seed?: string;
  force?: boolean;
  engine?: Engine;
}

function parseRegion(written: string): Box {
  const parts = written.trim().split(/\s*[,\sx×]\s*/i);
  if (parts.length !== 4 || !parts.every((part) => /^-?\d+$/.test(part)))
    throw new InputError({ message: `--region takes x,y,width,height, such as 0,0,64,64, not "${written}"` });
  const [x, y, width, height] = parts.map(Number) as [number, number, number, number];
  return { x, y, width, height };
}

export function regionOf(recipe: Recipe, seed: string, written: string): Result {
  const box = parseRegion(written);
  checkRegion(box, worldPlanOf(recipe));
  return openWorld(recipe, { seed }).region(box);
}

/** Prints the seed that it used: `seed` is for a map that has never been filled, unless the user asked for it. */
export async function fillCommand(recipe: Recipe, seed: string, flags: FillFlags, files: WatchedFiles): Promise<void> {
  const { fillMap } = await import("../project/fill/fill-map.ts");
  const region = flags.region === undefined ? undefined : parseRegion(flags.region);
  const { into, erase, force } = flags;
  const engine = flags.engine ?? engineAround(into);
  async function fill() {
    const filled = await fillMap({ ...recipe, seed }, into, files, { seed: flags.seed, region, erase, engine });
    // The map goes last, so that it never names an image that is not there yet.
    await saveFiles(filled.files.toReversed(), { force, inputs: files.inputs });
    return filled;
  }
  // Erasing again could take what has just been saved, so that is left for the user to ask for.
  const filled = await (erase ? fill() : untilSaved(fill));
  console.error(`seed ${filled.seed}`);
  for (const line of reportLines(filled.report)) console.error(line);
  if (!filled.ok) process.exitCode = BROKEN_PROMISE;
  if (filled.files.length > 0) console.error(`filled ${into}`);
}
