// Judges a built level against the graph that was written, from the level's cells alone.
import { Game, verify } from "../../../../src/play/index.ts";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const pairOf = (ends) => ends.toSorted().join(" & ");

/** The room of each cell that is a room's floor. */
export function roomsByCell({ rooms, width }) {
  const roomByCell = new Map();
  for (const room of rooms)
    for (const [y, first, last] of room.spans) for (let x = first; x <= last; x++) roomByCell.set(y * width + x, room);
  return roomByCell;
}

/** The rooms that a door opens on, by the side of it on which each lies. */
export function sidesOf(floor, door, roomByCell = roomsByCell(floor)) {
  const sides = {};
  for (const [x, y] of door.cells)
    for (const [side, [dx, dy]] of Object.entries(STEPS)) {
      const room = roomByCell.get((y + dy) * floor.width + x + dx);
      if (room) sides[side] = room;
    }
  return sides;
}

export const nodeOf = (level, room) => level.pieces.find(({ id }) => id === room.piece).node;

/** Every way in which the level is not its graph. */
export function departures({ graph, assemble = {}, templates }, level) {
  const faults = [];
  const nodes = level.pieces.flatMap(({ node }) => node ?? []);
  if (pairOf(nodes) !== pairOf(Object.keys(graph.rooms))) faults.push(`the rooms are ${nodes}`);
  for (const { node, template } of level.pieces) {
    const isCorridor = assemble.corridors?.includes(template) ?? false;
    if (isCorridor !== (node === undefined) || graph.rooms[node]?.templates?.includes(template) === false)
      faults.push(`${node} is a ${template}`);
  }
  const [made, endsByCorridor] = [[], new Map()];
  for (const [index, floor] of level.floors.entries()) {
    const roomByCell = roomsByCell(floor);
    for (const door of floor.doors) {
      const rooms = Object.values(sidesOf(floor, door, roomByCell));
      const corridor = rooms.find((room) => !nodeOf(level, room));
      const ends = rooms.flatMap((room) => nodeOf(level, room) ?? []);
      if (corridor) endsByCorridor.set(corridor, [...(endsByCorridor.get(corridor) ?? []), ...ends]);
      else made.push(assemble.corridors ? `no corridor for ${ends}` : pairOf(ends));
    }
    const drawn = level.pieces.filter((piece) => piece.floor === index).map(({ template }) => templates[template].map);
    const laid = floor.cells.filter((cell) => floor.legend[cell].name !== "void").length;
    if (drawn.every(Boolean) && drawn.join("").replace(/\s/g, "").length !== laid) faults.push("rooms overlap");
  }
  made.push(...[...endsByCorridor.values()].map(pairOf));
  const nodeAt = ({ floor, x, y }) =>
    nodeOf(level, roomsByCell(level.floors[floor]).get(y * level.floors[floor].width + x));
  made.push(...level.links.map(({ from, to }) => `${pairOf([nodeAt(from), nodeAt(to)])} by stairs`));
  const wanted = graph.doors.map((door) => pairOf(door.between ?? door) + (door.stairs ? " by stairs" : ""));
  if (pairOf(made) !== pairOf(wanted)) faults.push(`the doors are ${made.sort()}`);
  if (nodeAt(level.start) !== graph.start) faults.push("it starts elsewhere");
  if (graph.goal && nodeAt(level.goal) !== graph.goal) faults.push("it ends elsewhere");
  return faults;
}

export function playsToTheGoal(level) {
  const game = new Game(level);
  return verify(level).walkthrough.every((action) => game.act(action).ok) && game.atGoal;
}
