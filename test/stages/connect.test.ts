import { expect, test } from "vitest";
import { emptyReport } from "../../src/core/report.ts";
import { KEEP_TERRAIN } from "../../src/pipeline/guards.ts";
import connect from "../../src/stages/connect/stage.ts";
import { drawn } from "../play/drawn.ts";
import { draftOf } from "../support/passes.ts";

/** The floors are two rooms each, with stairs in the given columns. No link can be dug on the guarded floors. */
function findingsOf(stairs, guarded) {
  const level = drawn(...Array(2).fill("####### #..#..# #######"));
  level.links = stairs.map((x) => ({ from: { floor: 0, x, y: 1 }, to: { floor: 1, x, y: 1 } }));
  const guardsByFloor = level.floors.map(({ cells }, floor) => cells.map(() => (guarded(floor) ? KEEP_TERRAIN : 0)));
  const report = emptyReport();
  connect(draftOf(level, guardsByFloor), { attempts: 1, coverage: 0, repair: { fill: 0 } }, { seed: "1", report });
  return report.findings.map(({ rule, at }) => [rule, at.floor]);
}

test("the parts of a floor may be joined through another floor, even by a link that is dug there later", () => {
  expect(findingsOf([1, 5], (floor) => floor === 0)).toEqual([]);
  expect(findingsOf([1, 5], (floor) => floor === 1)).toEqual([]);
});

test("a part is sealed when its stairs lead nowhere else, or it has none", () => {
  expect(findingsOf([1, 5], () => true)).toEqual([["sealed", 0]]);
  expect(findingsOf([1], (floor) => floor === 1)).toEqual([["sealed", 1]]);
});
