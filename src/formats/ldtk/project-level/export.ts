// A copy of the theme's project that holds only this level.
import { dirname, relative, resolve } from "pathe";
import { bytesOf } from "../../../core/files.ts";
import { InputError } from "../../../core/input-error.ts";
import { SEAL } from "../../../core/seal.ts";
import type { LevelWriter } from "../../../render/export.ts";
import { projectOf } from "../project.ts";
import { levelsFor, textOfLevel, withLists } from "./levels.ts";
import { recordPathOf } from "./record.ts";

const PATH_KEYS = ["relPath", "externalRelPath"];

export const exportProjectLevel: LevelWriter = ({ level, art, path }) => {
  const theme = art.theme!.ldtk!;
  if (resolve(path) === resolve(theme.path))
    throw new InputError({
      file: path,
      message: "this is the theme's own project, whose levels would be lost; --into adds a level to it",
    });
  const rebased = (key: string, value: unknown) =>
    PATH_KEYS.includes(key) && typeof value === "string"
      ? relative(resolve(dirname(path)), resolve(dirname(theme.path), value))
      : value;
  const project = projectOf(JSON.parse(JSON.stringify(theme.tree, rebased)), path);
  const { levels, contents, recordFile, worldIndex, nextUid } = levelsFor(
    level,
    art,
    project,
    recordPathOf(path, "level"),
  );
  const { __header__: header, levels: _, worlds, ...rest } = project.whole;
  // Its commands are meant for its own folder.
  const head = {
    __header__: { ...(header as object), seal: SEAL },
    ...rest,
    nextUid,
    externalLevels: false,
    customCommands: [],
    toc: contents,
  };
  const levelsIn = (index: number) => (index === worldIndex ? levels.map((each) => textOfLevel(each)) : []);
  const worldTexts = (worlds as Record<string, unknown>[]).map(({ levels: _levels, ...world }, index) =>
    withLists(world, { levels: levelsIn(index) }),
  );
  return [{ path, bytes: bytesOf(`${withLists(head, { levels: levelsIn(-1), worlds: worldTexts })}\n`) }, recordFile];
};
