/** Orders by code unit, which is the same on every engine and in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** A table's entries by name, so that the order in which a user wrote them has no effect. */
export function sortedEntries<T>(table: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(table).sort(([a], [b]) => compareText(a, b));
}
