import type { FloorWriter } from "../../render/export.ts";
import { encodePng } from "../../render/images.ts";
import { renderFloor } from "../../render/raster/render-floor.ts";

export const writePng: FloorWriter = async ({ level, art, path, picture, zlib }, floor) => [
  { path, bytes: await encodePng(await renderFloor(level, floor, { ...picture, art, zlib }), zlib) },
];
