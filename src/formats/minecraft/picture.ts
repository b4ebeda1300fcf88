import type { Art } from "../../content/art.ts";
import type { Level } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { encodePng } from "../../render/images.ts";
import { storeyPicture } from "../../render/raster/storeys.ts";
import { composeBlocks } from "./compose.ts";

export const drawStoreys = (level: Level, art: Art, options?: { scale?: number }) =>
  storeyPicture(level, composeBlocks(level, art), options);

export const writeStoreys: LevelWriter = async ({ level, art, path, picture, zlib }) => [
  { path, bytes: await encodePng(drawStoreys(level, art, picture), zlib) },
];
