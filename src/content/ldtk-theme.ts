// The part of a theme that names an LDtk project: which of its values and entities stand for our cells and things.
import type { RuleSet } from "../drawing/rules/rule-set.ts";
import { type CellType, COMMON_LEGEND } from "../level/cells.ts";
import type { StandIns } from "../level/level.ts";
import { namesFor, own } from "./stand-ins.ts";

/** A value for each IntGrid, by its uid. One that is not listed is empty. */
export type Values = Record<number, number>;

export interface EntityChoice {
  /** The uid of its definition. */
  entity: number;
  /** By identifier. A text that begins with `$` names one of our properties. */
  fields: Record<string, unknown>;
}

export interface LdtkTheme {
  path: string;
  /** The project's JSON without its levels. */
  tree: Record<string, unknown>;
  rules: RuleSet;
  /** The number of a tile in the project's background colour. */
  backdrop: number;
  cells: Record<string, Values>;
  kinds: Record<string, { floor?: Values; wall?: Values }>;
  things: Record<string, EntityChoice>;
  /** The enum values that stand for our items and other words. */
  names: Record<string, string>;
  /** The fields of a new level, by identifier. */
  fields: Record<string, unknown>;
  /** The uids of the optional groups of rules that are on. */
  optional: number[];
  world?: string;
}

export function firstMapped<T>(table: Record<string, T>, names: string[]): T | undefined {
  return names.map((name) => own(table, name)).find((entry) => entry !== undefined);
}

/** What the project lacks is its floor or its wall, so that what looks walkable is walkable. */
export function valuesOfType({ cells }: LdtkTheme, type: CellType, standIns: StandIns): Values {
  // Open ground that stands in for deep water, or the reverse, would mislead.
  const plain = type.walkable ? "floor" : "wall";
  const isOpposite = (name: string) =>
    COMMON_LEGEND.some((each) => each.name === name && each.walkable !== type.walkable);
  const names = namesFor("cells", type.name, standIns).filter((name) => !isOpposite(name));
  return firstMapped(cells, [...names, plain]) ?? {};
}
