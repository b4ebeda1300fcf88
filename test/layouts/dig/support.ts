import { openRecipe } from "../../../src/project/load/load.ts";
import { memoryFiles } from "../../support/recipes.ts";

/** A small design with every kind of record. */
export const DESIGN = `XX A yard with a strongroom, and rock to its east
D 50 90 CLOSED 9 14 WE NE XX
R 1 1 48 35 OPEN
R 20 12 26 20 NJ_G_CLOSED
R 21 13 25 19 IR_OPEN
R 23 20 23 20 V_DOOR
R 22 14 22 15 TREAS2
R 5 5 5 5 MOB3
R 40 8 40 8 COLUMN
BC 0 60 40 0 0 0 0 0 0 0 0
BT 0 40 60 0 0 0 0 0 0 0 0
BR 0 0 40 60 0 0 0 0 0 0 0
S 5 4 4 0
C 5 3 3 1 0
AC 12 00
AT 11 0
ZU 15 -1
ZD 35 -1
J 5 -1
F 10 35 100
GS 100 0 0 60 40 0 0 0 100
GB 80 20 0 0 0 100
T 10 30 60 140 6 2 1 25 6 1
K 0 25 25 99
M 12 25 85 2 1 1 0.55 3
N 2 -1 0 0 77 0
PR 10 25 10 45 35
PT 6 2 0 10 0 10 25 50
PU 70 60 25 15 35 3
WS 20 12 NO XX 0 14 0 3 0 2 5 25 5 45 25
WP1 38 20 EA EA 2 12 0 3 2 2 5 25 5 45 25
WP2 38 20 WE SW 2 12 0 3 2 2 5 25 5 45 25
U 25 35 EA EA 0 12 0 5 1 45 75 25 95 85 90
E1 2 1 4 2 -1
E2 3 -1
H1 3 1 10 0 5 0 1 -1
H2 40 0 6 -1
I1 1 0 2 -1
I2 1 1 2 2 -1
`;

export const openDesign = (text, options = {}) => openRecipe("design", memoryFiles({ design: text }), options);

/** Counts the groups of walkable cells with a plain flood, apart from the product's own. */
export function piecesOf({ width, cells, legend }) {
  const left = new Set([...cells.keys()].filter((cell) => legend[cells[cell]].walkable));
  let pieces = 0;
  for (const first of left) {
    pieces++;
    const queue = [first];
    left.delete(first);
    for (const cell of queue) {
      const sideways = [cell % width > 0 && cell - 1, (cell + 1) % width > 0 && cell + 1];
      for (const next of [...sideways, cell - width, cell + width]) if (left.delete(next)) queue.push(next);
    }
  }
  return pieces;
}

export const nameAt = ({ width, cells, legend }, x, y) => legend[cells[y * width + x]].name;

export const cellsOf = ({ spans }) =>
  spans.flatMap(([y, first, last]) => Array.from({ length: last - first + 1 }, (_, i) => [first + i, y]));
