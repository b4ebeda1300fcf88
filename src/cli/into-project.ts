import type { Level } from "../level/level.ts";
import { saveFiles, untilSaved } from "../node/save.ts";
import { addToProject } from "../project/export/add-to-project.ts";
import { loadArt } from "../project/load/assets.ts";
import type { WatchedFiles } from "./outputs.ts";

export async function addLevel(
  level: Level,
  path: string,
  force: boolean | undefined,
  files: WatchedFiles,
): Promise<void> {
  const added = await untilSaved(async () => {
    const result = await addToProject(level, path, await loadArt(level, files, { acceptChanges: true }), files);
    await saveFiles(result.files, { force, inputs: files.inputs });
    return result;
  });
  for (const note of added.files.flatMap(({ notes = [] }) => notes)) console.error(`note: ${note}`);
  console.error(
    added.names.length
      ? `added ${added.names.join(", ")} to ${path}`
      : `${path} has this level already, so nothing has changed`,
  );
}
