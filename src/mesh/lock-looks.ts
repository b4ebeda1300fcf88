import { lockColourOf, lockNumbersOf } from "../content/badges.ts";
import { leverItemsOf } from "../level/gate-kinds.ts";
import type { Level } from "../level/level.ts";

const COLOUR_NAMES = ["red", "yellow", "blue", "green", "violet", "orange", "silver", "teal"];

/** For each item whose doors have a colour: that colour in a word, and whether the item is a lever's pull. */
export function lockLooksOf(level: Level): Map<string, { colour: string; isLever: boolean }> {
  const leverItems = leverItemsOf(level);
  return new Map(
    [...lockNumbersOf(level)].map(([item, lock]) => [
      item,
      { colour: COLOUR_NAMES[lockColourOf(lock) - 1]!, isLever: leverItems.has(item) },
    ]),
  );
}
