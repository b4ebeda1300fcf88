import type { Level } from "../level/level.ts";
import { asFile, presetNamed } from "./paths.ts";

/** The level with the path of each entrance's recipe rewritten. A preset's name stays as it is. */
export function withEntrancePaths(level: Level, rewrite: (path: string) => string): Level {
  const floors = level.floors.map((floor) => ({
    ...floor,
    structures: floor.structures.map((structure) => {
      const { entrance } = structure;
      if (!entrance || presetNamed(entrance.recipe)) return structure;
      return { ...structure, entrance: { ...entrance, recipe: asFile(rewrite(entrance.recipe)) } };
    }),
  }));
  return { ...level, floors };
}
