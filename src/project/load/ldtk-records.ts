// Which levels of an LDtk project we generated, by the records that lie beside it.
import { join } from "pathe";
import { type Files, textOf } from "../../core/files.ts";
import { parseJson } from "../../core/json.ts";
import { Source } from "../../drawing/source.ts";
import type { Project } from "../../formats/ldtk/project.ts";
import { type LevelRecord, recordFolderOf, recordSchema } from "../../formats/ldtk/project-level/record.ts";

export interface Generated {
  record: LevelRecord;
  /** The name of each floor's level. Undefined for one that has been deleted. */
  names: (string | undefined)[];
}

export async function generatedIn({ source, levels }: Project, files: Files): Promise<Generated[]> {
  const folder = recordFolderOf(source.file);
  const nameByIid = new Map(levels.map(({ json, name }) => [json.iid, name]));
  const generated: Generated[] = [];
  for (const name of (await files.list(folder, { shallow: true })) ?? []) {
    if (!/^[^.].*\.json$/.test(name)) continue;
    const path = join(folder, name);
    const tree = parseJson(textOf(await files.read(path), path), path);
    const record = new Source(path, tree).parse(recordSchema, tree);
    const names = record.floors.map(({ level }) => nameByIid.get(level));
    if (names.some(Boolean)) generated.push({ record, names });
  }
  return generated;
}
