// Names the settings that a recipe wrote and that nothing will read.
import type { Planning, SharedSettings } from "../content/planning.ts";
import type { OwnCode } from "./own-code.ts";
import { LAYOUTS } from "./passes.ts";
import type { Settings } from "./settings.ts";

export function doubtOtherLayouts(layout: string, own: OwnCode, written: Settings, planning: Planning): void {
  for (const { name, shape = {} } of [...LAYOUTS, ...(own.layouts ?? [])]) {
    for (const key of Object.keys(shape)) {
      if (name === layout || written[key] === undefined) continue;
      planning.doubt(
        [key],
        "unused",
        `"${key}" has no effect: it belongs to the ${name} layout, and this is ${layout}.`,
      );
    }
  }
}

const LACK_BY_KEY = { mix: "kinds", rooms: "kinds", connect: "cells to dig", coverage: "cells", theme: "tiles" };

export function doubtAmongBlocks(written: Settings, { withoutCells }: SharedSettings, planning: Planning): void {
  if (!withoutCells) return;
  for (const [key, lack] of Object.entries(LACK_BY_KEY))
    if (written[key] !== undefined)
      planning.doubt([key], "unused", `"${key}" has no effect: rooms of blocks have no ${lack}.`);
  for (const key of ["loot", "lootTables"])
    if (written[key] && !written.populate)
      planning.doubt(
        [key],
        "unused",
        `"${key}" has no effect: among blocks it fills the chests that "populate" places.`,
      );
}
