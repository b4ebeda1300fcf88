// Names the parts of a starting map that would be lost under other parts.
import type { Planning } from "../../content/planning.ts";
import { gapBetween } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { append } from "../../core/lists.ts";
import type { RecipePath } from "../../core/report.ts";
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { flood } from "../../grid/flood.ts";
import { COLUMN, DOOR, VOID, WALL } from "../../level/cells.ts";
import { describeGate, isSameGate } from "../../level/gate-kinds.ts";
import type { Gate } from "../../level/level.ts";
import { DigGrid } from "./dig-grid.ts";
import type { AreaPlan, DigPlan, DrawnRoomPlan } from "./plan.ts";
import { layStartingMap } from "./starting-map.ts";

type Fixed = AreaPlan | DrawnRoomPlan;

/** For a plan in which nothing was refused, so that its lists match the recipe's and lie on the map. */
export function checkOverlaps(plan: DigPlan, planning: Planning): void {
  const settingOf = (fixed: Fixed): RecipePath =>
    "prefab" in fixed
      ? ["dig", "drawnRooms", plan.drawnRooms.indexOf(fixed)]
      : ["dig", "areas", plan.areas.indexOf(fixed)];
  const nameOf = (fixed: Fixed) => {
    const [, list, index] = settingOf(fixed);
    return `${list}[${index}]${fixed.note === undefined ? "" : ` ("${fixed.note}")`}`;
  };
  const doubt = (setting: RecipePath, message: string) => planning.doubt(setting, "overlap", `${message}.`);

  const topByCell = new Map<number, DrawnRoomPlan>();
  for (const room of plan.drawnRooms) {
    const named = new Set<DrawnRoomPlan>();
    eachCellOf(room, (x, y) => {
      if (typeAt(room, x, y) === VOID) return;
      const below = topByCell.get(y * plan.width + x);
      topByCell.set(y * plan.width + x, room);
      if (!below || named.has(below) || mayShare(below, typeAt(below, x, y), typeAt(room, x, y))) return;
      named.add(below);
      const message = `${nameOf(room)} is laid over ${nameOf(below)} at x ${x}, y ${y}`;
      planning.refuse([...settingOf(room), "at"], `${message}; move one, since rooms share only walls and doors`);
    });
  }

  for (const [one, other] of rivalGatesIn(plan, topByCell)) {
    const [first, second] = [one, other].map(({ room, gate }) => `${nameOf(room)} (${describeGate(gate)})`);
    const message = `${first} and ${second} give different gates to the door that they share at x ${other.x}, y ${other.y}`;
    planning.refuse([...settingOf(other.room), "at"], `${message}; leave one a plain door, or move the rooms apart`);
  }

  for (const [index, opening] of plan.openings.entries()) {
    const cut = new Set<DrawnRoomPlan | undefined>();
    eachCellOf(opening, (x, y) => cut.add(topByCell.get(y * plan.width + x)));
    for (const room of [...cut].filter((each) => each !== undefined)) {
      const [setting, message] = [["dig", "openings", index], `openings[${index}] is cut through ${nameOf(room)}`];
      if (room.prefab.asset === undefined) doubt(setting, `The gap of ${message}`);
      else planning.refuse(setting, `${message}, whose art would not show the gap; move the room`);
    }
  }

  if (plan.drawnRooms.length === 0 && plan.areas.every(({ note }) => note === undefined)) return;
  // Which floors run together is known only once all of them are painted.
  const all = [...plan.areas, ...plan.drawnRooms];
  layStartingMap(new DigGrid({ ...plan, builders: [] }, { seed: "" }), (fixed, keeper) => {
    const cover = all.slice(all.indexOf(fixed) + 1).findLast((other) => gapBetween(fixed, other) < 0);
    const what = "marker" in fixed && fixed.marker ? fixed.marker.type : "note";
    const covered = cover ? `${nameOf(cover)} is laid over it` : "it has no floor";
    const cause = keeper ? `its floor runs into that of ${nameOf(keeper)}, and the two are one room` : covered;
    if (what === "note" || (cover && "prefab" in cover))
      doubt(settingOf(fixed), `The ${what} of ${nameOf(fixed)} is left out: ${cause}`);
  });
}

interface GatedCell extends Point {
  room: DrawnRoomPlan;
  gate: Gate;
}

/** Door cells that touch are one door, whichever rooms drew them. This gives one pair for each door in dispute. */
function rivalGatesIn(plan: DigPlan, topByCell: Map<number, DrawnRoomPlan>): [GatedCell, GatedCell][] {
  const gatedByCell = new Map<number, GatedCell[]>();
  for (const room of plan.drawnRooms) {
    for (const { cell, gate } of gateCellsOf(room.prefab)) {
      const [x, y] = [room.x + (cell % room.width), room.y + Math.floor(cell / room.width)];
      append(gatedByCell, y * plan.width + x, { room, gate, x, y });
    }
  }
  if (gatedByCell.size === 0) return [];
  const seen = new Uint8Array(plan.width * plan.height);
  const isDoor = (cell: number) => {
    const room = topByCell.get(cell);
    return gatedByCell.has(cell) || (!!room && typeAt(room, cell % plan.width, Math.floor(cell / plan.width)) === DOOR);
  };
  return [...gatedByCell.keys()].flatMap((first): [GatedCell, GatedCell][] => {
    const gated = flood(plan, [first], isDoor, { seen }).flatMap((cell) => gatedByCell.get(cell) ?? []);
    for (const one of gated) {
      const other = gated.find(({ room, gate }) => room !== one.room && !isSameGate(gate, one.gate));
      if (other) return [[one, other]];
    }
    return [];
  });
}

/** A door may also be cut in an earlier room's wall, unless art would go on showing that wall. */
function mayShare({ prefab }: DrawnRoomPlan, below: number, above: number): boolean {
  if (below === above) return below === WALL || below === COLUMN || below === DOOR;
  return below === WALL && above === DOOR && prefab.asset === undefined;
}

const typeAt = (room: DrawnRoomPlan, x: number, y: number) =>
  room.prefab.cells[(y - room.y) * room.width + x - room.x]!;

function eachCellOf({ x, y, width, height }: Box, visit: (x: number, y: number) => void): void {
  for (let row = y; row < y + height; row++) for (let column = x; column < x + width; column++) visit(column, row);
}
