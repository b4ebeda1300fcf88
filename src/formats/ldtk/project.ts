// The levels of an LDtk project, and the names that pick them.
import { type Files, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { parseJson } from "../../core/json.ts";
import { unknownName } from "../../core/suggest.ts";
import { Source } from "../../drawing/source.ts";
import { type LevelJson, levelSchema, type ProjectJson, projectSchema } from "./schema.ts";

interface Entry {
  /** The level's own, or `World-Level` where two worlds use that. */
  name: string;
  world: string;
  json: ProjectJson["levels"][number];
  source: Source;
}

export interface Project {
  json: ProjectJson;
  /** All of the file, as it was parsed. */
  whole: Record<string, unknown>;
  source: Source;
  levels: Entry[];
}

export function projectOf(tree: unknown, file: string): Project {
  const source = new Source(file, tree);
  const json = source.parse(projectSchema, tree);
  const entriesOf = (levels: ProjectJson["levels"], world: string, at: Source) =>
    levels.map((level, index) => ({ name: level.identifier, world, json: level, source: at.at("levels", index) }));
  const levels = [
    ...entriesOf(json.levels, "World", source),
    ...json.worlds.flatMap((world, index) => entriesOf(world.levels, world.identifier, source.at("worlds", index))),
  ];
  const countByName = new Map<string, number>();
  for (const { name } of levels) countByName.set(name, (countByName.get(name) ?? 0) + 1);
  for (const level of levels) if (countByName.get(level.name)! > 1) level.name = `${level.world}-${level.name}`;
  return { json, whole: tree as Project["whole"], source, levels };
}

export function pickLevel({ levels, source: { file } }: Project, part: string | undefined): Entry {
  const wanted = part?.trim().toLowerCase().replace("/", "-");
  const isWanted = ({ world, json }: Entry) =>
    [json.identifier, `${world}-${json.identifier}`].some((name) => name.toLowerCase() === wanted);
  const exact = levels.filter(({ name }) => name === part);
  const found = part === undefined ? levels : exact.length ? exact : levels.filter(isWanted);
  if (found.length === 1) return found[0]!;
  const refuse = (message: string) => new InputError({ file, message });
  if (levels.length === 0) throw refuse("this project has no levels");
  if (found.length === 0)
    throw refuse(
      unknownName(
        "level",
        part!,
        levels.map(({ name }) => name),
      ),
    );
  const names = found.slice(0, 20).map(({ name }) => `#${name}`);
  throw refuse(`this could be any of ${found.length} levels; add one of these to the path: ${names.join(", ")}`);
}

export async function readLevel(
  project: Project,
  part: string | undefined,
  files: Files,
): Promise<[LevelJson, Source]> {
  const { json, source } = pickLevel(project, part);
  if (!json.externalRelPath || json.layerInstances) return [source.parse(levelSchema, json), source];
  const path = source.resolve(json.externalRelPath);
  const tree = await source.follow("level", async () => parseJson(textOf(await files.read(path), path), path));
  const external = new Source(path, tree);
  return [external.parse(levelSchema, tree), external];
}
