import type { LevelWriter } from "../../render/export.ts";
import { encodePng } from "../../render/images.ts";
import { storeyPicture } from "../../render/storeys.ts";
import { composeBlocks } from "./compose.ts";

export const writeStoreys: LevelWriter = async ({ level, art, path, picture }) => [
  { path, bytes: await encodePng(storeyPicture(level, composeBlocks(level, art), picture)) },
];
