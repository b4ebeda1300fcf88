// A blueprint such as a pack of block structures gives: tall rooms, one-way pools, shafts and decorations.
import { UNLIMITED } from "../../../src/core/range.ts";
import { DOWN, NO_POOL, NOTHING, UP } from "../../../src/layouts/assemble/blueprint.ts";

const ANY = { min: 0, max: UNLIMITED };
const TURNS = [0, 1, 2, 3].map((turn) => ({ turn, mirror: false }));
export const [HUB, TUNNEL, CROSSING, RAMP, SHAFT, CELLAR, LIBRARY, CAP, STATUE, GIANT] = Array(10).keys();
export const [WAYS, CAPS, ORNAMENTS, BELOW] = Array(4).keys();

/** `scale` multiplies the rooms' sizes, and nothing else. */
export function blockBlueprint({ scale = 1, aligned = false, ...rest } = {}) {
  const connector = (name, side, min, pool = NO_POOL, fallback = NO_POOL) => ({
    ...{ name, side, min, size: [1, 1, 1], top: 0, pool, fallback },
    ...{ chance: 1, required: false, aligned: aligned && side >= UP },
  });
  const template = (name, unscaled, connectorsOf, rules = {}) => {
    const size = unscaled.map((each) => each * scale);
    const [x, y] = size.map((each) => each >> 1);
    const cells = [
      [x, 0],
      [size[0] - 1, y],
      [x, size[1] - 1],
      [0, y],
    ];
    const door = (side, z = 1) => connector(`door-${side}`, side, [...cells[side], z], WAYS, CAPS);
    const way = { door, entry: connector("entry", 0, [x, 0, 1]), x, y, size };
    const shape = [{ min: [0, 0, 0], size }];
    return {
      name,
      size,
      shape,
      orientations: TURNS,
      connectors: connectorsOf(way),
      count: ANY,
      depth: ANY,
      floor: ANY,
      ...rules,
    };
  };
  const socket = (x, y) => connector(`socket-${x}`, UP, [x, y, 0], ORNAMENTS);
  const ornament = (name, size) => ({
    ...template(name, size, () => [connector("base", DOWN, [0, 0, 0])]),
    ...{ size, shape: [{ min: [0, 0, 0], size }] },
  });
  const templates = [
    template("hub", [12, 12, 5], ({ door }) => [0, 1, 2, 3].map((side) => door(side))),
    template("tunnel", [5, 9, 4], ({ entry, door }) => [entry, door(2), socket(1, 1)]),
    template("crossing", [7, 7, 4], ({ entry, door }) => [entry, door(1), door(2), door(3)]),
    template("ramp", [5, 9, 8], ({ entry, door, size }) => [entry, door(2, size[2] - 3)]),
    template("shaft", [5, 5, 4], ({ entry, x, y }) => [entry, connector("hole", DOWN, [x, y, 0], BELOW)]),
    template("cellar", [7, 9, 5], ({ door, x, y, size }) => [connector("hatch", UP, [x, y, size[2] - 1]), door(1)]),
    template("library", [12, 12, 5], ({ entry }) => [entry, socket(2, 2), socket(3, 2)], {
      count: { min: 1, max: 1 },
      depth: { min: 6, max: UNLIMITED },
    }),
    { ...ornament("cap", [3, 1, 3]), connectors: [connector("entry", 0, [1, 0, 1])] },
    ornament("statue", [2, 2, 2]),
    ornament("giant", [2, 2, 99]),
  ];
  const pool = (...entries) => entries.map(([template, weight]) => ({ template, weight, connectors: [0] }));
  return {
    style: "exhaust",
    templates,
    pools: [
      pool([TUNNEL, 4], [CROSSING, 4], [RAMP, 2], [SHAFT, 1], [LIBRARY, 1]),
      pool([CAP, 1]),
      pool([STATUE, 1], [GIANT, 5], [NOTHING, 3]),
      pool([CELLAR, 1]),
    ],
    paths: [],
    starts: [{ template: HUB, weight: 1 }],
    loops: 0,
    floors: { min: 1, max: 1 },
    extent: [UNLIMITED, UNLIMITED, UNLIMITED],
    depthLimit: 6,
    ...rest,
  };
}
