import type { FloorWriter } from "../../render/export.ts";

export const exportTmx: FloorWriter = () => {
  throw new Error("This format is not built yet.");
};

export const exportTmj: FloorWriter = () => {
  throw new Error("This format is not built yet.");
};
