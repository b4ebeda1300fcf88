import { expect, test } from "vitest";
import { FLOOR, WALL } from "../../src/level/cells.ts";
import { createFloor, createRoom } from "../../src/level/level.ts";
import { NONE } from "../../src/pipeline/areas.ts";
import { Draft } from "../../src/pipeline/draft.ts";

/** A passage of seven cells, walked from its west end. */
function passage() {
  const draft = new Draft();
  draft.layFloor(0, createFloor({ width: 9, height: 3 }));
  for (let x = 1; x < 8; x++) draft.paint(0, x, 1, FLOOR);
  draft.setStart({ floor: 0, x: 1, y: 1, facing: "east" });
  return draft;
}
const boulder = { id: "b", type: "prop", x: 4, y: 1, width: 1, height: 1, mount: "floor", solid: true, room: null };

test("the areas follow every change", () => {
  const draft = passage();
  const farEnd = () => draft.areas.areaAt(0, 7, 1);
  expect(farEnd()).toBe(0);
  draft.addThing(0, boulder);
  expect(farEnd()).toBe(NONE);
  draft.removeThings(0, new Set([boulder]));
  expect(farEnd()).toBe(0);
  draft.addDoor(0, { id: "d", cells: [[4, 1]], key: null });
  expect(farEnd()).toBe(2);
  draft.paint(0, 5, 1, WALL);
  expect(farEnd()).toBe(NONE);
  draft.addLink({ from: { floor: 0, x: 2, y: 1 }, to: { floor: 0, x: 6, y: 1 } });
  expect(farEnd()).not.toBe(NONE);
  draft.setStart({ floor: 0, x: 7, y: 1, facing: "west" });
  expect(farEnd()).toBe(0);
});

test("the free cells follow every change", () => {
  const draft = passage();
  const room = createRoom("room", [[1, 1, 7]]);
  const firstFree = () => draft.freeCellIn(0, room, { shuffle: (cells) => cells })?.x;
  draft.clearanceOf(0);
  draft.addRoom(0, room);
  expect(firstFree()).toBe(3);
  draft.addThing(0, { ...boulder, x: 3, solid: false });
  expect(firstFree()).toBe(4);
  draft.paint(0, 4, 1, WALL);
  expect(firstFree()).toBe(5);
  draft.setGoal({ floor: 0, x: 6, y: 1 });
  expect(firstFree()).toBeUndefined();
});

test("a claimed cell, or one off the floor, is not painted", () => {
  const draft = passage();
  draft.claim(0, 4, 1);
  expect([draft.paint(0, 4, 1, WALL), draft.paint(0, 9, 0, FLOOR)]).toEqual([false, false]);
  expect(draft.level.floors[0].cells.filter(Boolean)).toHaveLength(7);
});
