import type { FloorWriter } from "../../render/export.ts";

export const writePng: FloorWriter = () => {
  throw new Error("This format is not built yet.");
};
