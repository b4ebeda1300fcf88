import { expect, test } from "vitest";
import { emptyReport } from "../../../src/core/report.ts";
import { DOOR } from "../../../src/level/cells.ts";
import { rowsOf } from "../../../src/level/file.ts";
import { createFloor, createLevel, createRoom } from "../../../src/level/level.ts";
import { spansOfCells } from "../../../src/level/spans.ts";
import { KEEP_TERRAIN } from "../../../src/pipeline/guards.ts";
import { generate } from "../../../src/recipe/generate.ts";
import connect from "../../../src/stages/connect/stage.ts";
import { draftOf } from "../../support/passes.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { piecesOf } from "./support.ts";

/** `r` is the floor of a room, and `X` a guarded wall. */
function repair(rows) {
  const symbols = [...rows.join("")];
  const width = rows[0].length;
  const cells = Uint8Array.from(symbols, (symbol) => "#.+".indexOf({ r: ".", X: "#" }[symbol] ?? symbol));
  const floor = createFloor({ width, height: rows.length }, undefined, cells);
  const roomCells = [...symbols.keys()].filter((cell) => symbols[cell] === "r");
  if (roomCells.length) floor.rooms.push(createRoom("vault", spansOfCells(roomCells, width)));
  for (const [cell, type] of cells.entries())
    if (type === DOOR)
      floor.doors.push({ id: `d${cell}`, cells: [[cell % width, Math.floor(cell / width)]], key: null });
  const guards = Uint8Array.from(symbols, (symbol) => (symbol === "X" ? KEEP_TERRAIN : 0));
  const report = emptyReport();
  const plan = { attempts: 1, coverage: 0, repair: { fill: 2 } };
  connect(draftOf(createLevel([floor]), [guards]), plan, { seed: "1", report });
  return { rows: rowsOf(floor), doors: floor.doors.map((door) => door.cells[0]), findings: report.findings };
}

test("a vast map that is far too sparse is refused without a search for its rooms", async () => {
  const yaml = "extends: labyrinth\nsize: 800x800\nconnect: { attempts: 1 }\ncoverage: 0.95";
  const { report, partial } = generate(await recipeFrom(yaml));
  expect(report.findings).toMatchObject([{ severity: "error", rule: "coverage" }]);
  expect(partial.floors[0].rooms).toEqual([]);
});

test("the shortest link goes round guarded walls and enters a room by a door", () => {
  const { rows, doors } = repair(["##########", "#...#X#rr#", "#...###rr#", "#...#X####", "##########"]);
  expect(rows).toEqual(["##########", "#...###..#", "#.....+..#", "#...######", "##########"]);
  expect(doors).toEqual([[6, 2]]);
});

test("tiny pockets are filled, and doors that lead nowhere are removed", () => {
  const { rows, doors } = repair(["###########", "#...+rr+#.#", "#...#rr##.#", "###########"]);
  expect(rows).toEqual(["###########", "#...+..####", "#...#..####", "###########"]);
  expect(doors).toEqual([[4, 1]]);
});

test("a part that no tunnel reaches is named", () => {
  const { findings } = repair(["########", "#...Xrr#", "#...Xrr#", "########"]);
  expect(findings).toMatchObject([{ severity: "error", rule: "sealed", subject: "vault", at: { x: 5, y: 1 } }]);
});

test("a sealed room is refused after every attempt, unless it is decorative", async () => {
  const yaml = (decorative) => `layout: dig
size: 40x30
dig:
  background: open
  drawnRooms: [{ at: [20, 15], map: "####\\n#..#\\n####", note: crypt, decorative: ${decorative} }]`;
  const { level, report } = generate(await recipeFrom(yaml(false)));
  expect(level).toBeUndefined();
  expect(report.findings.map(({ message }) => message).join()).toMatch(/crypt.*is sealed.*layout 40/);
  expect(generate(await recipeFrom(yaml(true))).ok).toBe(true);
});

test("separate tunnel systems are joined, and sparse layouts are tried again", async () => {
  const builders = [15, 50, 85].map((x) => `{ type: tunneler, at: [${x}%, 50%], facing: north, maxAge: 5 }`);
  const yaml = `layout: dig\nsize: 120x40\ndig: { builders: [${builders}] }\n`;
  const dense = await recipeFrom(`${yaml}coverage: 0.3`);
  let retried = 0;
  for (const seed of seeds(30)) {
    const { level, report } = generate(dense, { seed });
    const { cells, legend } = level.floors[0];
    expect(piecesOf(level.floors[0])).toBe(1);
    expect(cells.filter((cell) => legend[cell].walkable).length).toBeGreaterThanOrEqual(0.3 * cells.length);
    retried += report.findings.filter(({ rule }) => rule === "attempts").length;
  }
  expect(retried).toBeGreaterThan(0);
  const { report } = generate(await recipeFrom(`${yaml}coverage: 0.95`));
  expect(report.findings[0]).toMatchObject({ severity: "error", rule: "coverage" });
});
