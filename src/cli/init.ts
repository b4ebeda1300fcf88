import { existsSync } from "node:fs";
import { join, relative, resolve } from "pathe";
import { InputError } from "../core/input-error.ts";
import { disk } from "../node/disk.ts";
import { saveFiles } from "../node/save.ts";
import { openRecipe } from "../project/load/load.ts";
import { GIT_ATTRIBUTES, gitAttributes, STARTER_RECIPE, starterFiles } from "../project/starter.ts";

interface InitFlags {
  from: string;
  art?: string;
  force?: boolean;
}

export async function initCommand(folder: string, { from, art, force }: InitFlags): Promise<void> {
  if (art && /\.(png|jpe?g|gif|webp|bmp|aseprite)$/i.test(art))
    throw new InputError({
      file: art,
      message: "an image has no names to guess a theme from; make a tileset of it in Tiled, and give that",
    });
  const written = art && relative(resolve(folder), resolve(art));
  const themeOf = /\.ldtk$/i.test(art ?? "")
    ? (await import("../project/starter-ldtk.ts")).starterLdtkTheme
    : (await import("../project/starter-theme.ts")).starterTheme;
  const theme = art && (await themeOf(art, written!, disk));
  const files = (await starterFiles(from, disk, theme)).map(({ path, bytes }) => ({ path: join(folder, path), bytes }));
  const taken = force ? undefined : files.find(({ path }) => existsSync(path));
  if (taken) throw new InputError({ file: taken.path, message: "this file is already there; --force overwrites it" });
  // One that is there already speaks for other files too, so not even --force replaces it.
  const attributes = join(folder, GIT_ATTRIBUTES);
  if (!existsSync(attributes)) files.push({ path: attributes, bytes: gitAttributes() });
  await saveFiles(files, { force });
  if (art) await noteFaults(join(folder, STARTER_RECIPE));
  console.error(`wrote ${files.length} files from ${from}. Next:`);
  console.error(`  npx undercroft generate ${join(folder, STARTER_RECIPE)} --out map.png`);
  console.error(`  npx undercroft studio ${folder}`);
}

/** The maps of a preset may not suit the art, as when its tiles have another size. */
async function noteFaults(recipe: string): Promise<void> {
  try {
    await openRecipe(recipe, disk);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const advice = "Mend this first, or start from a preset that has no maps of its own, such as caverns";
    console.error(`note: The project does not work in this art yet. ${advice}:\n${error.message}`);
  }
}
