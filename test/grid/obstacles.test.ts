import { expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { Obstacles } from "../../src/grid/obstacles.ts";

test("a look ahead reaches as far as a cell-by-cell scan", () => {
  const rng = streamFor("reach");
  const [width, height] = [97, 64];
  const obstacles = new Obstacles(width, height, true);
  const blocked = new Uint8Array(width * height).fill(1);
  const isFree = (x, y) => x >= 0 && y >= 0 && x < width && y < height && !blocked[y * width + x];
  for (let round = 0; round < 4000; round++) {
    const [x, y, side, left, right, limit] = [width, height, 4, 4, 4, 120].map((count) => rng.below(count));
    const [east, south] = [Math.min(width - 1, x + rng.below(50)), Math.min(height - 1, y + rng.below(40))];
    const block = round % 4 === 0;
    const [dx, dy] = [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ][side];
    const lanes = Array.from({ length: left + right + 1 }, (_, i) => i - left);
    let free = 0;
    while (
      free < limit &&
      lanes.every((lane) => isFree(x + dx * (free + 1) - dy * lane, y + dy * (free + 1) + dx * lane))
    )
      free++;
    expect(obstacles.reach(x, y, side, left, right, limit)).toBe(free);
    obstacles.mark(x, y, east, south, block);
    for (let row = y; row <= south; row++) blocked.fill(Number(block), row * width + x, row * width + east + 1);
  }
});
