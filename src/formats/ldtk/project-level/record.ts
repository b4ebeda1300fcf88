// The file that goes beside a project, with what its levels cannot hold unless the project's definitions were changed.
import { extname, join } from "pathe";
import { z } from "zod";

const table = z.record(z.string(), z.unknown());
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

const placed = z.object({
  iid: z.string(),
  /** In pixels, as it was written. */
  box,
  /** By identifier: the property that each field holds, if any, and the value that it was given. */
  fields: z.record(z.string(), z.object({ property: z.string().optional(), value: z.unknown() })),
});

/** An object of a Tiled export, with its box in cells. */
const object = box.extend({
  layer: z.string(),
  id: z.string(),
  class: z.string(),
  properties: table,
  entity: z.string().optional(),
  instances: z.array(placed),
});

const floor = z.object({
  /** The iid of its level. */
  level: z.string(),
  about: table,
  /** For each mixture of values, such as `1 0`: the type of cell that blocks the way there, or nothing. */
  blockerByValues: z.record(z.string(), z.string()),
  /** Cells whose values say otherwise, as where a drawn room has a wall of tiles. */
  blockerByCell: z.array(z.object({ x: z.int(), y: z.int(), values: z.string(), blocker: z.string() })),
  /** The cells of each kind of open ground, other than floor, as `[y, first x, last x]`. */
  ground: z.record(z.string(), z.array(z.tuple([z.int(), z.int(), z.int()]))).default({}),
  objects: z.array(object),
});

export const recordSchema = z.object({
  /** Pixels to a cell. */
  cell: z.int().min(1),
  /** The uids of the IntGrids that the mixtures are of. */
  layers: z.array(z.int()),
  names: z.record(z.string(), z.string()),
  floors: z.array(floor).min(1),
});

export type LevelRecord = z.output<typeof recordSchema>;
export type FloorRecord = z.output<typeof floor>;
export type ObjectRecord = z.output<typeof object>;

const stemOf = (project: string) => project.slice(0, project.length - extname(project).length);

/** LDtk clears out the folder that has the project's own name, so records go in another. */
export const recordFolderOf = (project: string): string => `${stemOf(project)}.undercroft`;
export const recordPathOf = (project: string, name: string): string => join(recordFolderOf(project), `${name}.json`);
export const levelFolderOf = stemOf;
