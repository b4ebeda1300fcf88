// The compiler declares every module, but a user's compiler reads only those that an entry point leads to.
import { readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { filesUnder, manifestOf } from "./packages.ts";

export function keepPublicTypes(): void {
  const entries = Object.values<{ types?: string }>(manifestOf(".").exports);
  const reached = new Set(entries.flatMap(({ types }) => (types ? posix.normalize(types) : [])));
  for (const path of reached) {
    for (const [, module] of readFileSync(path, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]*)\.[jt]s"/g))
      reached.add(posix.join(posix.dirname(path), `${module}.d.ts`));
  }
  for (const path of filesUnder("dist", /\.d\.ts$/)) if (!reached.has(path)) rmSync(path);
}
