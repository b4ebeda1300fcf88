// Places, removes and pastes a room's connectors, and marks their doors. The assembler judges where one may lie.
import { gapBetween, isWithin, spanning } from "../../core/boxes.ts";
import { type Box, FACINGS, type Facing } from "../../core/geometry.ts";
import { cellAt } from "../../layouts/assemble/read/connectors.ts";
import { DOOR } from "../../level/cells.ts";
import type { Settings } from "../../recipe/settings.ts";
import { refuse } from "../project-edit.ts";
import { GATE_KEYS } from "./meanings.ts";
import type { Room } from "./room.ts";
import {
  connectorNamed,
  isNameTaken,
  positionIn,
  pruned,
  withEntry,
  withoutMarkers,
  withPlaced,
  withRows,
  writtenAllow,
} from "./room-settings.ts";
import { marksConnector } from "./room-survey.ts";
import { type ConnectorView, isStairs, overlaps, type SideName, type Spot, spotsOf } from "./room-view.ts";
import { withSymbol } from "./text-rows.ts";

/** Cells on one storey. */
export type Patch = Box & Spot;

const OFF_THE_EDGE =
  "A connector lies on the edge: along one straight wall, with the outside before it and floor behind.";
const OFF_THE_FACE = "A connector lies on the edge: along one of the room's four outer faces, with space above it.";

const spanOf = ({ width, height }: Box) => Math.max(width, height);
const runsSouth = (side: SideName) => side === "east" || side === "west";
const volumeOf = (patch: Patch, storeys = 1) => ({ ...patch, storeys });
const connectorOn = ({ view }: Room, patch: Patch) => view.connectors.find((each) => overlaps(each, volumeOf(patch)));

function rulesOf({ tag, chance, required, allow, deny, gate, pit }: ConnectorView): Settings {
  const gated = Object.fromEntries(GATE_KEYS.map((key) => [key, gate[key]]));
  return { tag, chance, required, allow: writtenAllow(allow), deny: deny.length ? deny : undefined, ...gated, pit };
}

/** The same for a connector that faces another way: a side that its gate names turns with it. */
function rulesFacing(side: SideName, copied: ConnectorView): Settings {
  const turn = FACINGS.indexOf(side as Facing) - FACINGS.indexOf(copied.side as Facing);
  const turned = (facing?: Facing) => facing && FACINGS[(FACINGS.indexOf(facing) + turn) & 3];
  const { opensFrom, oneWay } = copied.gate;
  const gate = isStairs(side) ? {} : { ...copied.gate, opensFrom: turned(opensFrom), oneWay: turned(oneWay) };
  return rulesOf({ ...copied, gate, pit: side === "down" ? copied.pit : undefined });
}

/** The gaps in a drawing's wall are connectors only while none is marked, so they are written down before one is. */
function withGapsPinned(room: Room): Room {
  const gaps = room.view.connectors.filter(
    ({ origin, x, y }) => origin === "tiles" && cellAt(room.map!.sketch, x, y) !== DOOR,
  );
  const [first] = gaps;
  if (!first) return room;
  const placed = gaps.map((gap) => [gap.name, pruned({ ...placeOf(room, gap, gap.side), ...rulesOf(gap) })]);
  return placed.reduce((pinned, [name, rules]) => withPlaced(pinned, name as string, rules as Settings), room);
}

function placeOf(room: Room, patch: Patch, side: SideName): Settings {
  return { at: positionIn(room, patch), side, width: spanOf(patch) > 1 ? spanOf(patch) : undefined };
}

function freeName(room: Room, side: SideName): string {
  const onSide = room.view.connectors.filter((each) => each.side === side).length;
  for (let number = onSide + 1; ; number++) {
    const name = number === 1 ? side : `${side}-${number}`;
    if (!isNameTaken(room, name)) return name;
  }
}

/** The room with a connector over `patch`, or why it cannot be. */
function tryPlacing(
  from: Room,
  patch: Patch,
  sides: readonly SideName[],
  rules: Settings,
  named?: string,
): Room | string {
  const room = withGapsPinned(from);
  let reason = room.blocks ? OFF_THE_FACE : OFF_THE_EDGE;
  if (!isWithin(patch, { ...room.view, x: 0, y: 0 })) return reason;
  for (const side of sides) {
    const name = named ?? freeName(room, side);
    const placed = withPlaced(room, name, { ...placeOf(room, patch, side), ...rules });
    const connector = connectorNamed(placed, name);
    if (connector?.width !== patch.width || connector.height !== patch.height) {
      if (side === "up")
        reason = room.blocks
          ? "A connector that faces up lies on the top storey."
          : "Stairs stand on one cell of the floor.";
      if (side === "down")
        reason = room.blocks
          ? "A connector that faces down lies on the lowest storey."
          : "Stairs stand on one cell of the floor.";
      continue;
    }
    const other = room.view.connectors.find((each) => each.name !== named && overlaps(each, connector));
    if (other) return `The connector "${other.name}" is there already.`;
    const fault = placed.view.problems.find((each) => each.includes(`"${name}" at `));
    if (fault) return fault;
    if (!room.view.rows) return placed;
    const painted = withRows(
      room,
      withSymbol(room.view.rows, patch, side === "up" ? "<" : side === "down" ? ">" : "+"),
    );
    return withEntry(painted, connectorOn(painted, patch)?.name ?? name, pruned(rules));
  }
  return reason;
}

const orRefuse = (placed: Room | string) => (typeof placed === "string" ? refuse(placed) : placed);

export function addConnector(room: Room, patch: Patch, stairs?: "up" | "down"): Room {
  return orRefuse(tryPlacing(room, patch, stairs ? [stairs] : FACINGS, {}));
}

export function removeConnector(room: Room, connector: ConnectorView): Room {
  const { name, origin, side } = connector;
  const { file, rows } = room.view;
  if (origin === "jigsaw") refuse(`"${name}" is a jigsaw block in ${file}; take it out there.`);
  if (origin === "tiles") refuse(`"${name}" is drawn with tiles in ${file}; wall it up there.`);
  const without = withEntry(room, name, undefined);
  if (origin === "text") return withRows(without, withSymbol(rows!, connector, isStairs(side) ? "." : "#"));
  return withoutMarkers(
    without,
    (marker) => marksConnector(marker) && (marker.name.trim() === name || gapBetween(marker, connector) < 0),
  );
}

/** A copy that covers the cell `at`. Pasted on another connector, it gives that one its rules. */
export function pasteConnector(room: Room, copied: ConnectorView, at: Spot): Room {
  const under = connectorOn(room, { ...at, width: 1, height: 1 });
  if (under) return withEntry(room, under.name, rulesFacing(under.side, copied));
  const span = spanOf(copied);
  const stairs = isStairs(copied.side);
  const height = room.blocks && !stairs && copied.origin === "recipe" ? copied.storeys : undefined;
  let reason: string | undefined;
  for (let back = 0; back < span; back++) {
    for (const side of stairs ? [copied.side] : FACINGS) {
      const along = runsSouth(side)
        ? { y: at.y - back, width: 1, height: span }
        : { x: at.x - back, width: span, height: stairs ? span : 1 };
      const patch = { ...at, ...along };
      const placed = tryPlacing(room, patch, [side], { ...rulesFacing(side, copied), height });
      if (typeof placed !== "string")
        return room.blocks ? withDoorLike(placed, connectorOn(placed, patch)!, copied) : placed;
      if (!reason || reason === OFF_THE_EDGE || reason === OFF_THE_FACE) reason = placed;
    }
  }
  return refuse(reason!);
}

/** Turns the door of `copied` to lie as it did about its own connector. */
function withDoorLike(room: Room, connector: ConnectorView, copied: ConnectorView): Room {
  const inward = (side: SideName) => (side === "east" || side === "south" ? -1 : 1);
  const door = copied.door.map(({ x, y, storey }) => {
    const [along, across] = runsSouth(copied.side) ? [y - copied.y, x - copied.x] : [x - copied.x, y - copied.y];
    const depth = across * inward(copied.side) * inward(connector.side);
    const [dx, dy] = runsSouth(connector.side) ? [depth, along] : [along, depth];
    return { x: connector.x + dx, y: connector.y + dy, storey: connector.storey + storey - copied.storey };
  });
  return door.length ? withDoor(room, connector, door) : room;
}

const keyOf = ({ x, y, storey }: Spot) => `${x},${y},${storey}`;

function withDoor(room: Room, connector: ConnectorView, spots: Spot[]): Room {
  const whole = { ...room.view, x: 0, y: 0, storey: 0 };
  const door = spots.filter((spot) => overlaps(whole, { ...spot, width: 1, height: 1, storeys: 1 }));
  const usual = connector.origin === "jigsaw" ? [] : spotsOf(connector);
  const isUsual = String(door.map(keyOf).sort()) === String(usual.map(keyOf).sort());
  return withEntry(room, connector.name, { door: isUsual ? undefined : door.map((spot) => positionIn(room, spot)) });
}

/** Marks cells as a connector's door or, if they all are already, unmarks them. */
export function toggleDoor(room: Room, connector: ConnectorView, patch: Patch): Room {
  if (!room.blocks) return resize(room, connector, runAfter(connector, patch));
  const picked = new Map(spotsOf(volumeOf(patch)).map((spot) => [keyOf(spot), spot]));
  const others = connector.door.filter((spot) => !picked.has(keyOf(spot)));
  const wereAll = connector.door.length - others.length >= picked.size;
  return withDoor(room, connector, wereAll ? others : [...others, ...picked.values()]);
}

/** In a flat room the door is the connector's own run of cells. */
function runAfter(connector: ConnectorView, patch: Patch): Box {
  if (isStairs(connector.side)) refuse("Stairs have no door.");
  const [at, length] = runsSouth(connector.side) ? (["y", "height"] as const) : (["x", "width"] as const);
  const joined = spanning(connector, patch);
  if (joined.width * joined.height !== joined[length])
    refuse(`The door of "${connector.name}" lies along its own wall.`);
  if (!isWithin(patch, connector)) return joined;
  const left = joined[length] - patch[length];
  if (left === 0) refuse("A door has at least one cell. To be rid of it, delete the connector.");
  if (patch[at] === joined[at]) return { ...joined, [at]: patch[at] + patch[length], [length]: left };
  if (patch[at] === joined[at] + left) return { ...joined, [length]: left };
  return refuse("A door is one run of cells, so it can be shortened only from an end.");
}

function resize(room: Room, connector: ConnectorView, run: Box): Room {
  const { origin, name, side } = connector;
  const [patch, rules] = [{ ...run, storey: 0 }, rulesOf(connector)];
  if (origin === "recipe" && !room.view.rows) return orRefuse(tryPlacing(room, patch, [side], {}, name));
  if (origin === "tiles" && isWithin(run, connector))
    refuse(`"${name}" is drawn with tiles in ${room.view.file}; narrow it there.`);
  const without = origin === "tiles" ? room : removeConnector(room, connector);
  const keepsName = origin === "tiles" || (origin === "object" && !isNameTaken(without, name));
  return orRefuse(tryPlacing(without, patch, [side], rules, keepsName ? name : undefined));
}
