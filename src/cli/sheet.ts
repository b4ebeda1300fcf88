import { InputError } from "../core/input-error.ts";
import type { Level } from "../level/level.ts";
import { watchedDisk } from "../node/disk.ts";
import { sealPng } from "../project/export/png-seal.ts";
import { withSeed } from "../project/export/seed-path.ts";
import { loadArt } from "../project/load/assets.ts";
import { extensionOf } from "../project/paths.ts";
import { generate } from "../recipe/generate.ts";
import { kindIdsOf } from "../recipe/recipe.ts";
import { encodePng } from "../render/images.ts";
import { roomSheet, type SheetOptions } from "../render/raster/room-sheet.ts";
import { save } from "./outputs.ts";
import { type RecipeFlags, recipeFor } from "./recipe.ts";
import { findingLine } from "./report.ts";
import { BROKEN_PROMISE } from "./status.ts";

/** Enough rooms to choose a well-shaped one of each kind, and a budget for finding the rarest. */
const FEWEST_ROOMS = 300;
const MOST_LEVELS = 200;
const MOST_CELLS = 8_000_000;

interface SheetFlags extends RecipeFlags, SheetOptions {
  out: string;
  seed: string;
  force?: boolean;
}

export async function sheetCommand(written: string, flags: SheetFlags): Promise<void> {
  if (extensionOf(flags.out) !== ".png") throw new InputError({ file: flags.out, message: "a sheet is a .png" });
  const files = watchedDisk();
  const recipe = await recipeFor(written, flags, files);
  const unseen = new Set(kindIdsOf(recipe));
  if (unseen.size === 0)
    throw new InputError({ file: written, message: "this recipe has no room kinds: give it a mix" });

  const levels: Level[] = [];
  const spent = { rooms: 0, cells: 0 };
  const wantsMore = () => (unseen.size > 0 || spent.rooms < FEWEST_ROOMS) && spent.cells < MOST_CELLS;
  for (let tried = 0; tried < MOST_LEVELS && wantsMore(); tried++) {
    const { level, report } = generate(recipe, { seed: tried === 0 ? flags.seed : `${flags.seed}-${tried}` });
    if (!level && levels.length === 0) {
      for (const finding of report.findings) console.error(findingLine(finding));
      process.exitCode = BROKEN_PROMISE;
      return;
    }
    for (const { rooms, cells } of level?.floors ?? []) {
      spent.rooms += rooms.length;
      spent.cells += cells.length;
      for (const { kind } of rooms) unseen.delete(kind!);
    }
    if (level) levels.push(level);
  }
  if (unseen.size > 0) console.error(`note: no room of ${[...unseen].join(", ")} came up in ${levels.length} levels`);
  const sheet = await roomSheet(levels, await loadArt(recipe, files), flags);
  await save([{ path: withSeed(flags.out, flags.seed), bytes: sealPng(await encodePng(sheet)) }], flags, files);
}
