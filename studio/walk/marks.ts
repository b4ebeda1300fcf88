// What the minimap marks on the player's floor.
import type { Point } from "undercroft";
import { describeGate } from "undercroft/editor";
import { fileName } from "./offers.ts";
import type { Walker } from "./walker.ts";
import { nameOf } from "./words.ts";

export interface Mark extends Point {
  shape: "gate" | "secret" | "item" | "chest" | "way" | "goal";
  colour: string;
  label: string;
}

const INKS = { plain: "#f0f2ee", chest: "#dcb072", way: "#a9d162" };

/** The later lie on top. */
export function marksOf({ game, words }: Walker): Mark[] {
  const { floor } = game.at;
  const { floors, goal, links } = game.level;
  const { doors, things, structures } = floors[floor]!;
  const marks: Mark[] = [];
  const mark = (shape: Mark["shape"], { x, y }: Point, label: string, colour = INKS.plain) =>
    marks.push({ shape, x, y, label, colour });
  for (const thing of things) {
    const items = thing.contents || thing.type === "key" ? game.contents(thing.id) : [];
    const keys = items.filter((item) => words.keys.has(item));
    if (thing.switch) mark("item", thing, `Switch: ${words.item(thing.switch)}`, words.colourOf(thing));
    else if (keys.length) mark("item", thing, words.items(keys), words.colourOf({ key: keys[0] }));
    else if (items.length && thing.type === "chest") mark("chest", thing, nameOf(thing), INKS.chest);
  }
  for (const door of doors) {
    const [x, y] = door.cells[door.cells.length >> 1]!;
    const isHidden = game.hiddenDoorAt({ floor, x, y });
    if (isHidden || door.oneWay || game.shutDoorAt({ floor, x, y }))
      mark(isHidden ? "secret" : "gate", { x, y }, describeGate(door), words.colourOf(door));
  }
  for (const { from, to, oneWay } of links) {
    if (from.floor === floor) mark("way", from, `${oneWay ? "Pit" : "Way"} to floor ${to.floor + 1}`, INKS.way);
    if (to.floor === floor && !oneWay) mark("way", to, `Way to floor ${from.floor + 1}`, INKS.way);
  }
  for (const { entrance, x, y, width, height } of structures)
    if (entrance)
      mark("way", { x: x + (width >> 1), y: y + (height >> 1) }, `Way down to ${fileName(entrance.recipe)}`, INKS.way);
  if (goal?.floor === floor) mark("goal", goal, "Goal", INKS.way);
  return marks;
}
