import { InputError } from "../core/input-error.ts";
import { extensionOf } from "../project/paths.ts";
import type { Engine } from "../render/export.ts";

/** Unity's importer of Tiled maps reads no JSON. */
const EXTENSIONS_BY_ENGINE = { godot: [".tmx", ".tmj", ".ldtk"], unity: [".tmx", ".ldtk"] };

export function checkEngine({ engine, out = [] }: { engine?: Engine; out?: string[] }): void {
  if (!engine || out.some((path) => EXTENSIONS_BY_ENGINE[engine].includes(extensionOf(path)))) return;
  const message = `--engine ${engine} goes with --out and one of these formats: ${EXTENSIONS_BY_ENGINE[engine].join(", ")}`;
  throw new InputError({ message });
}
