import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COLUMN, COMMON_LEGEND, DOOR, FLOOR } from "../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../src/level/level.ts";
import { spansOfBox, spansOfCells } from "../../src/level/spans.ts";
import { bakeLight, buildBlockMesh, buildMesh, groundAt, placePoint } from "../../src/mesh/index.ts";
import { seeds } from "../support/recipes.ts";
import { levelsOf, openEdges, RECIPES, volumeOf } from "./support.ts";

/** Two rooms of 3x3 with a door between them. */
function twoRooms(west = {}, east = {}) {
  const floor = createFloor({ width: 9, height: 5 });
  for (const [index, settings] of [west, east].entries()) {
    const spans = spansOfBox({ x: 1 + index * 4, y: 1, width: 3, height: 3 });
    for (const [y, first, last] of spans) floor.cells.fill(FLOOR, y * 9 + first, y * 9 + last + 1);
    floor.rooms.push({ ...createRoom(`room-${index}`, spans), ...settings });
  }
  floor.cells[2 * 9 + 4] = DOOR;
  floor.doors.push({ id: "door-1", cells: [[4, 2]], key: null });
  return createLevel([floor]);
}

describe("the shell has no cracks", () => {
  test.each(Object.entries(RECIPES))("on a %s level", async (_, yaml) => {
    for (const level of await levelsOf(yaml, seeds(1))) {
      for (const floor of level.floors.keys()) {
        const { shell } = buildMesh(level, floor);
        expect(openEdges(shell)).toEqual([]);
        expect(volumeOf(shell)).toBeLessThan(0);
      }
    }
  });

  test("on any cells, with any rooms, steps and doors", () => {
    const legend = [...COMMON_LEGEND, { symbol: "~", name: "water", walkable: false }];
    const cell = fc.record({ type: fc.constantFrom(0, 1, 1, 1, 2, 3, 4, 5, 6), room: fc.nat(3) });
    const room = fc.record({
      step: fc.constantFrom(-1, 0, 1),
      rough: fc.boolean(),
      kind: fc.constantFrom(null, "burrow", "hall", "constructor"),
    });
    const floors = fc.tuple(fc.array(cell, { minLength: 30, maxLength: 30 }), fc.tuple(room, room, room));
    fc.assert(
      fc.property(floors, ([cells, rooms]) => {
        const floor = createFloor(
          { width: 6, height: 5 },
          legend,
          Uint8Array.from(cells, ({ type }) => type),
        );
        const where = (passes) => [...cells.keys()].filter((at) => passes(cells[at]));
        floor.rooms = rooms.map((settings, index) => ({
          ...createRoom(
            `room-${index}`,
            spansOfCells(
              where(({ type, room }) => type === FLOOR && room === index),
              6,
            ),
          ),
          ...settings,
        }));
        floor.doors = where(({ type }) => type === DOOR).map((at) => ({
          id: `door-${at}`,
          cells: [[at % 6, Math.floor(at / 6)]],
          key: null,
        }));
        const { shell } = buildMesh(createLevel([floor]));
        expect(shell.positions.every(Number.isFinite)).toBe(true);
        expect(openEdges(shell)).toEqual([]);
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  test("on any blocks, whose volume it holds", () => {
    const palette = [
      "minecraft:structure_void",
      "minecraft:air",
      "minecraft:stone",
      "minecraft:oak_planks",
      "minecraft:torch",
    ];
    fc.assert(
      fc.property(fc.array(fc.nat(4), { minLength: 60, maxLength: 60 }), (cells) => {
        const { shell, dressing } = buildBlockMesh({ size: [5, 3, 4], palette, cells: Uint16Array.from(cells) });
        expect(openEdges(shell)).toEqual([]);
        expect(volumeOf(shell)).toBeCloseTo(cells.filter((state) => state === 2 || state === 3).length, 3);
        expect(dressing).toHaveLength(cells.filter((state) => state === 4).length);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("faces are merged: a bare room is twelve triangles, whatever its size", () => {
  const floor = createFloor({ width: 40, height: 30 }, COMMON_LEGEND, new Uint8Array(1200).fill(FLOOR));
  floor.rooms.push(createRoom("room-1", spansOfBox({ x: 0, y: 0, width: 40, height: 30 })));
  const { shell } = buildMesh(createLevel([floor]));
  expect(shell.indices).toHaveLength(36);
  expect(volumeOf(shell)).toBeCloseTo(-3600);
});

test("even steps lead through a door from a sunk room to a raised one, and its leaf swings clear of them", () => {
  const mesh = buildMesh(twoRooms({ step: -1 }, { step: 1 }));
  const heights = [3.75, 4.25, 4.75, 5.25].map((x) => Number(groundAt(mesh, x, 2.5).toFixed(2)));
  expect(heights).toEqual([-0.45, -0.15, 0.15, 0.45]);
  const [leaf] = mesh.doors[0].leaves;
  expect(placePoint(leaf, [1, 0, 0])[0]).toBeCloseTo(4.5);
  expect(placePoint({ ...leaf, yaw: leaf.yaw + leaf.swing }, [1, 0, 0])[0]).toBeLessThan(4);
});

test("only a rough room has slanted faces", () => {
  const { shell } = buildMesh(twoRooms({ rough: true }));
  const isSlanted = ({ firstVertex, vertexCount }) =>
    !shell.normals.subarray(firstVertex * 3, (firstVertex + vertexCount) * 3).every(Number.isInteger);
  expect(new Set(shell.parts.filter(isSlanted).map(({ zone }) => zone))).toEqual(new Set([0]));
});

test("a lamp lights its own room but not the next, which can still be read", () => {
  const level = twoRooms({ light: 0 }, { light: 0 });
  level.floors[0].things.push({
    id: "lamp",
    type: "lamp",
    x: 3,
    y: 1,
    width: 1,
    height: 1,
    facing: "south",
    mount: "wall",
    light: 9,
  });
  const { colours, size } = bakeLight(buildMesh(level), { x: 0, y: 0, width: 9, height: 5 });
  const greenAt = (x, z) => colours[((4 * size[1] + z * 2) * size[0] + x * 2) * 4 + 1];
  expect(greenAt(2.5, 1.5)).toBeGreaterThan(greenAt(5.5, 1) * 1.4);
  expect(greenAt(5.5, 1)).toBe(greenAt(6.5, 1));
  expect(greenAt(5.5, 1)).toBeGreaterThan(64);
});

test("a drawing's lamps show: on the face of a wall, and in place of a column", () => {
  const level = twoRooms();
  const [floor] = level.floors;
  const lamp = { type: "lamp", width: 1, height: 1, facing: "north", light: 4, drawn: true };
  floor.cells[2 * 9 + 2] = floor.cells[2 * 9 + 6] = COLUMN;
  floor.things.push({ ...lamp, id: "a", x: 2, y: 0, mount: "wall" }, { ...lamp, id: "b", x: 2, y: 2, mount: "floor" });
  const { things, dressing } = buildMesh(level);
  expect(things).toMatchObject([{ model: "lamp", at: [2.5, 0, 1.5], yaw: 0 }, { model: "candelabra" }]);
  expect(dressing).toMatchObject([{ model: "column", at: [6.5, 0, 2.5] }]);
});
