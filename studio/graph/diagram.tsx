// The graph, drawn: its rooms and doors are buttons, and a drag from one room to another makes a door.
import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "undercroft";
import { type Diagram, layOut, pathOf } from "../story/lay-out.ts";
import { addRoom, remove } from "./edits.ts";
import { focusFirstField, thenFocusPart } from "./focus.ts";
import { addNamed, joining, pick, usePointer } from "./joining.ts";
import { centreOf, nearestTowards } from "./nearest.ts";
import { DoorButton, heightOf, inPixels, ROOM_WIDTH, RoomButton, toneOf } from "./parts.tsx";
import { graph, type Part, select, selected } from "./state.ts";

const COLUMN_WIDTH = ROOM_WIDTH + 22;

export function GraphDiagram() {
  const scroller = useRef<HTMLDivElement>(null);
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
    scroller.current!.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [part]);

  const isDrawn = typeof part === "number" ? diagram.routes[part] : part !== undefined;
  const stop = isDrawn ? part : (rooms.find(({ name }) => name === start) ?? rooms[0])?.name;
  return (
    <div ref={scroller} class="graph-scroller" {...usePointer()}>
      {/* biome-ignore lint/a11y/useSemanticElements: it is a picture of buttons, and no form. */}
      <div
        class={joining.value ? "graph-sheet joining" : "graph-sheet"}
        role="group"
        aria-label="Rooms and doors"
        style={inPixels({ width: diagram.width, height: diagram.height })}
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
  const room = typeof part === "string" ? part : undefined;
  if (key.startsWith("Arrow"))
    return thenFocusPart(() => select(nearestTowards(diagram, part, key, !joining.peek()) ?? part));
  // While a door is being made, Enter presses the room that it is to lead to.
  if (joining.peek()) return key === "Escape" ? () => (joining.value = undefined) : undefined;
  if (key === "Enter" || key === "F2")
    return () => {
      select(part);
      focusFirstField();
    };
  if (key === "Delete" || key === "Backspace") return thenFocusPart(() => remove(part));
  if (key.toLowerCase() === "n") return thenFocusPart(() => addRoom(room));
  return key.toLowerCase() === "d" && room !== undefined ? () => (joining.value = { from: room }) : undefined;
}
