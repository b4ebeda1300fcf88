// Checks that share no code with the layout or the kinds stage.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

export const FLOOR_PRESETS = ["quarters", "lab-wing", "offices", "cold-store", "plant-floor"];
export const shippedKinds = parse(
  readFileSync(new URL("../../../content/standard/kinds.yaml", import.meta.url), "utf8"),
).kinds;

/** Pairs of rooms with one cell or less between them, straight across, whose kinds forbid it. */
export function bannedNeighbours({ rooms }, kinds = shippedKinds) {
  const found = new Set();
  const covers = (room, x, y) => room.spans.some((span) => span[0] === y && span[1] <= x && x <= span[2]);
  for (const room of rooms) {
    for (const other of rooms.filter(({ kind }) => kinds[room.kind]?.notBeside?.includes(kind))) {
      for (const [y, first, last] of room.spans) {
        for (let x = first; x <= last; x++) {
          const near = [-2, -1, 1, 2].some((step) => covers(other, x + step, y) || covers(other, x, y + step));
          if (near && other !== room) found.add(`${room.id} ${other.id}`);
        }
      }
    }
  }
  return [...found];
}

/** Steps from a cell to every other over bare terrain; -1 where there is no way. */
export function stepsFrom({ width, cells, legend }, { x, y }) {
  const steps = new Int32Array(cells.length).fill(-1);
  const queue = [y * width + x];
  steps[queue[0]] = 0;
  for (const cell of queue) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (steps[next] !== -1 || !legend[cells[next]].walkable) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}
