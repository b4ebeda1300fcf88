// The library and the studio both need the embedded art and content, which is 0.3 MB packed. The studio's folder must
// work alone as a static site, so the one copy lies there, and the library imports it from there.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { basename, dirname, posix, resolve } from "node:path";
import type { Plugin } from "vite";
import { filesUnder } from "./packages.ts";

const FOLDER = "dist/studio/assets";

/** Each compiled module of data, and its published path. A hash in the name keeps a browser from using an old one. */
function dataModules(): Map<string, string> {
  const modules = filesUnder("dist", /^dist\/(content|render)\/generated\/.*\.js$/);
  const hashOf = (path: string) => createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 8);
  return new Map(modules.map((path) => [resolve(path), `${FOLDER}/${basename(path, ".js")}-${hashOf(path)}.js`]));
}

/** Leaves the data out of a bundle whose chunks lie in `chunkFolder`. */
export function sharedData(chunkFolder: string): Plugin {
  const published = dataModules();
  return {
    name: "shared-data",
    enforce: "pre",
    resolveId(id, importer) {
      const path = importer && published.get(resolve(dirname(importer), id));
      return path
        ? { id: posix.relative(chunkFolder, path).replace(/^(?!\.)/, "./"), external: true, moduleSideEffects: false }
        : null;
    },
  };
}

export function writeSharedData(): void {
  for (const [module, published] of dataModules()) copyFileSync(module, published);
}
