// Finds the doors, things and sealed floor of a flat room.
import { gapBetween } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { allObjects } from "../../drawing/drawing.ts";
import { contentsOf, facingIn, NAMED_FOR_ITEM, switchOf, THING_TYPES } from "../../drawing/drawn-things.ts";
import { gateIn } from "../../drawing/gate-options.ts";
import { propertyOf } from "../../drawing/markers.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { Regions } from "../../grid/regions.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import type { Marker, Sketch } from "../../level/sketch.ts";
import { boundsOf } from "../../level/spans.ts";
import type { DraftMap } from "../project-edit.ts";
import { gateAmong, type Meaning, meaningAfter } from "./meanings.ts";
import type { MarkView, RoomView } from "./room-view.ts";
import { rowsOf } from "./text-rows.ts";

export const PLAIN_DOOR = "+";
/** The name of one of these says what it works, and not how it looks. */
export const NAMED_FOR_PAIR = ["pit", "landing"];

type Drawn = Pick<RoomView, "source" | "file" | "version" | "rows" | "legend" | "marks" | "width" | "height">;

/** `taken` are the connectors, which show their own gates. A vault has none, so its ways in are marks. */
export function surveyDrawing(
  { sketch, map }: { sketch: Sketch; map?: DraftMap },
  meanings: Record<string, Meaning> = {},
  taken?: Box[],
): Drawn {
  const { width, height } = sketch;
  const isFree = (mark: Box) => !taken?.some((box) => gapBetween(mark, box) < 0);
  if (map) {
    const marks = marksOfObjects(map, !taken).filter(({ meaning, ...box }) => {
      return isFree(box) || (!meaning.door && meaning.thing !== "pit");
    });
    return { source: "drawing", file: map.path, version: map.version, width, height, legend: [], marks };
  }
  const rows = rowsOf(sketch);
  const symbols = [...rows.join("")];
  const legend = Object.entries(meanings).map(([symbol, meaning]) => {
    return { symbol, meaning, count: symbols.filter((each) => each === symbol).length };
  });
  const marks = Object.entries<Meaning>({ ...(!taken && { [PLAIN_DOOR]: { door: {} } }), ...meanings })
    .filter(([, { door, thing }]) => door || thing)
    .flatMap(([symbol, meaning]) => {
      const cells = CellBits.where(sketch, (cell) => symbols[cell] === symbol);
      const boxes = meaning.door ? new Regions(cells).spans().map(boundsOf) : [];
      if (meaning.thing) cells.forEach((x, y) => void boxes.push({ x, y, width: 1, height: 1 }));
      return boxes.map((box): MarkView => ({ id: `${box.x},${box.y}`, ...box, meaning, symbol }));
    });
  return { source: "text", rows, width, height, legend, marks: marks.filter(isFree) };
}

function marksOfObjects({ drawing, sketch }: DraftMap, withConnectors: boolean): MarkView[] {
  const objects = allObjects(drawing.layers);
  const hasDoor = (box: Box) => sketch.markers.some((each) => each.type === "door" && gapBetween(each, box) < 0);
  return objects.flatMap(({ id }, index) => {
    // A sketch has a marker for each object, in the same order.
    const marker = sketch.markers[index]!;
    const { type, x, y, width, height } = marker;
    const isWayIn = withConnectors && type === "connector" && !hasDoor(marker);
    const meaning = isWayIn ? { door: {} } : meaningOf(marker);
    return meaning ? [{ id: `#${id}`, x, y, width, height, meaning }] : [];
  });
}

function meaningOf(marker: Marker): Meaning | undefined {
  const { type, properties } = marker;
  const name = marker.name.trim() || undefined;
  if (type === "door") {
    const gate = gateIn(properties);
    return { door: typeof gate === "string" ? {} : gateAmong(gate) };
  }
  if (NAMED_FOR_PAIR.includes(type)) return { thing: type, name: propertyOf(marker, "to")?.toString() ?? name };
  if (!THING_TYPES.includes(type)) return undefined;
  const contents = contentsOf(marker);
  return meaningAfter(
    { thing: type },
    {
      variant: NAMED_FOR_ITEM.includes(type) || type === "switch" ? undefined : name,
      contents: contents?.length ? contents : undefined,
      switch: type === "switch" ? switchOf(marker) : undefined,
      tier: Number(propertyOf(marker, "tier")) || undefined,
      light: Number(propertyOf(marker, "light")) || undefined,
      facing: facingIn(properties),
      mount: propertyOf(marker, "mount")?.toString().toLowerCase(),
    },
  );
}

export function pocketsOf(sketch: Sketch, reached: Uint8Array): Box[] {
  const sealed = CellBits.where(sketch, (cell) => COMMON_LEGEND[sketch.cells[cell]!]!.walkable && !reached[cell]);
  return sealed.spans().map(([y, first, last]) => ({ x: first, y, width: last - first + 1, height: 1 }));
}
