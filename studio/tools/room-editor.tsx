// One room on its board, with the tools that change it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box, Point } from "undercroft";
import type { RoomChange, RoomView } from "undercroft/editor";
import { isTyping } from "../shell/keys.tsx";
import { problems, scene } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";
import { Board } from "./board.tsx";
import { useFocusKeeper } from "./fields.tsx";
import { RoomPicture } from "./pictures.tsx";
import { doubtsOf, faultsOf, RoomLabel } from "./room-sheet.tsx";
import {
  change,
  clipboard,
  connector,
  connectorAt,
  connectorName,
  copyConnector,
  cutConnector,
  refusal,
  removeConnector,
  selectConnector,
  storey,
  type Tool,
  tool,
} from "./room-state.ts";

/** Cells round a text map, into which it can grow. */
const PAINT_MARGIN = 3;

const TOOLS: Record<Tool, { label: string; key?: string; hint: string }> = {
  select: { label: "Select", key: "v", hint: "Click a connector to set its rules, or to copy or cut it." },
  floor: { label: "Floor", key: "f", hint: "Drag to paint floor, inside the room or beyond it. Walls follow." },
  wall: { label: "Wall", key: "w", hint: "Click or drag to paint wall." },
  column: { label: "Column", key: "o", hint: "Click or drag to paint columns." },
  outside: { label: "Erase", key: "e", hint: "Drag to cut cells out of the room. Walls follow." },
  connector: { label: "Connector", key: "c", hint: "Click the outer wall, or drag along it for a wider connector." },
  door: {
    label: "Door",
    key: "d",
    hint: "Click cells to add them to the selected connector's door, or to take them out.",
  },
  up: { label: "Up", key: "u", hint: "Click where the way up to the next floor lies." },
  down: { label: "Down", key: "n", hint: "Click where the way down to the next floor lies." },
  spawn: { label: "Spawn", key: "s", hint: "Click where the player starts. Click it again to turn it." },
  paste: {
    label: "Paste",
    hint: "Click the edge to paste the connector there, or another connector to give it the rules.",
  },
};
const BRUSHES: Tool[] = ["floor", "wall", "column", "outside"];
const MARKS: Tool[] = ["connector", "door", "up", "down", "spawn"];
const NEXT_FACING = { north: "east", east: "south", south: "west", west: "north" } as const;

const toolsFor = (room: RoomView): Tool[][] => [["select"], ...(room.rows ? [BRUSHES] : []), MARKS];

async function apply(room: RoomView, used: Tool, box: Box): Promise<void> {
  const patch = { ...box, storey: storey.value };
  const at = { x: box.x, y: box.y, storey: storey.value };
  const place = async (wanted: RoomChange) => {
    if (await change(wanted)) selectConnector(connectorAt(at));
  };
  refusal.value = undefined;
  if (used === "select") selectConnector(connectorAt(at));
  else if (used === "connector") await place({ do: "add connector", patch });
  else if (used === "up" || used === "down") await place({ do: "add connector", patch, stairs: used });
  else if (used === "paste") await place({ do: "paste connector", copied: clipboard.value!, at });
  else if (used === "spawn")
    await change(({ spawn }) => {
      const isThere = spawn?.x === at.x && spawn.y === at.y && spawn.storey === at.storey;
      return { do: "set spawn", at, facing: isThere ? NEXT_FACING[spawn.facing] : (spawn?.facing ?? "north") };
    });
  else if (used !== "door") await change({ do: "paint", box, brush: used });
  else if (!connector.value) {
    selectConnector(connectorAt(at));
    if (!connector.value) refusal.value = "First click the connector whose door this is.";
  } else {
    const { name, x, y, width, height } = connector.value;
    // In a flat room the change may rename it, so it is found again by an end that is left.
    if ((await change({ do: "toggle door", connector: name, patch })) && room.source !== "blocks")
      selectConnector(connectorAt({ ...at, x, y }) ?? connectorAt({ ...at, x: x + width - 1, y: y + height - 1 }));
  }
}

function stepStorey(room: RoomView, by: number): void {
  storey.value = Math.max(0, Math.min(room.storeys - 1, storey.value + by));
}

function actionFor(room: RoomView, event: KeyboardEvent, cursor: Point): (() => unknown) | false | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "v") return clipboard.value && (() => apply(room, "paste", { ...cursor, width: 1, height: 1 }));
    return connector.value && !String(getSelection()) && { c: copyConnector, x: cutConnector }[key];
  }
  if (key === "delete" || key === "backspace") return connector.value && removeConnector;
  if (key === "pageup" || key === "pagedown") return () => stepStorey(room, key === "pageup" ? 1 : -1);
  const picked =
    key === "escape"
      ? "select"
      : toolsFor(room)
          .flat()
          .find((each) => TOOLS[each].key === key);
  return picked && !event.altKey && (() => (tool.value = picked));
}

function Toolbar({ room }: { room: RoomView }) {
  return (
    <div class="room-tools row" role="toolbar" aria-label="Tools">
      {toolsFor(room).map((group) => (
        <div key={group[0]} class="row">
          {group.map((each) => (
            <Button
              key={each}
              look="quiet"
              title={`${TOOLS[each].hint} (${TOOLS[each].key!.toUpperCase()})`}
              aria-pressed={tool.value === each}
              onClick={() => (tool.value = each)}
            >
              {TOOLS[each].label}
            </Button>
          ))}
        </div>
      ))}
      {room.source === "blocks" && (
        <label class="row storey">
          Storey
          <input
            type="range"
            min={0}
            max={room.storeys - 1}
            value={storey.value}
            onInput={(event) => (storey.value = event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">
            y {storey.value} <span class="muted">of {room.storeys - 1}</span>
          </span>
        </label>
      )}
    </div>
  );
}

/** What the edits come to in the level. */
function Outcome({ room }: { room: RoomView }) {
  const [problem] = problems.value;
  if (problem)
    return (
      <output class="error" title={problem.message}>
        The recipe is refused
      </output>
    );
  if (!scene.value) return null;
  const { result, seed } = scene.value;
  if (!result.level) return <output class="error">No level at seed {seed}</output>;
  const placed = result.level.pieces.filter(({ template }) => template === room.name).length;
  return (
    <output>
      {placed} placed at seed {seed}
    </output>
  );
}

function Remarks({ room }: { room: RoomView }) {
  const errors = [...(refusal.value ? [refusal.value] : []), ...faultsOf(room)];
  const lines = (texts: string[], icon: "error" | "note") =>
    texts.map((text) => (
      <p key={text} class={`remark ${icon}`}>
        <Icon name={icon} />
        <span>{text}</span>
      </p>
    ));
  return (
    <footer class="room-remarks">
      <div class="floating">
        {lines(doubtsOf(room), "note")}
        <div role="alert">{lines(errors, "error")}</div>
      </div>
      <p class="muted grow clip">{TOOLS[tool.value].hint}</p>
      <Outcome room={room} />
    </footer>
  );
}

export function RoomEditor({ room }: { room: RoomView }) {
  const cursor = useRef({ x: 0, y: 0 });
  const editor = useFocusKeeper<HTMLElement>(".board-field", []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = !event.defaultPrevented && !isTyping(event) && actionFor(room, event, cursor.current);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [room]);
  return (
    <section ref={editor} class="room-editor" aria-label={room.name}>
      <Toolbar room={room} />
      {room.source ? (
        <Board
          key={room.name}
          label="The room's cells. Arrows move, Shift and arrows mark a box, Enter uses the tool."
          width={room.width}
          height={room.height}
          margin={room.rows ? PAINT_MARGIN : 0}
          heading={<RoomLabel of={room} />}
          onPick={(box) => apply(room, tool.value, box)}
          onCursor={(cell) => (cursor.current = cell)}
        >
          <RoomPicture room={room} storey={storey.value} selected={connectorName.value} />
        </Board>
      ) : (
        <p class="empty">This room cannot be shown.</p>
      )}
      <Remarks room={room} />
    </section>
  );
}
