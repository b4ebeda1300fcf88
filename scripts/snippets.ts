// The fenced blocks of the manual's pages, which the tests run and from which some pictures are made.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const FENCED = /^```(\w*)(.*)\n([\s\S]*?)^```/gm;

/** `file` is set where the block is fenced as `yaml file=NAME`, and `status` where as `sh exit=N`. */
export const snippetsOf = (page: string) =>
  [...readFileSync(page, "utf8").matchAll(FENCED)].map(([, language, info, code]) => ({
    language: language!,
    code: code!,
    file: /file=(\S+)/.exec(info!)?.[1],
    status: Number(/exit=(\d+)/.exec(info!)?.[1] ?? 0),
  }));

export function saveSnippet(folder: string, file: string, code: string): void {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), code);
}

/** Saves every file that a page tells its reader to write. */
export function saveFilesOf(page: string, folder: string): void {
  for (const { file, code } of snippetsOf(page)) if (file) saveSnippet(folder, file, code);
}
