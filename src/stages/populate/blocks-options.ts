import { idDoubter } from "../../content/game-ids.ts";
import { mobFor } from "../../content/game-names.ts";
import type { Planning } from "../../content/planning.ts";
import type { TableOptions } from "./table-options.ts";

const SPOT_BY_TABLE = new Map([
  ["chest", "chest"],
  ["monster", "spawner"],
]);
/** Every recipe inherits these, so they are left out and not refused. */
const SHIPPED_TABLES = ["trap", "lamp", "meat"];

/** The tables that can be placed among blocks. `marked` are the kinds of spot that some room marks. */
export function tablesOnBlocks(
  populate: { counts?: unknown; boss?: string },
  tables: [string, TableOptions][],
  marked: string[],
  planning: Planning,
): [string, TableOptions][] {
  const why = "only chests and spawners are placed, on the spots that rooms mark";
  for (const word of ["counts", "boss"] as const)
    if (populate[word]) planning.refuse(["populate", word], `"${word}" cannot work among Minecraft blocks: ${why}`);
  const others = tables.filter(([type, { density }]) => !SPOT_BY_TABLE.has(type) && density > 0).map(([type]) => type);
  for (const type of others.filter((each) => !SHIPPED_TABLES.includes(each)))
    planning.refuse(["tables", type], `the table "${type}" cannot work among Minecraft blocks: ${why}`);
  if (others.length > 0)
    planning.doubt(
      ["populate"],
      "unused",
      `Among blocks these tables place nothing: ${others.join(", ")}. There ${why}.`,
    );
  if (marked.length === 0)
    planning.doubt(["populate"], "unused", '"populate" has no effect: no room marks spots for chests or spawners.');
  const doubtOf = idDoubter("mob");
  const usable = tables.filter(([type]) => marked.includes(SPOT_BY_TABLE.get(type)!));
  for (const [index, { variant, properties }] of usable.find(([type]) => type === "monster")?.[1].entries.entries() ??
    []) {
    const mob = String(properties?.entity ?? variant);
    const [id, setting] = [mobFor(mob), ["tables", "monster", "entries", index]];
    const doubt = id && doubtOf(id);
    if (!id) planning.refuse(setting, `"${mob}" is no id of a Minecraft mob`);
    if (doubt) planning.doubt(setting, "unknown", doubt);
  }
  return usable;
}
