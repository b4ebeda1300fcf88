import { expose } from "comlink";
import type { Files } from "undercroft/project";
import { config } from "zod/v4/core";
import "./errors.ts";
import { files } from "./files.ts";

// Otherwise zod tries eval, which the server forbids, and Firefox logs the attempt as an error.
config({ jitless: true });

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
