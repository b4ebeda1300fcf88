import { distance } from "fastest-levenshtein";

const MOST_CHOICES_SHOWN = 40;

/** A name without what people vary when they type it: letter case, spaces, `_` and `-`. */
export const foldName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

const lettersOf = (name: string) => [...name].sort().join("");

/** Slips of the finger: swapping two letters is one, and a wrong first letter, which makes another word, is two. */
function slipsBetween(written: string, name: string): number {
  const edits = distance(written, name);
  if (written.length !== name.length) return edits;
  if (edits === 2 && lettersOf(written) === lettersOf(name)) return 1;
  return written[0] === name[0] ? edits : edits + 1;
}

/** The known name that `written` is a slip for. A short word is too like other words to be allowed many. */
export function closestName(written: string, known: Iterable<string>): string | undefined {
  const wanted = foldName(written);
  // A namespace, a folder or the dot of an extension makes no word longer.
  const { length } = wanted.split(/[.:/]/).at(-1)!;
  let best: string | undefined;
  let fewestSlips = length < 3 ? 1 : length < 7 ? 2 : 3;
  for (const name of known) {
    const slips = slipsBetween(wanted, foldName(name));
    if (slips < fewestSlips) [best, fewestSlips] = [name, slips];
  }
  return best;
}

/** A message such as `unknown kind "shirne"; did you mean "shrine"?`. */
export function unknownName(what: string, written: string, known: Iterable<string>): string {
  const names = [...known];
  const closest = closestName(written, names);
  const start = `unknown ${what} "${written}"`;
  if (closest !== undefined) return `${start}; did you mean "${closest}"?`;
  return names.length > 0 && names.length <= MOST_CHOICES_SHOWN
    ? `${start}; the choices are ${names.join(", ")}`
    : start;
}
