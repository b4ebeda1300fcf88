import { existsSync } from "node:fs";
import { dirname, relative } from "pathe";
import { bytesOf, textOf } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { parseJson } from "../core/json.ts";
import { withLineEndsOf } from "../core/line-ends.ts";
import { disk } from "../node/disk.ts";
import { READ_ONLY, saveFiles, untilSaved } from "../node/save.ts";
import { isReadOnly, targetOf } from "../node/write/target.ts";
import { asFile, pathFrom, presetNamed } from "../project/paths.ts";
import { GENERATOR_VERSION, generate } from "../recipe/generate.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { type Catalogue, catalogueText, emptyCatalogue, type Pin, readCatalogue } from "../sweep/catalogue.ts";
import { describeChange, fingerprint } from "../sweep/fingerprint.ts";
import { countOf, parseSeedRange } from "../sweep/seeds.ts";
import { type RecipeFlags, recipeFor } from "./recipe.ts";
import { BROKEN_PROMISE } from "./status.ts";

const MAX_PINS_AT_ONCE = 10_000;

/** Without a file, `was` is null and the catalogue is empty. */
const catalogueIn = (was: Uint8Array | null, file: string) =>
  was ? readCatalogue(parseJson(textOf(was, file), file), file) : emptyCatalogue();

async function write(path: string, catalogue: Catalogue, was: Uint8Array | null): Promise<void> {
  const text = bytesOf(catalogueText(catalogue));
  if (was && isReadOnly(targetOf(path))) throw new InputError({ file: path, message: READ_ONLY });
  await saveFiles([{ path, bytes: was ? withLineEndsOf(was, text) : text, was }]);
}

const labelOf = ({ recipe, set = [], seed }: Omit<Pin, "hashes">) => `${[recipe, ...set].join(" ")} seed ${seed}`;

/** Reads `1..5,42,boss fight`. */
function seedsIn(written: string): string[] {
  return written.split(",").flatMap((part) => {
    if (!part.includes("..")) return part.trim() || [];
    const range = parseSeedRange(part);
    if (countOf(range) > MAX_PINS_AT_ONCE) throw new InputError({ message: `pin at most ${MAX_PINS_AT_ONCE} at once` });
    return Array.from({ length: countOf(range) }, (_, i) => String(range[0] + i));
  });
}

/** A seed that is pinned already keeps its hashes: only `accept` may change them. */
export async function addCommand(written: string, flags: RecipeFlags & { seeds: string; file: string }) {
  const { file, set } = flags;
  const loaded = await recipeFor(written, flags, disk);
  const recipe = presetNamed(written) ?? asFile(relative(dirname(file), written));
  const seeds = [...new Set(seedsIn(flags.seeds))];
  const hashesBySeed = new Map<string, Pin["hashes"]>();
  await untilSaved(async () => {
    const was = existsSync(file) ? await disk.read(file) : null;
    const catalogue = catalogueIn(was, file);
    const pinned = new Set(catalogue.pins.map(labelOf));
    const added = seeds.filter((seed) => !pinned.has(labelOf({ recipe, set, seed })));
    for (const seed of added) {
      if (!hashesBySeed.has(seed)) hashesBySeed.set(seed, fingerprint(generate(loaded, { seed })));
      catalogue.pins.push({ recipe, set, seed, hashes: hashesBySeed.get(seed)! });
    }
    if (added.length > 0 || !was) await write(file, catalogue, was);
    console.error(`${file}: pinned ${added.length} more, ${catalogue.pins.length} in all`);
  });
}

export async function compareCommand({ file }: { file: string }, { accept }: { accept: boolean }): Promise<void> {
  const was = await disk.read(file);
  const catalogue = catalogueIn(was, file);
  const recipes = new Map<string, Recipe>();
  let changed = 0;
  for (const pin of catalogue.pins) {
    const key = JSON.stringify([pin.recipe, pin.set]);
    const written = presetNamed(pin.recipe) ?? asFile(pathFrom(file, pin.recipe));
    if (!recipes.has(key)) recipes.set(key, await recipeFor(written, pin, disk));
    const hashes = fingerprint(generate(recipes.get(key)!, pin));
    const change = describeChange(pin.hashes, hashes);
    pin.hashes = hashes;
    if (change === undefined) continue;
    console.log(`${labelOf(pin)}: ${change}`);
    changed++;
  }
  if (catalogue.generator !== GENERATOR_VERSION)
    console.error(`note: pinned with generator ${catalogue.generator}; this is generator ${GENERATOR_VERSION}`);
  if (accept) await write(file, { ...catalogue, generator: GENERATOR_VERSION }, was);
  else if (changed > 0) process.exitCode = BROKEN_PROMISE;
  console.error(`${file}: ${changed} of ${catalogue.pins.length} seeds changed${accept ? ", accepted" : ""}`);
}
