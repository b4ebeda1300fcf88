import { expose } from "comlink";
import type { Files } from "undercroft/project";
import "./errors.ts";
import "./no-eval.ts";
import { files } from "./files.ts";

const jobsByFile = import.meta.glob<Record<string, (...args: unknown[]) => unknown>>("../*/jobs.ts");

const entry = {
  connect({ read, list }: Files): void {
    files.read = (path) => read(path);
    files.list = (folder, options) => list(folder, options);
  },
  run: async (area: string, name: string, args: unknown[]) =>
    (await jobsByFile[`../${area}/jobs.ts`]!())[name]!(...args),
};

export type Entry = typeof entry;

expose(entry);
