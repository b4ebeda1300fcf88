import { dirname, relative } from "pathe";
import { bytesOf, SHIPPED } from "../core/files.ts";
import { toLevelFile } from "../level/file.ts";
import type { LevelWriter } from "../render/export.ts";

/** Asset paths in the file are relative to it, so that the folder can move. */
export const writeLevelFile: LevelWriter = ({ level, path }) => {
  const assets = level.assets.map((asset) =>
    asset.path.startsWith(SHIPPED) ? asset : { ...asset, path: relative(dirname(path), asset.path) },
  );
  return [{ path, bytes: bytesOf(`${JSON.stringify(toLevelFile({ ...level, assets }))}\n`) }];
};
