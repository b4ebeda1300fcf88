import { InputError } from "../core/input-error.ts";
import { extensionOf } from "../project/paths.ts";
import type { Engine } from "../render/export.ts";

/** Unity's importer of Tiled maps reads no JSON. */
const EXTENSIONS_BY_ENGINE = { godot: [".tmx", ".tmj", ".ldtk"], unity: [".tmx", ".ldtk"] };

export function checkEngine({ engine, out = [], into }: { engine?: Engine; out?: string[]; into?: string }): void {
  // A level that is added to an LDtk project is the same for every engine.
  const maps = into === undefined || extensionOf(into) === ".ldtk" ? out : [into];
  if (!engine || maps.some((path) => EXTENSIONS_BY_ENGINE[engine].includes(extensionOf(path)))) return;
  const message = `--engine ${engine} goes with --out and one of these formats: ${EXTENSIONS_BY_ENGINE[engine].join(", ")}`;
  throw new InputError({ message });
}
