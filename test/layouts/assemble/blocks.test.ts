import { describe, expect, test } from "vitest";
import { emptyReport } from "../../../src/core/report.ts";
import { compile } from "../../../src/layouts/assemble/compile/compile.ts";
import { lint } from "../../../src/layouts/assemble/compile/lint.ts";
import layOutAssemble from "../../../src/layouts/assemble/layout.ts";
import { laidOut } from "../../support/passes.ts";
import { seeds } from "../../support/recipes.ts";
import { blockBlueprint, CELLAR, HUB } from "./blocks.ts";

function levelsOf(options, count = 60) {
  const model = compile(blockBlueprint(options));
  return seeds(count).map((seed) => {
    const report = emptyReport();
    const level = laidOut(layOutAssemble, { model }, seed, report);
    expect(report.findings).toEqual([]);
    const parentOf = (piece) => level.pieces.find(({ id }) => id === piece.parent);
    const named = (name) => level.pieces.filter(({ template }) => template === name);
    return { ...level, parentOf, named };
  });
}

const AXES = [0, 1, 2];
const end = (piece, axis) => piece.min[axis] + piece.size[axis];
const overlap = (a, b) => AXES.every((axis) => a.min[axis] < end(b, axis) && b.min[axis] < end(a, axis));
const inside = (a, b) => AXES.every((axis) => a.min[axis] >= b.min[axis] && end(a, axis) <= end(b, axis));

describe.each([1, 4])("rooms of blocks, %i times the size", (scale) => {
  const levels = levelsOf({ scale });

  test("make pieces and joins, but no floors", () => {
    for (const { floors, start, pieces, joins } of levels) {
      expect([floors, start, joins.length]).toEqual([[], null, pieces.length - 1]);
      expect(AXES.map((axis) => Math.min(...pieces.map(({ min }) => min[axis])))).toEqual([0, 0, 0]);
    }
  });

  test("never overlap, but for decorations, which lie wholly inside their parents", () => {
    for (const { pieces, parentOf, named } of levels) {
      const clashes = pieces.filter((a) =>
        pieces.some((b) => a !== b && a.decoration === b.decoration && overlap(a, b)),
      );
      expect(clashes).toEqual([]);
      expect(pieces.filter(({ decoration }) => decoration)).toEqual(named("statue"));
      expect(named("statue").every((piece) => inside(piece, parentOf(piece)))).toBe(true);
      expect(named("giant")).toEqual([]);
    }
  });

  test("always hold the required room, deep enough", () => {
    for (const { named } of levels) expect(named("library").map(({ depth }) => depth)).toEqual([6]);
  });

  test("join at the height of their connectors", () => {
    const rises = levels.flatMap(({ pieces, parentOf }) =>
      pieces
        .filter((piece) => !piece.decoration && parentOf(piece)?.template === "ramp")
        .map((piece) => piece.min[2] - parentOf(piece).min[2]),
    );
    expect(new Set(rises)).toEqual(new Set([8 * scale - 4]));
  });
});

test("pools are one-way, and an entry without one only receives", () => {
  const pairs = levelsOf().flatMap(({ joins }) =>
    joins.map(({ connectors }) => connectors.join(">").replace(/-\d+/, "")),
  );
  expect(new Set(pairs)).toEqual(new Set(["door>entry", "hole>hatch", "socket>base"]));
});

test("at the depth limit only the fallback is used, and every door is tried", () => {
  for (const { pieces, named, parentOf } of levelsOf()) {
    expect(pieces.filter(({ depth, template }) => depth > 6 && template !== "cap")).toEqual([]);
    expect(pieces.filter((piece) => parentOf(piece) === named("hub")[0])).toHaveLength(4);
  }
  expect(levelsOf().some(({ named }) => named("cap").some(({ depth }) => depth < 7))).toBe(true);
});

test("a weighted nothing leaves its share of sockets empty", () => {
  const levels = levelsOf({}, 200);
  const tunnels = levels.flatMap(({ named }) => named("tunnel").filter(({ depth }) => depth < 6));
  const statues = levels.flatMap(({ named, parentOf }) =>
    named("statue").filter((each) => parentOf(each).template === "tunnel"),
  );
  // The giant never fits, which leaves one statue to three of nothing.
  expect(Math.abs(statues.length / tunnels.length - 0.25)).toBeLessThan(0.04);
});

test.each([
  [true, [0]],
  [false, [0, 1, 2, 3]],
])("a vertical join with aligned %s has the relative turns %j", (aligned, turns) => {
  const found = levelsOf({ aligned }).flatMap(({ named, parentOf }) =>
    named("cellar").map((cellar) => {
      expect(end(cellar, 2)).toBe(parentOf(cellar).min[2]);
      return (cellar.turn - parentOf(cellar).turn) & 3;
    }),
  );
  expect(new Set(found)).toEqual(new Set(turns));
});

test("the start comes from a weighted list", () => {
  const starts = [
    { template: HUB, weight: 3 },
    { template: CELLAR, weight: 1 },
  ];
  const hubs = levelsOf({ starts }, 400).filter(({ pieces }) => pieces[0].template === "hub");
  expect(Math.abs(hubs.length - 300)).toBeLessThan(30);
});

test("bounds keep every piece near the start", () => {
  for (const { pieces } of levelsOf({ bounds: { min: [-30, -30, -8], size: [72, 72, 24] } })) {
    const box = { min: pieces[0].min.map((at, axis) => at + [-30, -30, -8][axis]), size: [72, 72, 24] };
    expect(pieces.every((piece) => inside(piece, box))).toBe(true);
  }
});

test("loops close between connectors of which one only receives", () => {
  const blueprint = blockBlueprint();
  const anyDoor = { template: 2, weight: 1, connectors: [0, 1, 2, 3] };
  const pools = blueprint.pools.with(0, [...blueprint.pools[0], anyDoor]);
  for (const { pieces, joins } of levelsOf({ pools, loops: 1, depthLimit: 9 }, 20))
    expect(joins).toHaveLength(pieces.length);
});

test("the lint proves a required room to be beyond the depth limit", () => {
  const messagesAt = (depthLimit) => {
    const messages = [];
    lint(compile(blockBlueprint({ depthLimit })), () => [], {
      refuse: (_, message) => messages.push(message),
      doubt() {},
    });
    return messages;
  };
  expect(messagesAt(6)).toEqual([]);
  expect(messagesAt(5)).toEqual([expect.stringContaining('"library" is required')]);
});
