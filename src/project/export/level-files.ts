import { dirname, relative } from "pathe";
import { checkFileSize } from "../../core/byte-writer.ts";
import { SHIPPED } from "../../core/files.ts";
import { levelFileBytes } from "../../level/file.ts";
import type { Level, Structure } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { asFile, presetNamed } from "../paths.ts";

/** What the fields that every thing has come to, with short values. */
const LEAST_THING_BYTES = 120;

/** The level with every path in it moved: its assets', and those of the recipes that its entrances name. */
export function withPaths(level: Level, move: (path: string) => string): Level {
  const moveEntrance = ({ entrance, ...structure }: Structure): Structure => {
    if (!entrance) return structure;
    const recipe = presetNamed(entrance.recipe) ?? asFile(move(entrance.recipe));
    return { ...structure, entrance: { ...entrance, recipe } };
  };
  return {
    ...level,
    assets: level.assets.map((asset) =>
      asset.path.startsWith(SHIPPED) ? asset : { ...asset, path: move(asset.path) },
    ),
    floors: level.floors.map((floor) => ({ ...floor, structures: floor.structures.map(moveEntrance) })),
  };
}

/** Paths in the file are relative to it, so that the folder can move. */
export const writeLevelFile: LevelWriter = ({ level, path }) => {
  const limit = { file: path, advice: "make the level smaller, or generate it in the game" };
  checkFileSize(
    level.floors.reduce((sum, { things }) => sum + things.length * LEAST_THING_BYTES, 0),
    limit,
  );
  return [
    {
      path,
      bytes: levelFileBytes(
        withPaths(level, (named) => relative(dirname(path), named)),
        limit,
      ),
    },
  ];
};
