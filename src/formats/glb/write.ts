import type { LevelWriter } from "../../render/export.ts";

export const writeGlb: LevelWriter = () => {
  throw new Error("This format is not built yet.");
};
