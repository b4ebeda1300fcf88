import { expect, test } from "vitest";
import { mayPass, PlayState, step } from "../../src/play/step.ts";

const [door, twin] = ["door", "twin"].map((id) => ({ id, cells: [], key: "key" }));

test("a locked door needs its key and then opening; a refusal, or a look, changes nothing", () => {
  const state = new PlayState();
  for (const type of ["open", "enter", "pass"]) expect(step(state, { type, door })).toBe("locked");
  expect(state).toEqual(new PlayState());
  step(state, { type: "take", item: "key" });
  expect(mayPass(state, door)).toBe(true);
  expect(step(state, { type: "enter", door })).toBe("shut");
  expect(step(state, { type: "open", door })).toBeUndefined();
  expect(step(state, { type: "enter", door })).toBeUndefined();
  expect(step(state, { type: "pass", door: twin })).toBeUndefined();
  expect([...state.opened]).toEqual(["door", "twin"]);
});

test("a door without a key stops nobody, and is not remembered", () => {
  const state = new PlayState();
  for (const type of ["open", "enter", "pass"])
    expect(step(state, { type, door: { ...door, key: null } })).toBeUndefined();
  expect(state).toEqual(new PlayState());
});
