import { FLIP_X, FLIP_Y, TILE_NUMBER, TRANSPOSE } from "../../src/drawing/drawing.ts";

/** A tile's Wang id as it lies, as rows of three. Worked out here, apart from the code under test. */
export function gridOf(tileset, set, tile) {
  const id = set.tiles.find((each) => each.tile === (tile & TILE_NUMBER) - tileset.firstNumber)?.wangId;
  if (!id) return undefined;
  let rows = [
    [id[7], id[0], id[1]],
    [id[6], 0, id[2]],
    [id[5], id[4], id[3]],
  ];
  if (tile & TRANSPOSE) rows = rows.map((row, y) => row.map((_, x) => rows[x][y]));
  if (tile & FLIP_X) rows = rows.map((row) => row.toReversed());
  return tile & FLIP_Y ? rows.toReversed() : rows;
}

/** Of the edges between two tiles of a set where the colour changes, how many there are and how many disagree. */
export function edgesOf({ layers, width, tilesets }, setName) {
  const tileset = tilesets.find(({ wangSets }) => wangSets.some(({ name }) => name === setName));
  const set = tileset.wangSets.find(({ name }) => name === setName);
  const found = { changing: 0, disagree: 0 };
  for (const { tiles } of layers.filter(({ name, kind }) => kind === "tiles" && !/rim$|^false/.test(name))) {
    const grids = Array.from(tiles, (tile) => (tile ? gridOf(tileset, set, tile) : undefined));
    for (const [at, one] of grids.entries()) {
      const pairs = [
        [(at + 1) % width ? grids[at + 1] : undefined, (rows, side) => rows.map((row) => row[side])],
        [grids[at + width], (rows, side) => rows[side]],
      ];
      for (const [other, sideOf] of pairs) {
        if (!one || !other) continue;
        const [a, b] = [sideOf(one, 2), sideOf(other, 0)];
        const isPlain =
          new Set([...a, ...b].filter((_, i) => set.type === "mixed" || (i % 3 === 1) === (set.type === "edge")))
            .size === 1;
        found.changing += Number(!isPlain);
        found.disagree += Number(String(a) !== String(b));
      }
    }
  }
  return found;
}
