import { type Files, textOf } from "../../core/files.ts";
import { parseJson } from "../../core/json.ts";
import { fromLevelFile, isLevelFile } from "../../level/from-file.ts";
import type { Level } from "../../level/level.ts";
import { withPaths } from "../export/level-files.ts";
import { extensionOf, pathFrom } from "../paths.ts";

/** The level in a level file; undefined when the file is something else. */
export async function readLevelFile(path: string, files: Files): Promise<Level | undefined> {
  if (extensionOf(path) !== ".json") return undefined;
  const json = parseJson(textOf(await files.read(path), path), path);
  if (!isLevelFile(json)) return undefined;
  return withPaths(fromLevelFile(json, path), (named) => pathFrom(path, named));
}
