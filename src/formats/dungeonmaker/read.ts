import { textOf } from "../../core/files.ts";
import { InputError, type Position } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { readArea, readCrawler, readTunneler } from "./placed.ts";
import { type DesignRecord, splitRecords } from "./records.ts";
import { READER_BY_TAG } from "./rules.ts";

const MAX_DESIGN_BYTES = 1_000_000;

type Table = Record<string, unknown>;

export interface Design {
  /** A recipe, as it would be written in YAML. */
  settings: Table;
  positionOf(setting: RecipePath): Position | undefined;
}

/** Reads a DungeonMaker 2.05 design. Its values are checked like those of any recipe, at the lines that gave them. */
export function readDesign(bytes: Uint8Array, file: string): Design {
  if (bytes.length > MAX_DESIGN_BYTES)
    throw new InputError({ file, message: `this file is over the limit of ${MAX_DESIGN_BYTES} bytes for a design` });
  const records = splitRecords(textOf(bytes, file), file);
  const areas: object[] = [];
  const builders: object[] = [];
  // The keys that are still empty fix the order in which a converted recipe is written.
  const dig = { background: undefined, openings: undefined, areas, builders };
  const settings: Table = { layout: "dig", size: undefined, seed: undefined, dig };
  const positionByPath = new Map<string, Position>();

  function set(path: string, value: unknown, { tag: { line, column } }: DesignRecord): void {
    let table = settings;
    const keys = path.split(".");
    for (const [depth, key] of keys.entries()) {
      const section = keys.slice(0, depth + 1).join(".");
      if (!positionByPath.has(section)) positionByPath.set(section, { file, line, column });
      table[key] ??= depth === keys.length - 1 ? value : {};
      table = table[key] as Table;
    }
  }

  for (const [index, record] of records.entries()) {
    const tag = record.tag.text;
    if (tag === "WP1" && records[index + 1]?.tag.text !== "WP2") record.refuse("a WP2 record must follow it at once");
    if (tag === "WP2" && records[index - 1]?.tag.text !== "WP1") record.refuse("it must follow a WP1 record at once");
    const nextBuilder = `dig.builders.${builders.length}`;
    if (tag === "R") set(`dig.areas.${areas.length}`, readArea(record), record);
    else if (tag === "U") set(nextBuilder, { type: "tunneler", ...readTunneler(record) }, record);
    else if (tag === "WS" || tag === "WP1") set(nextBuilder, { type: "crawler", ...readCrawler(record) }, record);
    else if (tag === "WP2") set(`dig.builders.${builders.length - 1}.twin`, readCrawler(record), record);
    else for (const [path, value] of Object.entries(READER_BY_TAG[tag]!(record))) set(path, value, record);
    record.finish();
  }
  return { settings, positionOf: (setting) => positionByPath.get(setting.join(".")) };
}
