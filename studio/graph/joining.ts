// Making a door, by dragging from one room to another or by picking the other with the keys.
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Point } from "undercroft";
import { addRoom, joinRooms } from "./edits.ts";
import { focusFirstField, focusPart } from "./focus.ts";
import { select } from "./state.ts";

/** A press that moves no further than this is a click. */
const DRAG_PIXELS = 6;
/** A drag this near the edge scrolls. */
const EDGE_PIXELS = 28;

/** The door that is being made. It has no `at` when it is made from the keyboard. */
export const joining = signal<{ from: string; at?: Point; over?: string }>();

/** Adds a room, ready to have its name typed. */
export function addNamed(beside?: string): void {
  addRoom(beside);
  focusFirstField();
}

/** Ends the door that is being made in this room, or else selects it. */
export function pick(name: string): void {
  const from = joining.peek()?.from;
  joining.value = undefined;
  if (from === undefined || from === name) select(name);
  else joinRooms(from, name);
  focusPart();
}

const roomOf = (element: unknown) => (element as Element | null)?.closest<HTMLElement>("[data-room]")?.dataset.room;

function scrollNear(scroller: HTMLElement, { x, y }: Point): void {
  const { left, top, right, bottom } = scroller.getBoundingClientRect();
  const beyond = (at: number, least: number, most: number) =>
    Math.min(0, at - least - EDGE_PIXELS) + Math.max(0, at - most + EDGE_PIXELS);
  scroller.scrollBy(beyond(x, left, right) / 2, beyond(y, top, bottom) / 2);
}

/** The handlers of the element that scrolls the sheet, which is its only child. */
export function usePointer() {
  const press = useRef<Point & { from?: string; isDrag?: boolean }>({ x: 0, y: 0 });
  return {
    onPointerDown({ target, button, x, y }: PointerEvent) {
      press.current = { from: button === 0 ? roomOf(target) : undefined, x, y };
    },
    onPointerMove({ x, y, pointerId, buttons, currentTarget }: PointerEvent) {
      const [{ from, isDrag, ...began }, scroller] = [press.current, currentTarget as HTMLElement];
      // Esc ends a drag while the button is still held.
      const goesOn = isDrag ? joining.peek() : Math.hypot(x - began.x, y - began.y) >= DRAG_PIXELS;
      if (from === undefined || !buttons || !goesOn) return;
      press.current.isDrag = true;
      scroller.setPointerCapture(pointerId);
      scrollNear(scroller, { x, y });
      const sheet = scroller.firstElementChild!.getBoundingClientRect();
      joining.value = { from, at: { x: x - sheet.x, y: y - sheet.y }, over: roomOf(document.elementFromPoint(x, y)) };
    },
    onPointerUp({ x, y, currentTarget }: PointerEvent) {
      const { from, at, over } = joining.peek() ?? {};
      press.current.from = undefined;
      if (!at) return;
      if (over !== undefined) pick(over);
      else if ((currentTarget as Element).contains(document.elementFromPoint(x, y))) addNamed(from);
      joining.value = undefined;
    },
    onPointerCancel: () => (joining.value = undefined),
    onClick({ target }: MouseEvent) {
      if (press.current.isDrag || (target as Element).closest("button")) return;
      const door = (target as Element).closest<SVGElement>("[data-door]")?.dataset.door;
      joining.value = undefined;
      select(door === undefined ? undefined : Number(door));
      if (door !== undefined) focusPart();
    },
  };
}
