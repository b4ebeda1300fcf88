// Changes the order of a list in a file's text. Each item keeps its layout and takes its comments along.
import { isSeq } from "yaml";
import { InputError } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { valueAt } from "../recipe/settings.ts";
import { unshare } from "./yaml-anchors.ts";
import { changesBetween, editSetting, inPlainLines, readSettings, withSetting } from "./yaml-edit.ts";
import {
  type Collection,
  endOf,
  endsLine,
  headingStart,
  type Item,
  indentAt,
  itemAt,
  itemStart,
  lineEnd,
  lineStart,
  nodeOf,
} from "./yaml-places.ts";

type Span = [from: number, to: number];

/** The text with the item at `index` of a list and the one after it in each other's places. */
export function swapItems(text: string, file: string, list: RecipePath, index: number): string {
  const settings = readSettings(text, file);
  const items = valueAt(settings, list) as unknown[];
  const swapped = items.toSpliced(index, 2, items[index + 1], items[index]);
  const wanted = withSetting(settings, list, swapped);
  // An anchor must stay above its uses, so it may have to pass to the item that comes first.
  for (const prepare of [(lines: string) => lines, (lines: string) => unshare(lines, [...list, index])]) {
    const edited = inPlainLines(text, (lines) => swapText(prepare(lines), list, index));
    if (says(edited, file, wanted)) return edited;
  }
  return editSetting(text, file, list, swapped);
}

function says(text: string, file: string, settings: unknown): boolean {
  try {
    return changesBetween(readSettings(text, file), settings).length === 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function swapText(text: string, list: RecipePath, index: number): string {
  const parent = nodeOf(itemAt(text, list));
  if (!isSeq(parent)) return text;
  const [first, second] = (parent.items as Item[]).slice(index, index + 2).map((item) => spansOf(text, parent, item));
  const shared = Math.min(first!.length, second!.length);
  const moves = first!.slice(0, shared).flatMap((span, at): [Span, Span][] => [
    [span, second![at]!],
    [second![at]!, span],
  ]);
  return moves
    .sort(([a], [b]) => b[0] - a[0] || b[1] - a[1])
    .reduce((edited, [[from, to], other]) => edited.slice(0, from) + text.slice(...other) + edited.slice(to), text);
}

/** The item itself and, if it has lines of its own, the comments above it and after it. Commas stay where they are. */
function spansOf(text: string, parent: Collection, item: Item): Span[] {
  const [from, to] = [itemStart(text, parent, item), endOf(text, item)];
  if (indentAt(text, from) === undefined || !endsLine(text, to)) return [[from, to]];
  const remark = to + /^([ \t]*,)?/.exec(text.slice(to))![0].length;
  return [
    [from, to],
    [headingStart(text, parent, item), lineStart(text, from)],
    [remark, lineEnd(text, to)],
  ];
}
