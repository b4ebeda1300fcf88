// The graph, drawn: its rooms and doors are buttons, and a drag from one room to another makes a door.
import { signal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "undercroft";
import { type Diagram, layOut, pathOf } from "../story/lay-out.ts";
import { addRoom, joinRooms, remove } from "./edits.ts";
import { centreOf, nearestTowards } from "./nearest.ts";
import { DoorButton, heightOf, ROOM_WIDTH, RoomButton, toneOf } from "./parts.tsx";
import { graph, type Part, select, selected } from "./state.ts";

/** A press that moves no further than this is a click. */
const DRAG_PIXELS = 6;
/** A drag this near the edge scrolls. */
const EDGE_PIXELS = 28;
const COLUMN_WIDTH = ROOM_WIDTH + 30;

/** The door that is being made, with the pointer at `at`, or else from the keyboard. */
export const joining = signal<{ from: string; at?: Point; over?: string }>();

/** Once the change that has just been made is drawn. */
export const focusSoon = (selector: string): void =>
  void setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());

export const FOCUSED_PART = '.graph-sheet [tabindex="0"]';
export const FIRST_FIELD = ".graph-inspector [data-first]";

export function GraphDiagram() {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const columns = useSignal(3);
  useLayoutEffect(() => {
    const measure = () =>
      (columns.value = Math.max(2, Math.floor((scroller.current!.offsetWidth - 40) / COLUMN_WIDTH)));
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    measure();
    return () => {
      observer.disconnect();
      joining.value = undefined;
    };
  }, []);
  const diagram = useComputed(() => {
    const { rooms, doors, start, goal } = graph.value;
    return layOut(
      rooms.map((room) => ({ id: room.name, height: heightOf(room) })),
      doors.map(({ from, to, shortcut, oneWay }) => ({ from, to, isAside: shortcut || oneWay })),
      { nodeWidth: ROOM_WIDTH, columns: columns.value, start, goal },
    );
  }).value;
  const [{ rooms, doors, start }, part] = [graph.value, selected.value];
  useLayoutEffect(() => {
    sheet.current!.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [part]);

  const isDrawn = typeof part === "number" ? diagram.routes[part] : part !== undefined;
  const stop = isDrawn ? part : (rooms.find(({ name }) => name === start) ?? rooms[0])?.name;
  return (
    <div ref={scroller} class="graph-scroller" {...usePointer(scroller, sheet)}>
      {/* biome-ignore lint/a11y/useSemanticElements: it is a picture of buttons, and no form. */}
      <div
        ref={sheet}
        class={joining.value ? "graph-sheet joining" : "graph-sheet"}
        role="group"
        aria-label="Rooms and doors"
        style={{ width: diagram.width, height: diagram.height }}
        onKeyDown={(event) => onKey(event, diagram, stop)}
      >
        <Lines diagram={diagram} />
        {rooms.map((room) => (
          <RoomButton
            key={room.name}
            room={room}
            box={diagram.boxes.get(room.name)!}
            isStop={room.name === stop}
            isTarget={joining.value?.over === room.name}
            onPick={() => pick(room.name)}
            onAdd={() => addNamed(room.name)}
          />
        ))}
        {doors.map((door) => {
          const route = diagram.routes[door.index];
          return route && <DoorButton key={door.index} door={door} route={route} isStop={door.index === stop} />;
        })}
      </div>
    </div>
  );
}

/** Adds a room, ready to have its name typed. */
export function addNamed(beside?: string): void {
  addRoom(beside);
  focusSoon(FIRST_FIELD);
}

function pick(name: string): void {
  const from = joining.peek()?.from;
  joining.value = undefined;
  if (from === undefined || from === name) return select(name);
  joinRooms(from, name);
  focusSoon(FOCUSED_PART);
}

function Lines({ diagram }: { diagram: Diagram }) {
  const { from, at, over } = joining.value ?? {};
  const [origin, target] = [from, over ?? selected.value].map((name) => diagram.boxes.get(name as string));
  const end = over === undefined && at ? at : target && centreOf(target);
  return (
    <svg width={diagram.width} height={diagram.height} aria-hidden="true">
      {graph.value.doors.map(({ index, secret, oneWay, shortcut }) => {
        const points = diagram.routes[index]?.points;
        if (!points) return null;
        const classes = ["graph-line", secret && "secret", toneOf(index), selected.value === index && "selected"];
        return (
          <g key={index} class={classes.filter(Boolean).join(" ")} data-door={index}>
            <path class="reach" d={pathOf(points)} />
            <path d={pathOf(points)} />
            {(oneWay || shortcut) && <path d={arrowHead(points.at(-2)!, points.at(-1)!)} />}
          </g>
        );
      })}
      {origin && end && <path class="graph-new-line" d={pathOf([centreOf(origin), end])} />}
    </svg>
  );
}

function arrowHead(from: Point, { x, y }: Point): string {
  const [dx, dy] = [Math.sign(x - from.x), Math.sign(y - from.y)];
  return `M${x - 6 * dx - 4 * dy} ${y - 6 * dy - 4 * dx}L${x} ${y}L${x - 6 * dx + 4 * dy} ${y - 6 * dy + 4 * dx}`;
}

function usePointer(scroller: { current: HTMLElement | null }, sheet: { current: HTMLElement | null }) {
  const press = useRef<{ from: string; x: number; y: number }>(undefined);
  const roomOf = (element: unknown) => (element as Element | null)?.closest<HTMLElement>("[data-room]")?.dataset.room;
  const end = () => {
    press.current = undefined;
    if (joining.peek()?.at) joining.value = undefined;
  };
  return {
    onPointerDown({ target, button, clientX: x, clientY: y }: PointerEvent) {
      const from = roomOf(target);
      press.current = button === 0 && from !== undefined ? { from, x, y } : undefined;
      if (from !== undefined || (target as Element).closest("button")) return;
      const door = (target as Element).closest<SVGElement>("[data-door]")?.dataset.door;
      // A press on a scroll bar is not one on the sheet.
      const { left, top } = scroller.current!.getBoundingClientRect();
      if (x - left > scroller.current!.clientWidth || y - top > scroller.current!.clientHeight) return;
      joining.value = undefined;
      // After the field that is being left has committed what was typed in it.
      (document.activeElement as HTMLElement | null)?.blur();
      select(door === undefined ? undefined : Number(door));
      if (door !== undefined) focusSoon(FOCUSED_PART);
    },
    onPointerMove({ clientX: x, clientY: y, pointerId, buttons }: PointerEvent) {
      const [pressed, element] = [press.current, scroller.current!];
      if (!pressed || !buttons) return;
      if (
        element.hasPointerCapture(pointerId) ? !joining.peek() : Math.hypot(x - pressed.x, y - pressed.y) < DRAG_PIXELS
      )
        return;
      element.setPointerCapture(pointerId);
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const beyond = (at: number, least: number, most: number) =>
        Math.min(0, at - least - EDGE_PIXELS) + Math.max(0, at - most + EDGE_PIXELS);
      element.scrollBy(beyond(x, left, right) / 2, beyond(y, top, bottom) / 2);
      const corner = sheet.current!.getBoundingClientRect();
      joining.value = {
        from: pressed.from,
        at: { x: x - corner.x, y: y - corner.y },
        over: roomOf(document.elementFromPoint(x, y)),
      };
    },
    onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
      const { from, at, over } = joining.peek() ?? {};
      if (at && over !== undefined) pick(over);
      else if (at && scroller.current!.contains(document.elementFromPoint(x, y))) addNamed(from);
      end();
    },
    onPointerCancel: end,
  };
}

function onKey(event: KeyboardEvent, diagram: Diagram, part: Part | undefined): void {
  const action =
    part === undefined || event.ctrlKey || event.metaKey || event.altKey
      ? undefined
      : actionFor(event.key, diagram, part);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor(key: string, diagram: Diagram, part: Part): (() => unknown) | undefined {
  const staying = (act: () => unknown) => () => [act(), focusSoon(FOCUSED_PART)];
  const room = typeof part === "string" ? part : undefined;
  if (key.startsWith("Arrow"))
    return staying(() => select(nearestTowards(diagram, part, key, !joining.peek()) ?? part));
  // While a door is being made, Enter presses the room that it is to lead to.
  if (joining.peek()) return key === "Escape" ? () => (joining.value = undefined) : undefined;
  if (key === "Enter" || key === "F2") return () => [select(part), focusSoon(FIRST_FIELD)];
  if (key === "Delete" || key === "Backspace") return staying(() => remove(part));
  if (key.toLowerCase() === "n") return staying(() => addRoom(room));
  return key.toLowerCase() === "d" && room !== undefined ? () => (joining.value = { from: room }) : undefined;
}
