import { expect, it } from "vitest";
import { standard } from "../../../src/content/generated/standard.ts";
import { streamFor } from "../../../src/core/random.ts";
import { KEEP_CLEAR } from "../../../src/pipeline/guards.ts";
import { prove } from "../../../src/play/prove.ts";
import { PLACEMENTS, STEP_FACINGS } from "../../../src/stages/furnish/plan.ts";
import { seeds } from "../../support/recipes.ts";
import { box, cellsOf, draftOf, drawn, dress, plansOf } from "./support.ts";

const KINDS = Object.keys(standard.kinds);
const everyKind = { mix: Object.fromEntries(KINDS.map((kind) => [kind, 1])) };

/** A random walk from a door, which leaves pillars and pinches. Its east part is corridor, with no door between. */
function warren(rng) {
  const [width, height] = [rng.between(4, 18), rng.between(4, 14)];
  const rows = Array.from({ length: height }, () => Array(width).fill("#"));
  rows[0][1] = "+";
  for (let steps = rng.between(1, 6 * width * height), x = 1, y = 1; steps > 0; steps--) {
    rows[y][x] = x < 12 ? "." : ",";
    if (rng.chance(0.5)) x = Math.min(width - 1, Math.max(0, x + rng.pick([-1, 1])));
    else y = Math.min(height - 1, Math.max(1, y + rng.pick([-1, 1])));
  }
  return rows.map((row) => row.join(""));
}

function expectOutOfTheWay(rows, draft) {
  const { things } = draft.level.floors[0];
  const picture = drawn(rows, things).join("\n");
  expect(prove(draft.level), picture).toEqual([]);
  const places = things.flatMap((thing) => cellsOf(thing).map(([x, y]) => ({ x, y, thing })));
  expect(new Set(places.map(({ x, y, thing }) => `${x},${y},${thing.mount}`)).size, picture).toBe(places.length);
  expect(new Set(things.map(({ id }) => id)).size).toBe(things.length);
  const misplaced = places.filter(({ x, y, thing }) => {
    const [dx, dy] = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] }[thing.facing];
    const byDoor = [rows[y - 1]?.[x], rows[y + 1]?.[x], rows[y][x - 1], rows[y][x + 1]].includes("+");
    const hangsOnNothing = thing.mount === "wall" && rows[y + dy]?.[x + dx] !== "#";
    return byDoor || hangsOnNothing || rows[y][x] !== (thing.room ? "." : ",");
  });
  expect(misplaced, picture).toEqual([]);
}

it("holds for every standard kind in rooms of any shape", () => {
  const plans = plansOf({ ...everyKind, furnish: {}, populate: { safe: 0 } });
  for (const seed of seeds(1500)) {
    const rng = streamFor(String(seed), "shape");
    const rows = warren(rng);
    const draft = draftOf(rows, rng.pick(KINDS));
    dress(draft, plans, seed);
    expectOutOfTheWay(rows, draft);
  }
});

it("holds for random rules that try to fill the room", () => {
  const props = {
    slab: { size: "3x2", holds: true },
    safe: { mount: "wall", holds: true },
    cot: { holds: true, solid: false },
    hammock: { size: "2x1", mount: "ceiling", holds: true },
  };
  const names = ["slab", "cot", "hammock", "crate", "crate", "pipe", "shelf", "bunk", "bones"];
  for (const seed of seeds(60)) {
    const rng = streamFor(String(seed), "rule");
    const mine = [{ prop: "crate" }, { prop: "safe", count: 3 }];
    for (let steps = 6; steps > 0; steps--) {
      const at = rng.pick(PLACEMENTS);
      const of = ["around", "beside", "before"].includes(at) ? "crate" : undefined;
      const lattice = { margin: rng.below(3), gap: rng.below(3), aisle: rng.below(3), spacing: rng.below(2) };
      const prop = [rng.pick(names), rng.pick(names)];
      const facing = rng.pick(STEP_FACINGS);
      mine.push({ prop, at, of, facing, count: rng.below(40), symmetric: rng.chance(0.3), ...lattice });
    }
    const furnish = { plain: "mine", corridors: "mine", cover: 1 };
    const tables = { chest: { density: 30, corridors: 1 } };
    const plans = plansOf({ props, furniture: { mine }, furnish, populate: {}, tables });
    for (const shape of seeds(25)) {
      const rows = shape % 5 ? warren(rng) : box(rng.between(1, 12), rng.between(1, 12));
      const draft = draftOf(rows);
      dress(draft, plans, shape);
      expectOutOfTheWay(rows, draft);
    }
  }
});

it("leaves keys, the goal, links and drawn cells clear", () => {
  const furniture = { mine: ["bones", "cobweb"].map((prop) => ({ prop, count: 99 })) };
  const plans = plansOf({ furniture, furnish: { plain: "mine", cover: 1 }, populate: {} });
  const rows = box(7, 5);
  const draft = draftOf(rows);
  const { level } = draft;
  level.goal = { floor: 0, x: 1, y: 1 };
  level.links.push({ from: { floor: 0, x: 7, y: 1 }, to: { floor: 0, x: 7, y: 5 } });
  const key = { id: "key-1", type: "key", variant: "key", x: 4, y: 2, width: 1, height: 1, mount: "floor" };
  level.floors[0].things.push({ ...key, facing: "south", solid: false, room: "room-1", contents: ["key-1"] });
  draft.guardsByFloor[0] = new Uint8Array(9 * 7).fill(KEEP_CLEAR, 9 * 4 + 1, 9 * 4 + 3);
  expect(drawn(rows, dress(draft, plans).things).slice(1, -1)).toEqual([
    "#..ccc..#",
    "#.cckcc.#",
    "#ccccccc#",
    "#..cccc.#",
    "#ccc.c..#",
  ]);
});

it("gives every kind the props that it is known by, in small, long and large rooms", () => {
  const SIGNS = {
    machine: ["machine", "control_panel", "workbench"],
    sump: ["grate", "basin", "pump"],
    cave: ["stalagmite", "pool"],
    burrow: ["nest", "bones"],
    collapse: ["rubble", "fallen_beam"],
    shrine: ["altar", "pew"],
    freezer: ["freezer_rack", "carcass"],
    pipe_gallery: ["pipe", "valve"],
    office: ["desk"],
    kitchen: ["stove", "sink"],
    bathroom: ["toilet", "washbasin"],
    cutting_room: ["butcher_block"],
    bunk_room: ["bunk"],
    lab: ["lab_bench", "specimen_tank"],
    store: ["shelf", "crate"],
    lift_hall: ["call_panel"],
    entrance: ["reception_desk"],
    canteen: ["dining_table"],
    workshop: ["workbench", "anvil"],
    library: ["bookcase"],
    armoury: ["weapon_rack", "armour_stand"],
    tomb: ["sarcophagus"],
    cell: ["cot", "shackles"],
    hall: ["pillar", "statue"],
  };
  expect(Object.keys(SIGNS).sort()).toEqual(KINDS.toSorted());
  const plans = plansOf({ ...everyKind, furnish: {} });
  const lacking = new Set();
  for (const [kind, signs] of Object.entries(SIGNS)) {
    for (const size of ["5x5", "4x12", "12x4", "8x7", "25x20"]) {
      for (const [seed, side] of ["north", "east", "south", "west"].entries()) {
        const { things } = dress(draftOf(box(...size.split("x").map(Number), side), kind), plans, seed);
        for (const sign of signs)
          if (!things.some(({ variant }) => variant.endsWith(sign))) lacking.add(`${size} ${kind}: ${sign}`);
      }
    }
  }
  expect([...lacking]).toEqual([]);
});

it("has a sprite and sound fallbacks for every standard prop", async () => {
  const { art } = await import("../../../src/content/generated/art.ts");
  for (const [name, { size = "1x1", fallbacks }] of Object.entries(standard.props)) {
    expect(art.things[name] && (art.things[name].size ?? "1x1"), name).toBe(size);
    expect(fallbacks.filter((other) => other === name || !Object.hasOwn(standard.props, other))).toEqual([]);
  }
});
