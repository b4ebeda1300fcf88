import { isTable, valueAt } from "../recipe/settings.ts";

/** What a file must say over `base` to give `wanted`. What it says already stays, even where `base` says the same. */
export function overriding(base: unknown, own: unknown, wanted: unknown): unknown {
  if (wanted === undefined) return base === undefined ? undefined : null;
  if (!isTable(base) || !isTable(wanted))
    return own === undefined && JSON.stringify(base) === JSON.stringify(wanted) ? undefined : wanted;
  const entries = Object.keys({ ...wanted, ...base })
    .map((key) => [key, overriding(valueAt(base, [key]), valueAt(own, [key]), valueAt(wanted, [key]))])
    .filter(([, value]) => value !== undefined);
  return entries.length || isTable(own) ? Object.fromEntries(entries) : undefined;
}
