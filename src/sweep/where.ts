import { InputError } from "../core/input-error.ts";
import type { Report } from "../core/report.ts";
import { unknownName } from "../core/suggest.ts";
import { MEASURES, type Measures } from "./measure.ts";

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};
const CONDITION = /^([^<>=!]+)(<=|>=|==|!=|<|>|=)\s*(-?(?:\d+(?:\.\d+)?|\.\d+))$/;
const CONTENT = /^(kinds|templates|prefabs|props|things)\.(.+)$/;

export type Filter = (measures: Measures, report: Report) => boolean;

/** Reads conditions that must all hold, such as `loops>=2,rooms>30,kinds.shrine=1`. */
export function parseWhere(written: string): Filter {
  const conditions = written.split(/,|&&/).map((condition) => parseCondition(condition.trim()));
  return (measures, report) => conditions.every((holds) => holds(measures, report));
}

function parseCondition(written: string): Filter {
  const refuse = (message: string) => new InputError({ file: "--where", message });
  const [, left, sign, bound] = CONDITION.exec(written) ?? [];
  if (left === undefined) throw refuse(`"${written}" is not a condition, such as loops>=2`);
  const holds = (value: number | undefined) => value !== undefined && COMPARISONS[sign!]!(value, Number(bound));

  const [, group, name] = CONTENT.exec(left.trim().normalize()) ?? [];
  if (group !== undefined) {
    return (_, { frequencies }) => {
      const known = frequencies[group] ?? {};
      if (!Object.hasOwn(known, name!)) throw refuse(unknownName(group.slice(0, -1), name!, Object.keys(known)));
      return holds(known[name!]!.placed);
    };
  }
  const measure = MEASURES.find((each) => each.toLowerCase() === left.trim().toLowerCase());
  if (!measure) throw refuse(unknownName("measure", left.trim(), MEASURES));
  return (measures) => holds(measures[measure]);
}
