// The compiler declares every module, but a user's compiler reads only those that an entry point leads to.
import { readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { entryModules, filesUnder } from "./packages.ts";

export function keepPublicTypes(): void {
  const reached = new Set(entryModules().map(({ module }) => posix.normalize(module.replace(/js$/, "d.ts"))));
  for (const path of reached) {
    for (const [, module] of readFileSync(path, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]*)\.[jt]s"/g))
      reached.add(posix.join(posix.dirname(path), `${module}.d.ts`));
  }
  for (const path of filesUnder("dist", /\.d\.ts$/)) if (!reached.has(path)) rmSync(path);
}
