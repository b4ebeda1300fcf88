import { documents, projectPaths } from "./documents.ts";
import { recipeFile } from "./recipe.ts";

let last = { count: 0, marks: [] as unknown[] };

/**
 * A number that stays the same while only the open recipe's own file changes, so that its maps need not be read again.
 * A file that has been loaded since the last call counts as changed, since nothing says what it held before.
 */
export function othersRevision(): number {
  const own = recipeFile.peek();
  const others = [...documents.peek()].filter(([path]) => path !== own);
  const marks = [
    own,
    projectPaths.peek().join("\n"),
    ...others.flatMap(([path, doc]) => [path, doc.bytes, doc.saved.bytes]),
  ];
  const isSame = marks.length === last.marks.length && marks.every((mark, index) => mark === last.marks[index]);
  if (!isSame) last = { count: last.count + 1, marks };
  return last.count;
}
