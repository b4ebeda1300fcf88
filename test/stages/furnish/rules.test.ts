import { describe, expect, it } from "vitest";
import { seeds } from "../../support/recipes.ts";
import { box, draftOf, drawn, dress, plansOf } from "./support.ts";

const plansFor = (steps, more = {}) =>
  plansOf({ furniture: { mine: steps }, ...more, furnish: { plain: "mine", ...more.furnish } });
const place = (rows, steps, seed = 1, more = {}) => dress(draftOf(rows), plansFor(steps, more), seed).things;
const inside = (rows, steps) =>
  drawn(rows, place(rows, steps))
    .slice(1, -1)
    .map((row) => row.slice(1, -1));

describe("placements", () => {
  it("faces the door with the focal point, and faces that with rows split by an aisle", () => {
    const steps = [
      { prop: "altar", or: "high_altar", at: "focus" },
      { prop: "pew", or: "long_pew", at: "rows", facing: "focus", aisle: 1 },
      { prop: "carpet", at: "aisle" },
    ];
    expect(inside(box(7, 6), steps)).toEqual(["..hhh..", "...c...", "lllclll", "...c...", "lllclll", "......."]);
    expect(inside(box(6, 4), steps)).toEqual(["..aa..", "..cc..", "ppccpp", "...c.."]);
    for (const [side, opposite] of Object.entries({ north: "south", south: "north", east: "west", west: "east" })) {
      const [altar, ...pews] = place(box(8, 8, side), steps.slice(0, 2));
      expect(altar.facing).toBe(side);
      expect(pews.map(({ facing }) => facing)).toEqual(Array(6).fill(opposite));
    }
  });

  it("takes the door on a corridor as the main one", () => {
    const rows = ["##+##", "#...#", "#...#", "#...#", "##+##", "#,,,#", "#####"];
    expect(place(rows, [{ prop: "statue", at: "focus" }])[0].facing).toBe("south");
  });

  it("lays runs along walls, with their props in turn", () => {
    const steps = [{ prop: ["pipe", "valve"], at: "run", count: 8 }];
    expect(inside(box(5, 4), steps)).toEqual(["pvpvp", "v....", "p....", "v...."]);
  });

  it("finds corners, the centre and the long axis", () => {
    const steps = [
      { prop: "urn", at: "corner", count: 9 },
      { prop: "statue", at: "centre" },
    ];
    expect(inside(box(5, 5), steps)).toEqual(["u...u", ".....", "..s..", ".....", "u...u"]);
    const line = [{ prop: "tank", at: "axis", margin: 1, spacing: 1 }];
    expect(inside(box(7, 3, "west"), line)).toEqual([".......", ".t.t.t.", "......."]);
    expect(inside(box(3, 5), line)).toEqual(["...", ".t.", "...", ".t.", "..."]);
  });

  it("goes around, beside and before another prop", () => {
    const next = (at) => [
      { prop: "table", at: "centre" },
      { prop: "chair", at, of: "table" },
    ];
    expect(inside(box(6, 5), next("around")).slice(1, 4)).toEqual(["..cc..", ".cttc.", "..cc.."]);
    expect(inside(box(6, 5), next("beside")).slice(1, 4)).toEqual(["......", ".cttc.", "......"]);
    expect(inside(box(6, 5), next("before")).slice(1, 4)).toEqual(["......", "..tt..", "..c..."]);
    expect(place(box(6, 5), next("before"))[1].facing).toBe("north");
  });

  it("mirrors a symmetric step", () => {
    for (const at of ["wall", "corner", "scatter", "cluster", "run"]) {
      const plans = plansFor([{ prop: ["bench", "crate"], at, symmetric: true, count: 6 }]);
      for (const seed of seeds(20)) {
        const { things } = dress(draftOf(box(9, 7)), plans, seed);
        expect(things.length).toBeGreaterThan(1);
        for (const row of drawn(box(9, 7), things)) expect([...row].reverse().join("")).toBe(row);
      }
    }
  });

  it("keeps a cluster together, and a scatter off the walls", () => {
    const cluster = place(box(30, 30), [{ prop: "bones", at: "cluster", count: 3, group: 3 }]);
    for (const { x, y } of cluster) expect(Math.abs(x - cluster[0].x) + Math.abs(y - cluster[0].y)).toBeLessThan(3);
    const scatter = place(box(12, 12), [{ prop: "bones", margin: 3, per: 10 }]);
    expect(scatter.length).toBeGreaterThan(5);
    expect(scatter.filter(({ x, y }) => Math.min(x, y) < 4 || Math.max(x, y) > 9)).toEqual([]);
  });

  it("hangs a prop over a low one, and never behind a tall one", () => {
    const over = (prop) =>
      place(box(4, 4), [
        { prop, at: "run", facing: "south" },
        { prop: "sign", facing: "south" },
      ]).filter(({ mount }) => mount === "wall");
    expect(over("stove")).toMatchObject([{ y: 1, facing: "south", solid: false }]);
    expect(over("fridge")).toEqual([]);
  });
});

describe("numbers", () => {
  it("follow the floor, the walls, the density and the cover", () => {
    const count = (rows, step, furnish = {}) => place(rows, [{ prop: "bones", ...step }], 1, { furnish }).length;
    expect(count(box(10, 10), { per: 10 })).toBe(10);
    expect(count(box(20, 20), { per: 10 })).toBe(40);
    expect(count(box(20, 20), { per: 10, count: "2-7" })).toBe(7);
    expect(count(box(20, 20), { per: 10 }, { density: 0.5 })).toBe(20);
    expect(count(box(20, 20), { per: 10, count: "2+" }, { density: 0 })).toBe(2);
    expect(count(box(20, 20), { count: 400 }, { cover: 0.1 })).toBe(40);
    expect(count(box(40, 2), { at: "run", per: 4 })).toBeGreaterThan(count(box(9, 9), { at: "run", per: 4 }) * 2);
    expect(count(box(5, 5), { area: "30+" })).toBe(0);
    expect(count(box(5, 5), { chance: 0 })).toBe(0);
  });

  it("are reported as asked and placed, with what refused", () => {
    const { report } = dress(
      draftOf(box(2, 2)),
      plansFor([{ prop: "fallen_beam", count: 2 }], { furnish: { cover: 1 } }),
    );
    expect(report.frequencies.props.fallen_beam).toEqual({ asked: 2, placed: 0 });
    expect(report.refusals["furniture.mine"].footprint).toBeGreaterThan(0);
  });

  it("end quickly when they are absurd", () => {
    for (const at of ["wall", "run", "corner", "centre", "focus", "rows", "cluster", "scatter"]) {
      const steps = [{ prop: "crate", at, count: 1_000_000_000, group: "1000000000" }];
      expect(place(box(60, 60), steps).length).toBeLessThan(3600);
    }
  });
});

describe("a user's own content", () => {
  it("comes through on the thing, under any name", () => {
    const props = { constructor: { size: "3x2", height: 2.5, holds: true, light: 3, fallbacks: ["high_altar"] } };
    expect(place(box(7, 7), [{ prop: "constructor", at: "focus" }], 1, { props })).toEqual([
      {
        ...{ id: "room-1/props/constructor-1", type: "prop", variant: "constructor", x: 3, y: 1, width: 3, height: 2 },
        ...{ facing: "south", mount: "floor", solid: true, room: "room-1", contents: [], light: 3 },
        properties: { height: 2.5 },
      },
    ]);
    expect(place(box(3, 3), [{ prop: "urn" }])[0].properties).toBeUndefined();
  });

  it.each([
    [[{ prop: "alter" }], 'unknown prop "alter"; did you mean "altar"?'],
    [[{ prop: "chair", at: "around" }], 'needs "of"'],
    [[{ prop: "chair", at: "around", of: "table" }], "no earlier step"],
    [[{ prop: "table" }, { prop: "chair", of: "table" }], '"of" is for a step at'],
    [[{ prop: "banner", at: "centre" }], "hangs on a wall"],
    [[{ prop: "pew", or: "long_pew" }], '"or" is for a step at'],
    [[{ prop: "urn", group: 0 }], "at least one prop"],
  ])("is refused when it is %j", (steps, message) => {
    expect(() => plansFor(steps)).toThrow(message);
  });

  it("is refused for an unknown rule, a huge prop or a solid one on the ceiling", () => {
    const kinds = { office: { furniture: "ofice" } };
    expect(() => plansOf({ furnish: {}, mix: { office: 1 }, kinds })).toThrow('did you mean "office"');
    expect(() => plansOf({ props: { slab: { size: "9x1" } } })).toThrow("from 1 to 8 cells");
    expect(() => plansOf({ props: { fan: { mount: "ceiling", solid: true } } })).toThrow("cannot be solid");
  });
});
