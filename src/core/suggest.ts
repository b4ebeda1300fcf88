import { distance } from "fastest-levenshtein";

/** A name without what people vary when they type it: letter case, spaces, `_` and `-`. */
export const foldName = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** The known name that `written` most likely stands for. */
export function closestName(written: string, known: Iterable<string>): string | undefined {
  const wanted = foldName(written);
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const edits = distance(wanted, foldName(name));
    if (edits < fewestEdits && edits < wanted.length) [best, fewestEdits] = [name, edits];
  }
  return best;
}

/** A message such as `unknown kind "shirne"; did you mean "shrine"?`. */
export function unknownName(what: string, written: string, known: Iterable<string>): string {
  const names = [...known];
  const closest = closestName(written, names);
  const start = `unknown ${what} "${written}"`;
  if (closest !== undefined) return `${start}; did you mean "${closest}"?`;
  return names.length > 0 && names.length <= 30 ? `${start}; the choices are ${names.join(", ")}` : start;
}
