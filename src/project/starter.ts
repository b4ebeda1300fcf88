import { bytesOf, type Files, type OutputFile, SHIPPED, textOf } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { unknownName } from "../core/suggest.ts";
import { PRESET_NAMES } from "../recipe/generated/preset-names.ts";
import { recipeSchemaText } from "../recipe/schema.ts";
import { openRecipe } from "./load/load.ts";
import { presetNamed, recipePath } from "./paths.ts";

export const STARTER_RECIPE = "recipe.yaml";
const STARTER_THEME = "theme.yaml";
const SCHEMA_FILE = "recipe.schema.json";
export const GIT_ATTRIBUTES = ".gitattributes";
const ATTRIBUTES = [
  "# The same line ends on every system, so that a level that is made again shows no change.",
  ..."yaml json tmx tmj tsx tsj tx ldtk dot uvtt dd2vtt".split(" ").map((extension) => `*.${extension} text eol=lf`),
  ..."png glb nbt schem".split(" ").map((extension) => `*.${extension} binary`),
];

/** For a project that is kept in Git. */
export const gitAttributes = (): Uint8Array => bytesOf(`${ATTRIBUTES.join("\n")}\n`);

/** A preset as a project of one's own: its recipe, every map and tileset that it uses, the schema for editors, and any `theme`. */
export async function starterFiles(written: string, files: Files, theme?: string): Promise<OutputFile[]> {
  const preset = presetNamed(written);
  if (!preset && /\.(tsx|tsj|tmx|tmj|ldtk)$/i.test(written))
    throw new InputError({ file: written, message: "--from takes a preset; give your art with --art" });
  if (!preset) throw new InputError({ message: unknownName("preset", written, PRESET_NAMES) });
  const read = new Set<string>();
  await openRecipe(preset, { list: files.list, read: (path) => files.read(path).finally(() => read.add(path)) });

  const recipe = textOf(await files.read(recipePath(preset)), preset);
  const starter = [
    {
      path: STARTER_RECIPE,
      bytes: bytesOf(
        `# yaml-language-server: $schema=${SCHEMA_FILE}\n${recipe}${theme ? `theme: ${STARTER_THEME}\n` : ""}`,
      ),
    },
    { path: SCHEMA_FILE, bytes: bytesOf(recipeSchemaText()) },
  ];
  if (theme) starter.push({ path: STARTER_THEME, bytes: bytesOf(theme) });
  // A preset that this one extends is still found by its name.
  for (const name of PRESET_NAMES) read.delete(recipePath(name));
  for (const path of read) starter.push({ path: path.slice(SHIPPED.length + 1), bytes: await files.read(path) });
  return starter;
}
