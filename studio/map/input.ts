// The pointer and the keyboard on the map.
import type { Place, Point } from "undercroft";
import { openEntrance } from "./details.tsx";
import {
  camera,
  cellAt,
  clamp,
  extent,
  fit,
  floor,
  goToPlace,
  hovered,
  moveTo,
  selected,
  showFloor,
  visible,
  zoomAt,
  zoomBy,
} from "./state.ts";
import { painter } from "./tiles.ts";

export const ZOOM_STEP = 1.6;
/** Pixels that a press may wander and still be a click. */
const CLICK_SLACK = 4;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const pixelOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function placeAt(event: MouseEvent): Place | undefined {
  const { x, y } = cellAt(pixelOf(event));
  const { width = 0, height = 0 } = extent.value ?? {};
  const inside = x >= 0 && y >= 0 && x < width && y < height;
  return inside ? { floor: floor.value, x: Math.floor(x), y: Math.floor(y) } : undefined;
}

const pressed = new Map<number, Point>();
let travel = 0;

function drag(event: PointerEvent, from: Point): void {
  const to = pixelOf(event);
  const { x, y, zoom } = camera.value;
  const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
  travel += apart(from, to);
  pressed.set(event.pointerId, to);
  if (other) zoomAt(other, apart(to, other) / Math.max(1, apart(from, other)));
  else if (travel > CLICK_SLACK) moveTo({ x: x - (to.x - from.x) / zoom, y: y - (to.y - from.y) / zoom, zoom });
}

function moveCursor([east, south]: [number, number], stride: number): void {
  const size = extent.value;
  if (!size) return;
  const from = hovered.value ?? selected.value ?? camera.value;
  const x = clamp(Math.floor(from.x) + east * stride, 0, size.width - 1);
  const y = clamp(Math.floor(from.y) + south * stride, 0, size.height - 1);
  hovered.value = { floor: floor.value, x, y };
  const { zoom, ...middle } = camera.value;
  const [reachX, reachY] = [visible.value.width / 2 - 2, visible.value.height / 2 - 2];
  if (Math.abs(x - middle.x) > reachX || Math.abs(y - middle.y) > reachY)
    moveTo({ x: clamp(middle.x, x - reachX, x + reachX), y: clamp(middle.y, y - reachY, y + reachY), zoom });
}

const KEYS: Record<string, () => unknown> = {
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  "0": fit,
  PageUp: () => showFloor(floor.value - 1),
  PageDown: () => showFloor(floor.value + 1),
  Enter: () => (selected.value = hovered.value),
  Escape: () => (selected.value = undefined),
};

export const mapInput = {
  onPointerDown(event: PointerEvent) {
    if (event.button > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    travel = 0;
  },
  onPointerMove(event: PointerEvent) {
    const from = pressed.get(event.pointerId);
    if (from) return drag(event, from);
    const place = placeAt(event);
    if (place?.x !== hovered.value?.x || place?.y !== hovered.value?.y) hovered.value = place;
  },
  onLostPointerCapture: (event: PointerEvent) => pressed.delete(event.pointerId),
  onPointerLeave: () => (hovered.value = undefined),
  onBlur: () => (hovered.value = undefined),
  onClick(event: MouseEvent) {
    if (travel <= CLICK_SLACK) selected.value = placeAt(event);
  },
  async onDblClick() {
    const found = selected.value && (await painter.probe(selected.value));
    if (!found || !("structure" in found)) return;
    if (found.rides[0]) goToPlace(found.rides[0]);
    else openEntrance(found.structure);
  },
  onWheel(event: WheelEvent) {
    event.preventDefault();
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl.
    const pixels = clamp(event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1), -200, 200);
    zoomAt(pixelOf(event), Math.exp(-pixels / 500));
  },
  onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    const action = arrow ? () => moveCursor(arrow, event.shiftKey ? 10 : 1) : KEYS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  },
};
