import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { outlinesOf } from "../../src/formats/uvtt/walls.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { twoFloors } from "./two-floors.ts";

test("a floor has its picture, doors and lights", async () => {
  const files = await exportLevel(twoFloors(), "map.uvtt");
  expect(files.map(({ path }) => path)).toEqual(["map-1.uvtt", "map-2.uvtt"]);
  const [first, second] = files.map(({ bytes }) => JSON.parse(new TextDecoder().decode(bytes)));
  expect(first.resolution).toEqual({ map_origin: { x: 0, y: 0 }, map_size: { x: 12, y: 5 }, pixels_per_grid: 64 });
  expect(decode(Buffer.from(first.image, "base64"))).toMatchObject({ width: 12 * 64, height: 5 * 64 });
  expect(first.portals).toMatchObject(
    [4.5, 8.5].map((x) => ({
      bounds: [
        { x, y: 1 },
        { x, y: 2 },
      ],
      closed: true,
    })),
  );
  expect(first.lights).toMatchObject([
    { position: { x: 1.5, y: 3.5 }, range: 4, color: expect.stringMatching(/^[0-9a-f]{8}$/) },
  ]);
  expect(second).toMatchObject({ portals: [], lights: [] });
  expect(second.line_of_sight.map((line) => line.map(({ x, y }) => `${x},${y}`).join(" "))).toEqual([
    "1,1 1,2 6,2 6,1 1,1",
  ]);
});

test("walls cover each edge between rock and floor once, and never run straight through a point", () => {
  const [width, height] = [7, 6];
  const property = fc.property(fc.array(fc.boolean(), { minLength: 42, maxLength: 42 }), (rock) => {
    const expected = [];
    for (const [cell, here] of rock.entries()) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      if (x > 0 && here !== rock[cell - 1]) expected.push(`${x},${y + 0.5}`);
      if (y > 0 && here !== rock[cell - width]) expected.push(`${x + 0.5},${y}`);
    }
    const found = [];
    for (const line of outlinesOf(
      { width, height },
      (cell) => rock[cell],
      (cell) => !rock[cell],
    )) {
      for (const [index, to] of line.slice(1).entries()) {
        const from = line[index];
        const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
        for (let step = 0.5; step < Math.abs(to.x - from.x + to.y - from.y); step++)
          found.push(`${from.x + dx * step},${from.y + dy * step}`);
        if (index > 0) expect(line[index - 1].x !== to.x && line[index - 1].y !== to.y).toBe(true);
      }
    }
    expect(found.sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 1 });
});
