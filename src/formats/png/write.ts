import type { FloorWriter } from "../../render/export.ts";
import { encodeBands } from "../../render/images.ts";
import { rasterOfFloor } from "../../render/raster/render-floor.ts";

export const writePng: FloorWriter = async ({ level, art, path, picture, zlib }, floor) => [
  { path, bytes: await encodeBands(await rasterOfFloor(level, floor, { ...picture, art, zlib }), zlib) },
];
