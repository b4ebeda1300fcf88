// Finds the level in a map that we exported, filled, or added to an LDtk project.
import type { Files } from "../../core/files.ts";
import { type Drawing, type Layer, valuesOf } from "../../drawing/drawing.ts";
import { SCHEMA_BY_LAYER } from "../../drawing/exported-schema.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { CELLS, COLLISION } from "../../drawing/level-objects.ts";
import { asExported } from "../../formats/ldtk/as-exported.ts";
import { FILLED } from "../../layouts/world/plan.ts";
import type { Floor } from "../../level/level.ts";
import { openProject, readDrawing } from "../../project/load/drawings.ts";
import { generatedIn } from "../../project/load/ldtk-records.ts";
import { extensionOf, splitPart } from "../../project/paths.ts";
import { projectFloorsOf } from "../../project/read-back/project-floors.ts";
import { readFloor } from "../../project/read-back/read-floor.ts";
import type { DraftMap } from "../project-edit.ts";

export const ROOM_CELLS = "room cells";

export interface LevelInMap {
  floor: Floor;
  /** The map without the layers that record the level. */
  art: Drawing;
  /** What a person drew on a filled map, which its layer of collision leaves out. */
  drawn?: Uint8Array;
}

export function sifted(layers: Layer[], keeps: (layer: Layer) => boolean): Layer[] {
  return layers
    .filter(keeps)
    .map((layer) => (layer.kind === "group" ? { ...layer, layers: sifted(layer.layers, keeps) } : layer));
}

function isArt({ kind, name }: Layer): boolean {
  if (kind === "objects") return !SCHEMA_BY_LAYER.has(fold(name));
  // The level may itself have been built from rooms that were cut from another.
  return ![CELLS, COLLISION].includes(fold(name)) && !fold(name).replace("_", " ").startsWith(ROOM_CELLS);
}

const floorOf = (map: Drawing) => readFloor(map, { takenIds: new Set(), sureOnly: false }).floor;

/** Undefined for a map that a person drew. */
export async function levelIn(source: DraftMap, files: Files): Promise<LevelInMap | undefined> {
  const { path, drawing, sketch } = source;
  const values = valuesOf(drawing.properties);
  const isLdtk = extensionOf(path) === ".ldtk";
  if (typeof values.undercroft !== "number" && !(FILLED in values))
    return isLdtk ? addedLevel(source, files) : undefined;
  // Read afresh, since an LDtk level is turned into Tiled's form in place.
  const map = isLdtk ? asExported(await readDrawing(path, files)) : drawing;
  const art = { ...map, layers: sifted(map.layers, isArt) };
  return { floor: floorOf(map), art, drawn: FILLED in values ? sketch.cells : undefined };
}

/** Its entities are the project's own kinds, and a record beside the project says what each stands for. */
async function addedLevel({ path, drawing }: DraftMap, files: Files): Promise<LevelInMap | undefined> {
  const [file, name] = splitPart(path);
  const generated = await generatedIn(await openProject(file, files), files);
  const index = Math.max(-1, ...generated.map(({ names }) => names.indexOf(name)));
  const map = index < 0 ? undefined : (await projectFloorsOf(path, files))?.[index];
  if (map?.width !== drawing.width) return undefined;
  return { floor: floorOf(map), art: { ...drawing, layers: sifted(drawing.layers, ({ kind }) => kind !== "objects") } };
}
