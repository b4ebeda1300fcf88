import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, preview } from "vite";
import { saveFilesOf } from "../../scripts/snippets.ts";

/** Writes the roguelike guide's files into an empty folder, builds them and serves the page. */
export async function serveGuideGame(root: string) {
  saveFilesOf("docs/guide-roguelike.md", root);
  mkdirSync(join(root, "node_modules"));
  symlinkSync(resolve("."), join(root, "node_modules/undercroft"), "junction");
  const config = {
    root,
    logLevel: "error",
    build: { minify: false },
    preview: { host: "127.0.0.1", port: 0 },
  } as const;
  await build(config);
  return preview(config);
}
