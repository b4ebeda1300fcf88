/** A message names this many of a list, since a pack may have hundreds. */
const MOST_NAMED = 3;

export function firstFew(items: string[], separator = ", "): string {
  const distinct = [...new Set(items)];
  const others = distinct.length - MOST_NAMED;
  return others > 1
    ? [...distinct.slice(0, MOST_NAMED), `and ${others} more`].join(separator)
    : distinct.join(separator);
}

export const quoted = (names: string[]): string => firstFew(names.map((name) => `"${name}"`));
