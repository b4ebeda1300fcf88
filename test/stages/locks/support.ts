import { emptyReport } from "../../../src/core/report.ts";
import { Distances } from "../../../src/grid/distances.ts";
import { Regions } from "../../../src/grid/regions.ts";
import { DOOR, FLOOR } from "../../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../../src/level/level.ts";
import { spansOfBox } from "../../../src/level/spans.ts";
import { walkableCells } from "../../../src/level/standing-room.ts";
import placeGoal from "../../../src/stages/goal/stage.ts";
import { COUNTED } from "../../../src/stages/locks/plan.ts";
import placeLocks from "../../../src/stages/locks/stage.ts";
import { draftOf } from "../../support/passes.ts";

/** A plan for the stage, from settings whose counts are plain numbers. */
function planOf(settings) {
  const counts = Object.fromEntries(
    COUNTED.map((word) => [word, { min: settings[word] ?? 0, max: settings[word] ?? 0 }]),
  );
  return { order: "open", bodyShare: 0.5, kinds: [], items: [], collect: [], named: [], ...settings, counts };
}

export function lock(
  level,
  { count, ...settings },
  { seed = "1", match = undefined, guardsByFloor = [], trace = undefined } = {},
) {
  const job = { seed, report: emptyReport(), trace };
  placeGoal(draftOf(level, guardsByFloor, trace), { implied: !match, match }, job);
  placeLocks(draftOf(level, guardsByFloor, trace), planOf({ count, ...settings }), job);
  return job.report;
}

/** A grid of rooms, joined into a tree and then into loops, by doors or by plain gaps; floors joined by stairs. */
export function warren(rng, floorCount, columns, rows) {
  const level = createLevel([]);
  const somewhere = (floor, x) => ({ floor, x: 1 + 4 * rng.below(columns) + x, y: 2 + 4 * rng.below(rows) });
  for (let index = 0; index < floorCount; index++) {
    const floor = createFloor({ width: 4 * columns + 1, height: 4 * rows + 1 });
    const join = (x, y) => {
      const isDoor = rng.chance(0.85);
      floor.cells[y * floor.width + x] = isDoor ? DOOR : FLOOR;
      if (isDoor) floor.doors.push({ id: `door-${index}-${x}-${y}`, cells: [[x, y]], key: null });
    };
    for (let i = 0; i < columns * rows; i++) {
      const [x, y] = [1 + 4 * (i % columns), 1 + 4 * Math.floor(i / columns)];
      floor.rooms.push(createRoom(`room-${index}-${i}`, spansOfBox({ x, y, width: 3, height: 3 })));
      for (let row = y; row < y + 3; row++) floor.cells.fill(FLOOR, row * floor.width + x, row * floor.width + x + 3);
      const [west, both] = [y === 1 || (x > 1 && rng.chance(0.5)), rng.chance(0.3)];
      if (x > 1 && (west || both)) join(x - 1, y + 1);
      if (y > 1 && (!west || both)) join(x + 1, y - 1);
    }
    level.floors.push(floor);
    for (let n = index && rng.pick([1, 1, 2]); n > 0; n--)
      level.links.push({ from: somewhere(index - 1, 0), to: somewhere(index, 2) });
  }
  level.start = { ...somewhere(0, 1), facing: "east" };
  return level;
}

export const EVERY_GATE = {
  count: 2,
  share: "0.3-0.7",
  smallKeys: 3,
  items: ["bomb"],
  levers: 1,
  switches: 1,
  shortcuts: "1-2",
  oneWays: 1,
  secrets: 2,
};

function without(floor, doors) {
  const open = walkableCells(floor);
  for (const { cells } of doors) for (const [x, y] of cells) open.remove(x, y);
  return open;
}

/** Of the first floor, the share that cannot be walked to from the start with every lock shut. */
export function lockedShare({ floors: [floor], start }) {
  const open = without(
    floor,
    floor.doors.filter(({ key, opensFrom, oneWay, openWhen }) => key || opensFrom || oneWay || openWhen === "on"),
  );
  const regions = new Regions(open);
  return 1 - regions.areas()[regions.at(start.x, start.y)] / walkableCells(floor).count();
}

/** The walk from one side of a shortcut on the first floor to the other, with only that door shut. */
export function stepsRound({ floors: [floor] }, door) {
  const [x, y] = door.cells[door.cells.length >> 1];
  const [dx, dy] = /east|west/.test(door.opensFrom) ? [1, 0] : [0, 1];
  return new Distances(without(floor, [door]), [{ x: x - dx, y: y - dy }]).at(x + dx, y + dy);
}
