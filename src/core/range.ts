/** Both ends included. An open end is `UNLIMITED`, not `Infinity`, so that a range survives JSON. */
export interface Range {
  min: number;
  max: number;
}

export const UNLIMITED = 0x3fffffff;

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const BETWEEN = new RegExp(String.raw`^${NUMBER}\s*(?:-|–|—|to|\.\.)\s*${NUMBER}$`, "i");
const ONE_ENDED = new RegExp(String.raw`^(>=|≥|>|<=|≤|<|)\s*${NUMBER}\s*(\+?)$`);
const LONGEST_RANGE = 64;

/**
 * Reads `3`, `2-5`, `2 to 5`, `2+`, `>=2`, `>2`, `<=5` or `<5`. A strict bound moves by `grain`.
 * Returns the reason when the text is not a range.
 */
export function parseRange(written: string | number, grain = 1): Range | string {
  const text = String(written).trim();
  const range = text.length > LONGEST_RANGE ? undefined : endsOf(text, grain);
  if (text === "") return 'this range is empty; one that starts with > goes in quotes, as in ">2"';
  if (!range) return `"${text.slice(0, LONGEST_RANGE)}" is not a range: write 3, 2-5, 2 to 5, 2+, ">=2" or "<5"`;
  if (range.min > UNLIMITED || range.max > UNLIMITED) return `"${text}" is too large`;
  if (range.min > range.max) return `"${text}" is empty: its lower end is above its upper end`;
  if (grain === 1 && !(Number.isInteger(range.min) && Number.isInteger(range.max)))
    return `"${text}" must be in whole numbers`;
  return range;
}

function endsOf(text: string, grain: number): Range | undefined {
  const between = BETWEEN.exec(text);
  if (between) return { min: Number(between[1]), max: Number(between[2]) };
  const [, sign, digits, plus] = ONE_ENDED.exec(text) ?? [];
  if (digits === undefined || (sign && plus)) return undefined;
  const bound = Number(digits);
  if (plus || sign === ">=" || sign === "≥") return { min: bound, max: UNLIMITED };
  if (sign === ">") return { min: bound + grain, max: UNLIMITED };
  if (sign === "<") return { min: 0, max: bound - grain };
  return { min: sign ? 0 : bound, max: bound };
}

export function formatRange({ min, max }: Range): string {
  if (max === UNLIMITED) return `${min}+`;
  return min === max ? `${min}` : `${min}-${max}`;
}

export const inRange = (value: number, { min, max }: Range): boolean => value >= min && value <= max;
