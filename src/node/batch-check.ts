// Refuses a batch before its first file is written. A batch may have a billion seeds, so this starts from the files
// that are there, and makes only the levels that might come up against one of them.
import { readdir, readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { extname, join, normalize } from "pathe";
import { digest } from "../core/hash.ts";
import { artFor, formatOf } from "../project/export/outputs.ts";
import { SEED_MARK, withSeed } from "../project/export/seed-path.ts";
import { generate } from "../recipe/generate.ts";
import type { Recipe } from "../recipe/recipe.ts";
import type { SeedRange } from "../sweep/seeds.ts";
import { disk } from "./disk.ts";
import { checkFiles, objectionTo } from "./save.ts";
import { type LevelSaveOptions, outputsOf } from "./save-level.ts";

/** An image that is written beside a map has the start of its digest in its name. */
const COPIED_IMAGE = /-([0-9a-f]{8})\.png$/;

/** Throws what saving one of the levels would. */
export async function checkBatch(recipe: Recipe, seeds: SeedRange, options: LevelSaveOptions, signal?: AbortSignal) {
  let art = options.art;
  for (const pattern of options.out) {
    for await (const seed of seedsInDoubt(pattern, seeds, options)) {
      await setImmediate();
      if (signal?.aborted) return;
      art ??= await artFor(recipe, options, disk);
      const { level } = generate(recipe, { seed });
      if (level) await checkFiles(await outputsOf(level, { ...options, art, out: [pattern] }), options);
    }
  }
}

async function* seedsInDoubt(pattern: string, [first, last]: SeedRange, options: LevelSaveOptions) {
  const { splitsFloors, usesArt } = formatOf(pattern);
  const plain = normalize(pattern);
  const markAt = plain.indexOf(SEED_MARK);
  const [start, end] = [plain.lastIndexOf("/", markAt) + 1, plain.indexOf("/", markAt)];
  const top = plain.slice(0, start) || ".";
  const inTop = await namesIn(top);
  const extension = extname(plain);
  const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1, -extension.length);
  // Some disks ignore letter case, so the names do too. A file that only seems to be in the way costs one level.
  const named = (stem: string, ending: string) => {
    const [head, ...rest] = stem.split(SEED_MARK).map(literal);
    const seeded = rest.map((text, index) => `${index ? "\\1" : "(-?\\d+)"}${text}`).join("");
    return new RegExp(`^${head}${seeded}${ending}$`, "i");
  };
  const ending = `${splitsFloors ? "(?:-.+)?" : ""}${literal(extension)}`;
  const hasRepainted = async (folder: string, names: string[]) =>
    usesArt && !options.force && (await holdsRepaintedImage(folder, names));

  if (end < 0 && (await hasRepainted(top, inTop))) {
    // Any of the levels may use that image.
    for (let seed = first; seed <= last; seed++) yield seed;
    return;
  }
  const ofSeed = end < 0 ? named(fileName(plain), ending) : named(plain.slice(start, end), "");
  for (const name of inTop) {
    const seed = Number(ofSeed.exec(name)?.[1]);
    if (!(seed >= first && seed <= last)) continue;
    const path = withSeed(plain, String(seed));
    const folder = join(path, "..");
    const names = end < 0 ? [name] : await namesIn(folder);
    const ofLevel = named(fileName(path), ending);
    const paths = new Set([path, ...names.filter((each) => ofLevel.test(each)).map((each) => join(folder, each))]);
    const objections = await Promise.all([...paths].map((each) => objectionTo(each, options)));
    if (objections.some(Boolean) || (await hasRepainted(folder, names))) yield seed;
  }
}

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function holdsRepaintedImage(folder: string, names: string[]): Promise<boolean> {
  for (const name of names) {
    const [, stated] = COPIED_IMAGE.exec(name) ?? [];
    const bytes = stated && (await readFile(join(folder, name)).catch(() => undefined));
    if (bytes && !digest(bytes).startsWith(stated)) return true;
  }
  return false;
}
