import { InputError } from "../core/input-error.ts";
import type { Report } from "../core/report.ts";
import type { Trace } from "../core/trace.ts";
import { levelText } from "../formats/text/write.ts";
import type { Level } from "../level/level.ts";
import { watchedDisk } from "../node/disk.ts";
import { formatOf } from "../project/export/outputs.ts";
import { extensionOf, withSuffix } from "../project/paths.ts";
import { generate } from "../recipe/generate.ts";
import { checkEngine } from "./engine-flag.ts";
import type { GenerateFlags } from "./generate-flags.ts";
import { type OutputFlags, type WatchedFiles, writeLevel } from "./outputs.ts";
import { randomSeed, recipeFor } from "./recipe.ts";
import { reportLines } from "./report.ts";
import { BROKEN_PROMISE } from "./status.ts";
import { noteUnknownSurround } from "./surround-flag.ts";
import { noteUnusedFlags } from "./unused-flags.ts";

const DRAWN = /\.(png|txt)$/i;

export async function generateCommand(written: string, flags: GenerateFlags): Promise<void> {
  for (const path of flags.out ?? []) formatOf(path);
  checkEngine(flags);
  noteUnusedFlags(flags);
  await noteUnknownSurround(flags);
  const files = watchedDisk();
  const recipe = await recipeFor(written, flags, files);
  if (flags.seeds !== undefined) return (await import("./bake.ts")).bakeCommand(recipe, flags.seeds, flags, files);
  const seed = flags.seed ?? recipe.seed ?? randomSeed();
  const { into, region } = flags;
  const project = into !== undefined && extensionOf(into) === ".ldtk" ? into : undefined;
  if (into !== undefined && !project)
    return (await import("./world.ts")).fillCommand(recipe, seed, { ...flags, into }, files);
  if (flags.erase) throw new InputError({ message: "--erase goes with --into and a Tiled map" });
  const onlyFloor = flags.floor === undefined ? undefined : Number(flags.floor);
  if (Number.isNaN(onlyFloor)) throw new InputError({ message: `--floor takes a number, and not "${flags.floor}"` });
  console.error(`seed ${seed}`);

  const refusals: NonNullable<OutputFlags["refusals"]> = [];
  const trace: Trace = (event) => event.kind === "refusal" && refusals.push(event);
  const { ok, level, report, partial } =
    region !== undefined
      ? (await import("./world.ts")).regionOf(recipe, seed, region)
      : generate(recipe, { seed, onlyFloor, trace: flags.refused ? trace : undefined });
  for (const line of reportLines(report, flags.workList)) console.error(line);
  if (!ok) process.exitCode = BROKEN_PROMISE;
  const shown = flags.refused ? { ...flags, refusals } : flags;
  if (partial) await showPartial(partial, report, shown, files);
  if (!level) return;
  if (project) await (await import("./into-project.ts")).addLevel(level, project, flags.force, files);
  else if (flags.out) await writeLevel(level, shown, files);
  else process.stdout.write(levelText(level));
}

/** A refused level is only drawn, and under another name, so that it cannot be taken for a playable one. */
async function showPartial(partial: Level, { findings }: Report, flags: OutputFlags, files: WatchedFiles) {
  if (partial.floors.length === 0 && partial.pieces.length === 0) return;
  if (!flags.out) return console.error(`As far as it got:\n${levelText(partial)}`);
  const out = flags.out.filter((path) => DRAWN.test(path)).map((path) => withSuffix(path, ".partial"));
  const stuck = findings.flatMap(({ at, rule }) => (at ? { ...at, width: 1, height: 1, rule } : []));
  const refusals = [...(flags.refusals ?? []), ...stuck];
  if (out.length > 0) await writeLevel(partial, { ...flags, out, refusals }, files);
}
