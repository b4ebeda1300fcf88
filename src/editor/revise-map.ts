// Writes a changed drawing into its own file, so that all the rest of that file stays to the byte.
import { type Files, type OutputFile, SHIPPED } from "../core/files.ts";
import { allLayers, type Drawing, type Layer } from "../drawing/drawing.ts";
import { extensionOf } from "../project/paths.ts";
import { refuse } from "./project-edit.ts";

/** Only a Tiled map of the user's own can be changed. */
function checkWritable(path: string): void {
  if (path.startsWith(SHIPPED)) refuse("This belongs in a preset's map. Save a copy of the preset, and change that.");
  if (extensionOf(path) === ".ldtk") refuse(`This belongs in ${path}; change it in LDtk.`);
}

const copyOf = (layer: Layer): Layer =>
  layer.kind === "group" ? { ...layer, layers: layer.layers.map(copyOf) } : { ...layer };

/** `after` may differ in its properties and objects, and may have more layers on top. */
export async function reviseMap(path: string, before: Drawing, after: Drawing, files: Files): Promise<OutputFile[]> {
  checkWritable(path);
  const { Revision } = await import("../formats/tiled/revise/revision.ts");
  // A revision follows changes that are made in place, and `before` is remembered for other edits.
  const map = { ...before, layers: before.layers.map(copyOf) };
  const revision = new Revision(map, await files.read(path));
  const changed = allLayers(after.layers);
  for (const [index, layer] of allLayers(map.layers).entries()) {
    const twin = changed[index]!;
    if (layer.kind === "objects" && twin.kind === "objects") layer.objects = twin.objects;
  }
  map.layers.push(...after.layers.slice(map.layers.length));
  map.properties = after.properties;
  return revision.files(path);
}
