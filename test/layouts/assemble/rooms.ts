// Small room sets that several tests and the benchmark share.
export const map = (...rows) => rows.join("\n");

export const GATE = map("##+##", "#...#", "+.@.+", "#...#", "#####");
export const PASSAGE = map("#+#", "#.#", "#.#", "#+#");
export const BEND = map("#+#", "#.+", "###");
export const FORK = map("##+##", "+...+", "#####");
export const HALL = map("##+##", "#...#", "+...+", "#...#", "##+##");
export const CELL = map("##+##", "#...#", "#...#", "#####");
export const STAIRS_DOWN = map("##+##", "#...#", "#.>.#", "#####");
export const LANDING = map("##+##", "+.<.+", "#####");

/** A set that can grow to any size and close loops. */
export const templates = {
  gate: { map: GATE, count: 1, depth: 0 },
  passage: { map: PASSAGE, weight: 3 },
  bend: { map: BEND, weight: 2 },
  fork: { map: FORK, weight: 2 },
  hall: { map: HALL, weight: 2 },
  cell: { map: CELL },
};

export const settingsWith = (assemble = {}, more = {}, rest = {}) => ({
  layout: "assemble",
  assemble,
  templates: { ...templates, ...more },
  ...rest,
});
