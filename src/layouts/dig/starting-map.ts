// What the designer put on the map before any builder starts.

import type { Box, Point } from "../../core/geometry.ts";
import type { DrawnThing } from "../../drawing/drawn-things.ts";
import { listPrefab, placeDrawnThing } from "../../drawing/stamp-prefab.ts";
import { flood } from "../../grid/flood.ts";
import { DOOR, FLOOR, VOID, WALL } from "../../level/cells.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Room } from "../../level/level.ts";
import { addDecorative, areaOf, spansOfCells } from "../../level/spans.ts";
import type { DigGrid } from "./dig-grid.ts";
import { CELL_BITS, GUARANTEED, GUARD_SHIFT, IN_ROOM, isWalkable, NON_JOIN } from "./ground.ts";
import type { AreaPlan, DrawnRoomPlan } from "./plan.ts";

const paintBox = (site: DigGrid, { x, y, width, height }: Box, ground: number) =>
  site.paint(x, y, x + width - 1, y + height - 1, ground);

const isRoomFloor = (ground: number) => (ground & IN_ROOM) !== 0;
const isDoor = (ground: number) => (ground & CELL_BITS) === DOOR;

type Fixed = AreaPlan | DrawnRoomPlan;
/** Hears of a note or a marker that is not in the level. `keeper` gave its note to the same room first. */
type OnLoss = (fixed: Fixed, keeper?: Fixed) => void;

/** Returns the cell of the first spawn in a drawing, if there is one. */
export function layStartingMap(site: DigGrid, onLoss?: OnLoss): Point | undefined {
  const { width, height, areas, drawnRooms, openings } = site.plan;
  site.paint(0, 0, width - 1, 0, WALL | GUARANTEED);
  site.paint(0, height - 1, width - 1, height - 1, WALL | GUARANTEED);
  site.paint(0, 0, 0, height - 1, WALL | GUARANTEED);
  site.paint(width - 1, 0, width - 1, height - 1, WALL | GUARANTEED);
  for (const area of areas) {
    if (area.marker) layMarkerFloor(site, area);
    else paintBox(site, area, area.ground);
  }
  for (const drawn of drawnRooms) layDrawing(site, drawn);
  for (const opening of openings) paintBox(site, opening, FLOOR | GUARANTEED);
  return areas.length + drawnRooms.length > 0 ? new StartingMap(site, onLoss).run() : undefined;
}

/** A marker that is laid in a room leaves its cell in that room. */
function layMarkerFloor(site: DigGrid, area: AreaPlan): void {
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++)
      site.paint(x, y, x, y, area.ground | (site.ground[y * site.floor.width + x]! & IN_ROOM));
}

/** Cell by cell through `paint`, which keeps what the builders know of the map true. */
function layDrawing(site: DigGrid, { x: west, y: north, prefab }: DrawnRoomPlan): void {
  for (let y = 0, from = 0; y < prefab.height; y++) {
    for (let x = 0; x < prefab.width; x++, from++) {
      const cell = prefab.cells[from]!;
      if (cell === VOID) continue;
      const inRoom = isWalkable(cell) && cell !== DOOR ? IN_ROOM : 0;
      const ground = cell | (prefab.guards[from]! << GUARD_SHIFT) | NON_JOIN | inRoom;
      site.paint(west + x, north + y, west + x, north + y, ground);
    }
  }
}

/** Lists the rooms, doors and things that are left once every area has been painted over those before it. */
class StartingMap {
  private readonly site: DigGrid;
  private readonly roomByCell = new Map<number, Room>();
  private readonly listed: Uint8Array;
  private readonly marked = new Set<number>();
  private readonly drawnCells = new Set<number>();
  private readonly keeperByRoom = new Map<Room, Fixed>();
  private readonly onLoss: OnLoss | undefined;

  constructor(site: DigGrid, onLoss?: OnLoss) {
    this.site = site;
    this.onLoss = onLoss;
    this.listed = new Uint8Array(site.ground.length);
  }

  run(): Point | undefined {
    const { areas, drawnRooms } = this.site.plan;
    const spawns = drawnRooms.flatMap((drawn) => this.listDrawing(drawn));
    for (const area of areas) if (isRoomFloor(area.ground)) this.listRooms(area);
    for (const area of areas) if (isDoor(area.ground)) this.listDoors(area);
    for (const drawn of drawnRooms) this.listDoors(drawn);
    for (const drawn of drawnRooms) this.setGates(drawn);
    for (const area of areas.toReversed()) if (area.marker) this.listMarkers(area, area.marker);
    for (const { id, type, ...box } of this.site.floor.things)
      this.site.trace?.({ kind: "place", id, label: type, ...this.site.step(box) });
    return spawns[0];
  }

  private listDrawing(drawn: DrawnRoomPlan): Point[] {
    const { floor } = this.site;
    const { x, y, prefab } = drawn;
    const room = this.listRooms(drawn);
    // A thing that stands on no room's floor belongs to the drawing's largest room.
    const roomAt = (atX: number, atY: number) => (this.roomByCell.get(atY * floor.width + atX) ?? room)?.id;
    const firstThing = floor.things.length + 1;
    // Its doors are found on the map, where they may run on into those of an area or of another room.
    listPrefab(
      floor,
      { ...prefab, doors: [] },
      { x, y, owner: "map", legendOwner: `map-${x}-${y}`, of: room?.id ?? "", roomAt, firstThing, keepTerrain: true },
    );
    const spawns = prefab.markers.filter(({ type }) => type === "spawn");
    return spawns.map((spawn) => ({ x: spawn.x + x, y: spawn.y + y }));
  }

  /** The largest room on its own cells takes the note, and is returned. */
  private listRooms(fixed: Fixed): Room | undefined {
    const { plan, floor } = this.site;
    const rooms = new Set<Room>();
    let own = 0;
    this.forEachCell(fixed, (cell) => {
      if ("prefab" in fixed ? fixed.prefab.cells[own++] === VOID : this.drawnCells.has(cell)) return;
      if ("prefab" in fixed) this.drawnCells.add(cell);
      const cells = this.groupAt(cell, isRoomFloor);
      if (cells.length > 0) {
        const part = plan.background === FLOOR ? "labyrinth" : "dungeon";
        const room = this.site.addRoom(spansOfCells(cells, floor.width), part);
        room.preplaced = true;
        for (const member of cells) this.roomByCell.set(member, room);
      }
      const room = this.roomByCell.get(cell);
      if (room) rooms.add(room);
    });
    if (fixed.decorative) for (const room of rooms) room.decorative = true;
    const [largest] = [...rooms].sort((a, b) => areaOf(b.spans) - areaOf(a.spans));
    if (fixed.note === undefined) return largest;
    if (largest && largest.note === undefined) {
      largest.note = fixed.note;
      this.keeperByRoom.set(largest, fixed);
    }
    if (largest?.note !== fixed.note) this.onLoss?.(fixed, largest && this.keeperByRoom.get(largest));
    return largest;
  }

  private listDoors(box: Box): void {
    const { floor } = this.site;
    const { width } = floor;
    this.forEachCell(box, (first) => {
      const cells = this.groupAt(first, isDoor);
      if (cells.length === 0) return;
      this.site.addDoor(cells.map((cell) => [cell % width, Math.floor(cell / width)]));
      const neighbours = cells.flatMap((cell) => [cell - 1, cell + 1, cell - width, cell + width]);
      if (neighbours.some((cell) => this.roomByCell.get(cell)?.decorative))
        for (const span of spansOfCells(cells, width)) addDecorative(floor, span);
    });
  }

  private setGates({ x, y, prefab }: DrawnRoomPlan): void {
    for (const { cells, ...gate } of prefab.doors.filter((door) => !isPlainDoor(door))) {
      const isFirst = (cell: [number, number]) => cell[0] === x + cells[0]![0] && cell[1] === y + cells[0]![1];
      // One that an opening was cut through is gone, and `check` has said so.
      const door = this.site.floor.doors.find((each) => each.cells.some(isFirst));
      if (door) Object.assign(door, gate);
    }
  }

  /** A cell keeps the marker of the last area that was painted on it. */
  private listMarkers(area: AreaPlan, marker: { type: string; tier: number }): void {
    const { width, things } = this.site.floor;
    const before = things.length;
    const thing: DrawnThing = {
      ...marker,
      x: 0,
      y: 0,
      width: 1,
      height: 1,
      facing: "south",
      mount: "floor",
      solid: false,
    };
    if (marker.type === "chest") thing.contents = [];
    this.forEachCell(area, (cell) => {
      if ((this.site.ground[cell]! & ~IN_ROOM) !== area.ground || this.marked.has(cell)) return;
      this.marked.add(cell);
      const box = { x: cell % width, y: Math.floor(cell / width), width: 1, height: 1 };
      const room = this.roomByCell.get(cell)?.id ?? null;
      things.push(placeDrawnThing(thing, box, `${room ?? "map"}/marker-${things.length + 1}`, room));
    });
    if (things.length === before) this.onLoss?.(area);
  }

  private forEachCell({ x, y, width, height }: Box, visit: (cell: number) => void): void {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) visit(row * this.site.floor.width + column);
  }

  /** The cells, in ascending order, that are connected to one and belong with it; none if they were listed before. */
  private groupAt(first: number, belongs: (ground: number) => boolean): number[] {
    const { ground, floor } = this.site;
    return flood(floor, [first], (cell) => belongs(ground[cell]!), { seen: this.listed }).sort((a, b) => a - b);
  }
}
