import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";

async function laidOut(level) {
  const [{ bytes }] = await exportLevel(level, "level.dot");
  return JSON.parse(execFileSync("dot", ["-Tjson"], { input: bytes, encoding: "utf8", maxBuffer: 1 << 26 }));
}

test.each(["lab-wing", "keep", "crypt", "gauntlet", "valley"])("Graphviz reads every room of %s", async (preset) => {
  const { level } = generate(await loadRecipe(preset));
  const { objects, edges } = await laidOut(level);
  const rooms = level.floors.flatMap((floor) => floor.rooms.map(({ id }) => id));
  expect(objects.map(({ name }) => name)).toEqual(expect.arrayContaining(rooms));
  expect(edges.length).toBeGreaterThanOrEqual(Math.max(1, rooms.length - 1));
});

test("a room's name is shown as it was typed", async () => {
  const { level } = generate(await loadRecipe("lab-wing"));
  const [room] = level.floors[0].rooms;
  room.name = String.raw`The "Café" ]; <b>&amp; \N C:\new\ `.trim();
  const { objects } = await laidOut(level);
  const texts = objects.find(({ name }) => name === room.id)._ldraw_.map(({ text }) => text);
  expect(texts).toContain(room.name);
});
