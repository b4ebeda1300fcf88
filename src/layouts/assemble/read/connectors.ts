// Finds a room's connectors: objects in its drawing, door cells on its edge, and those that the YAML adds.
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../../core/geometry.ts";
import { sortedEntries } from "../../../core/order.ts";
import { unknownName } from "../../../core/suggest.ts";
import { dropsBelow, markFaultsOf } from "../../../drawing/drawn-gates.ts";
import { middleOf } from "../../../drawing/markers.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../../level/cells.ts";
import type { Marker, Sketch } from "../../../level/sketch.ts";
import { DOWN, MAX_CONNECTORS_IN_ROOM, UP } from "../blueprint.ts";
import { connectorGateFault, takeDrawnGates } from "./connector-gates.ts";
import type { RoomSource, RuledRoom } from "./room-source.ts";
import { type ConnectorOptions, connectorRules, SIDE_NAMES } from "./template-options.ts";

export interface DrawnConnector extends Box {
  name: string;
  side: number;
  rules: ConnectorOptions;
  slides?: boolean;
}

const LEVEL_SIDES = [0, 1, 2, 3];

export function cellAt({ width, height, cells }: Sketch, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? VOID : cells[y * width + x]!;
}

export const isWalkable = (cell: number): boolean => COMMON_LEGEND[cell]!.walkable;

export function cellsOf({ x, y, width, height }: Box): [x: number, y: number][] {
  return Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);
}

/** The cells just past one side of a box. */
export function beyond({ x, y, width, height }: Box, side: number): [x: number, y: number][] {
  if (side & 1) return cellsOf({ x: side === 1 ? x + width : x - 1, y, width: 1, height });
  return cellsOf({ x, y: side === 2 ? y + height : y - 1, width, height: 1 });
}

const intersects = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** It is not `sound` when one was refused; an editor still shows the others. */
export function surveyConnectors(source: RoomSource): { connectors: DrawnConnector[]; sound: boolean } {
  const { sketch, options } = source;
  const written = sortedEntries(options.connectors ?? {});
  const fromYaml = written.flatMap(([name, rules]) => (rules.at ? [placeWritten(sketch, name, rules)] : []));
  const markers = sketch.markers
    .filter(({ type }) => type === "connector" || type === "stairs")
    .concat(sketch.markers.filter(dropsBelow));
  const moved = new Set(written.flatMap(([name, { at }]) => (at ? [name] : [])));
  const marked = markers.filter(({ name }) => !moved.has(name)).map((marker) => placeMarker(source, marker));
  const stated = [...fromYaml, ...marked];
  const faults = stated.filter((each) => typeof each === "string");
  const connectors = stated.filter((each) => typeof each !== "string");

  // In a drawing that marks none, a gap in the outer wall is a connector too.
  const gaps = source.map !== undefined && !connectors.some(({ side }) => side < UP);
  const runs = edgeRuns(sketch, (cell) => cell === DOOR || (gaps && isWalkable(cell)));
  if (runs.length + stated.length > MAX_CONNECTORS_IN_ROOM)
    faults.push(`a room has at most ${MAX_CONNECTORS_IN_ROOM} connectors`);
  else {
    for (const run of runs) {
      if (connectors.some((other) => intersects(run, other))) continue;
      const door = sketch.markers.find((marker) => marker.type === "door" && intersects(marker, run));
      connectors.push(door ? { ...run, name: door.name, rules: source.read(connectorRules, door.properties)[0] } : run);
    }
    nameBySide(connectors);
    faults.push(...connectors.flatMap((connector) => faultOf(sketch, connector, connectors) ?? []));
  }
  faults.push(...markFaultsOf(sketch), ...takeDrawnGates(sketch, connectors));
  const isWritten = !faults.length && applyWritten(source, connectors);
  if (isWritten) faults.push(...connectors.flatMap((connector) => connectorGateFault(connector) ?? []));
  for (const fault of faults) source.refuse([], fault);
  return { connectors, sound: isWritten && !faults.length };
}

export function applyWritten(
  { options, refuse }: Pick<RoomSource, "options" | "refuse">,
  connectors: RuledRoom["connectors"],
): boolean {
  const names = connectors.map(({ name }) => name);
  const unknown = sortedEntries(options.connectors ?? {}).filter(([written, rules]) => {
    const named = (name: string) => name.normalize().toLowerCase() === written.normalize().toLowerCase();
    const connector = connectors.find(({ name }) => name === written) ?? connectors.find(({ name }) => named(name));
    if (connector) connector.rules = { ...connector.rules, ...rules };
    return !connector;
  });
  for (const [name] of unknown) refuse(["connectors", name], unknownName("connector", name, names));
  return unknown.length === 0;
}

const offTheEdge = (name: string, { x, y }: Box) =>
  `the connector ${name ? `"${name}" ` : ""}at ${x},${y} is off the edge: it needs the outside before it and floor behind it`;

function facesOut(sketch: Sketch, box: Box, side: number): boolean {
  return (
    beyond(box, side).every(([x, y]) => cellAt(sketch, x, y) === VOID) &&
    beyond(box, side ^ 2).some(([x, y]) => isWalkable(cellAt(sketch, x, y)))
  );
}

/** Finds the side of a connector whose box may depend on it, or says why there is none. */
function place(
  sketch: Sketch,
  name: string,
  rules: ConnectorOptions,
  boxOn: (side: number) => Box,
): DrawnConnector | string {
  const stated = SIDE_NAMES.indexOf(rules.side!);
  if (stated >= UP) {
    const { x, y } = boxOn(0);
    if (isWalkable(cellAt(sketch, x, y))) return { x, y, width: 1, height: 1, name, side: stated, rules };
    return `the stairs at ${x},${y} are not on the floor`;
  }
  const inside = ({ x, y, width, height }: Box) =>
    width > 0 && height > 0 && x + width <= sketch.width && y + height <= sketch.height;
  const side = (stated < 0 ? LEVEL_SIDES : [stated]).find(
    (each) => inside(boxOn(each)) && facesOut(sketch, boxOn(each), each),
  );
  return side === undefined ? offTheEdge(name, boxOn(0)) : { ...boxOn(side), name, side, rules };
}

function placeWritten(sketch: Sketch, name: string, rules: ConnectorOptions): DrawnConnector | string {
  const [x, y] = rules.at!;
  const span = rules.width ?? 1;
  return place(sketch, name, rules, (side) => ({ x, y, width: side & 1 ? 1 : span, height: side & 1 ? span : 1 }));
}

function placeMarker({ sketch, read }: RoomSource, marker: Marker): DrawnConnector | string {
  if (marker.type === "pit") {
    const rules = { ...read(connectorRules, marker.properties)[0], side: "down", pit: true } as const;
    return place(sketch, marker.name.trim(), rules, () => ({ ...middleOf(marker), width: 1, height: 1 }));
  }
  const { direction, ...properties } = marker.properties;
  const [rules] = read(
    connectorRules,
    marker.type === "stairs" ? { side: direction ?? "", ...properties } : properties,
  );
  if (marker.type === "stairs") rules.side ??= SIDE_NAMES[DOWN];
  // An object may overhang the map.
  const [x, y] = [Math.max(0, marker.x), Math.max(0, marker.y)];
  const width = Math.min(sketch.width, marker.x + marker.width) - x;
  const height = Math.min(sketch.height, marker.y + marker.height) - y;
  return place(sketch, marker.name.trim(), rules, () => ({ x, y, width, height }));
}

/** The straight runs of open cells that have the outside before them and floor behind. */
function edgeRuns(sketch: Sketch, isOpen: (cell: number) => boolean): DrawnConnector[] {
  const runs: DrawnConnector[] = [];
  for (const side of LEVEL_SIDES) {
    const [alongX, alongY] = side & 1 ? [0, 1] : [1, 0];
    const onEdge = (x: number, y: number) =>
      isOpen(cellAt(sketch, x, y)) && cellAt(sketch, x + DX_BY_SIDE[side]!, y + DY_BY_SIDE[side]!) === VOID;
    for (let y = 0; y < sketch.height; y++) {
      for (let x = 0; x < sketch.width; x++) {
        if (!onEdge(x, y) || onEdge(x - alongX, y - alongY)) continue;
        let length = 1;
        while (onEdge(x + length * alongX, y + length * alongY)) length++;
        const box = { x, y, width: alongX ? length : 1, height: alongY ? length : 1 };
        if (facesOut(sketch, box, side)) runs.push({ ...box, name: "", side, rules: {} });
      }
    }
  }
  return runs;
}

/** Sorts them too. A name that two objects share is numbered like a side. */
export function nameBySide(connectors: Pick<DrawnConnector, "name" | "side" | "x" | "y">[]): void {
  connectors.sort((a, b) => a.side - b.side || (a.side & 1 ? a.y - b.y || a.x - b.x : a.x - b.x || a.y - b.y));
  const stems = connectors.map(({ name, side }) => name || SIDE_NAMES[side]!);
  for (const [index, connector] of connectors.entries()) {
    const stem = stems[index]!;
    const nth = stems.slice(0, index + 1).filter((other) => other === stem).length;
    connector.name = stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : `${stem}-${nth}`;
  }
}

function faultOf(sketch: Sketch, connector: DrawnConnector, all: DrawnConnector[]): string | undefined {
  const { name, side, x, y } = connector;
  const other = all.find((each) => intersects(each, connector))!;
  if (other !== connector) return `the connectors "${other.name}" and "${name}" overlap at ${x},${y}`;
  const flanks = side < UP ? [...beyond(connector, (side + 1) & 3), ...beyond(connector, (side + 3) & 3)] : [];
  if (flanks.some((cell) => cellAt(sketch, ...cell) === VOID))
    return `the connector "${name}" at ${x},${y} reaches a corner: it needs wall at both ends`;
  return undefined;
}
