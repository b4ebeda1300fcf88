import { expect, test } from "vitest";
import { Slot } from "../../studio/walk/saves.ts";
import { hallOfGates } from "../support/gated.ts";

test("a level that is made again in mid-stride goes on from there, and blames no other tab", () => {
  const textByKey = new Map();
  const store = { getItem: (key) => textByKey.get(key) ?? null, setItem: textByKey.set.bind(textByKey), length: 0 };
  const [old, next] = [0, 1].map(() => new Slot(hallOfGates([]), {}, store));
  const { pose } = old.resume();
  pose.yaw = 1;
  old.close();
  expect(next.resume().pose.yaw).toBe(1);
  // The old view draws a last frame, and saves as it goes.
  pose.yaw = 2;
  old.keep();
  expect(next.isOvertaken).toBe(false);
});
