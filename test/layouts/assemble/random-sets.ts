import { streamFor } from "../../../src/core/random.ts";

function randomMap(rng, { doors, spawn = false, stairs = "" }) {
  const [width, height] = [rng.between(5, 9), rng.between(5, 8)];
  const isRim = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const grid = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isRim(x, y) ? "#" : ".")),
  );
  // A bite out of the south-east corner makes an L.
  const bite = width > 6 && height > 6 && rng.chance(0.6) ? 2 : 0;
  for (let y = height - bite - 1; bite && y < height; y++)
    for (let x = width - bite - 1; x < width; x++) grid[y][x] = x >= width - bite && y >= height - bite ? " " : "#";
  for (const side of rng.shuffle([0, 1, 2, 3]).slice(0, doors)) {
    const span = rng.chance(0.15) ? 2 : 1;
    const length = (side & 1 ? height : width) - (side === 1 || side === 2 ? bite : 0);
    const first = rng.between(1, length - 1 - span);
    for (let at = first; at < first + span; at++) {
      if (side & 1) grid[at][side === 1 ? width - 1 : 0] = "+";
      else grid[side === 2 ? height - 1 : 0][at] = "+";
    }
  }
  if (spawn) grid[1][1] = "@";
  if (stairs) grid[2][2] = stairs;
  return grid.map((row) => row.join("").trimEnd()).join("\n");
}

/** Settings with rooms of random shapes and a random share of every rule. Some cannot be met. */
export function randomSettings(seed) {
  const rng = streamFor(String(seed), "room set");
  const names = Array.from({ length: rng.between(4, 9) }, (_, i) => `r${i}`);
  const sometimes = (odds, make) => (rng.chance(odds) ? make() : undefined);
  const allow = () => Object.fromEntries(names.filter(() => rng.chance(0.7)).map((name) => [name, rng.between(1, 4)]));
  const deny = () => [rng.pick(names)];
  const templates = {};
  for (const [index, name] of names.entries()) {
    const doors = index < 3 ? rng.between(3, 4) : rng.between(1, 4);
    const rules = () => ({
      allow: sometimes(0.3, allow),
      deny: sometimes(0.15, deny),
      tag: sometimes(0.15, () => "red"),
    });
    templates[name] = {
      map: randomMap(rng, { doors, spawn: index === 0 || rng.chance(0.2) }),
      weight: rng.between(1, 5),
      connectors: doors === 4 ? { north: rules(), west: { ...rules(), required: rng.chance(0.15) } } : undefined,
      turn: sometimes(0.1, () => false),
      ...(index >= 3 && {
        count: sometimes(0.6, () => rng.pick([1, 2, "1+", "<=3", "2-4", 0])),
        depth: sometimes(0.5, () => rng.pick(["3+", "6+", "2-4", "4 to 7", "<=5", 3])),
        allow: sometimes(0.2, allow),
        deny: sometimes(0.2, deny),
        enabled: sometimes(0.05, () => false),
      }),
    };
  }
  const floors = sometimes(0.3, () => rng.pick([2, 3, "1-3"]));
  if (floors) {
    templates.down = { map: randomMap(rng, { doors: 2, stairs: ">" }) };
    templates.up = { map: randomMap(rng, { doors: 3, stairs: "<" }) };
    templates.deep = { map: randomMap(rng, { doors: 2 }), count: 1, floor: 2 };
  }
  const least = rng.between(18, 35);
  const assemble = {
    style: rng.chance(0.3) ? "branching" : "sprawl",
    rooms: `${least}-${least + rng.below(10)}`,
    loops: rng.pick([0, 0, 1, 2, 3]),
    mirror: rng.chance(0.5),
    chance: rng.pick([0.2, 0.5, 1]),
    floors,
  };
  return JSON.parse(JSON.stringify({ layout: "assemble", assemble, templates }));
}

/** Undefined when the lint refuses the settings. */
export function recipeIfSound(defineRecipe, settings) {
  try {
    return defineRecipe(settings);
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return undefined;
  }
}
