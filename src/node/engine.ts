import { existsSync } from "node:fs";
import { dirname, join, resolve } from "pathe";
import type { Engine } from "../render/export.ts";

/** The file that each engine keeps at the top of a project. */
const MARK_BY_ENGINE = { godot: "project.godot", unity: "ProjectSettings/ProjectVersion.txt" };

/** The engine whose project holds this path, if any does. */
export function engineAround(path: string): Engine | undefined {
  const folder = dirname(resolve(path));
  for (const [engine, mark] of Object.entries(MARK_BY_ENGINE))
    if (existsSync(join(folder, mark))) return engine as Engine;
  return folder === dirname(folder) ? undefined : engineAround(folder);
}
