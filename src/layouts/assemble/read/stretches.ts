// Finds the stretches of a room's outer wall in which a door may be cut.
import { holds, spanning } from "../../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../../core/geometry.ts";
import { THING_TYPES } from "../../../drawing/drawn-things.ts";
import { DOOR, VOID, WALL } from "../../../level/cells.ts";
import { UP } from "../blueprint.ts";
import { cellAt, type DrawnConnector, isWalkable } from "./connectors.ts";
import type { Interior } from "./interior.ts";
import type { RoomSource } from "./room-source.ts";
import { type ConnectorOptions, slideSchema } from "./template-options.ts";

/** The box is a straight run of wall cells, any `door` of which in a row may become a door. */
export interface Stretch extends Box {
  side: number;
  door: number;
  rules: ConnectorOptions;
}

export const boxAlong = ({ from, to }: { from: number[]; to: number[] }): Box =>
  [from, to].map(([x, y]) => ({ x: x!, y: y!, width: 1, height: 1 })).reduce(spanning);

/** A room that has objects of class `slide`, or `along`, is cut only there. An object's properties give way to the YAML. */
export function stretchesOf(source: RoomSource, interior: Interior, connectors: DrawnConnector[]): Stretch[] {
  const { along = [], ...slide } = source.options.slide ?? {};
  const markers = source.sketch.markers.filter(({ type }) => type === "slide");
  const marked = [
    ...markers.map((box) => ({ box, ...source.read(slideSchema, box.properties)[0], ...slide })),
    ...along.map((ends) => ({ box: boxAlong(ends), ...slide })),
  ];
  const things = source.sketch.markers.filter(({ type }) => THING_TYPES.includes(type));
  const whole = source.options.slide ? [{ box: undefined, ...slide }] : [];
  return (marked.length ? marked : whole).flatMap(({ box, width = 1, corner = 1, ...rules }) => {
    const isFree = (x: number, y: number) =>
      (!box || holds(box, x, y)) &&
      !things.some((thing) => holds(thing, x, y)) &&
      !connectors.some((each) => each.side < UP && touches(each, x, y));
    const found = [0, 1, 2, 3]
      .flatMap((side) => runsOf(interior, side, corner, isFree))
      .filter((run) => Math.max(run.width, run.height) >= width);
    if (!found.length)
      source.refuse(
        ["slide"],
        `no door ${width} wide can be cut ${box ? `${"type" in box ? "under the slide object" : "in the stretch"} at ${box.x},${box.y}` : "in this room"}: it needs straight outer wall, one cell thick, with clear floor behind it, ${corner} from the wall's ends`,
      );
    return found.map((run) => ({ ...run, door: width, rules }));
  });
}

/** A cut leaves a cell of wall between itself and a connector. */
function touches({ x, y, width, height, side }: DrawnConnector, atX: number, atY: number): boolean {
  const [alongX, alongY] = side & 1 ? [0, 1] : [1, 0];
  return holds({ x: x - alongX, y: y - alongY, width: width + 2 * alongX, height: height + 2 * alongY }, atX, atY);
}

function runsOf(
  { sealed, reached, drawn }: Interior,
  side: number,
  corner: number,
  isFree: (x: number, y: number) => boolean,
): (Box & { side: number })[] {
  const [outX, outY] = [DX_BY_SIDE[side]!, DY_BY_SIDE[side]!];
  const [alongX, alongY] = side & 1 ? [0, 1] : [1, 0];
  const onEdge = (x: number, y: number) => cellAt(sealed, x, y) !== VOID && cellAt(sealed, x + outX, y + outY) === VOID;
  const isJamb = (x: number, y: number) => cellAt(sealed, x, y) !== VOID && !isWalkable(cellAt(sealed, x, y));
  const isClear = (x: number, y: number) => {
    const cell = y * sealed.width + x;
    const isBare = !sealed.occupied[cell] || drawn.shaded?.[cell];
    return isWalkable(cellAt(sealed, x, y)) && reached[cell] && sealed.cells[cell] !== DOOR && isBare;
  };
  const canCut = (x: number, y: number) =>
    cellAt(sealed, x, y) === WALL &&
    isClear(x - outX, y - outY) &&
    isJamb(x - alongX, y - alongY) &&
    isJamb(x + alongX, y + alongY) &&
    isFree(x, y);

  const runs: (Box & { side: number })[] = [];
  for (let y = 0; y < sealed.height; y++) {
    for (let x = 0; x < sealed.width; x++) {
      if (!onEdge(x, y) || onEdge(x - alongX, y - alongY)) continue;
      let length = 1;
      while (onEdge(x + length * alongX, y + length * alongY)) length++;
      for (let at = corner; at < length - corner; at++) {
        const first = at;
        while (at < length - corner && canCut(x + at * alongX, y + at * alongY)) at++;
        if (at === first) continue;
        const size = side & 1 ? { width: 1, height: at - first } : { width: at - first, height: 1 };
        runs.push({ x: x + first * alongX, y: y + first * alongY, ...size, side });
      }
    }
  }
  return runs;
}
