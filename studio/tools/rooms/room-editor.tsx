// One room on its board, with the tools that change it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView } from "undercroft/editor";
import { isTyping } from "../../shell/keys.tsx";
import { Board } from "../board.tsx";
import { useFocusKeeper } from "../controls.tsx";
import { selection, storey, tool } from "../room-state.ts";
import { actionFor, applyTool } from "./room-actions.ts";
import { RoomPicture } from "./room-picture.tsx";
import { Remarks } from "./room-remarks.tsx";
import { RoomLabel } from "./room-sheet.tsx";
import { Toolbar } from "./toolbar.tsx";

/** Cells round a text map, into which it can grow. */
const PAINT_MARGIN = 3;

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
          onPick={(box) => applyTool(room, tool.value, box)}
          onCursor={(cell) => (cursor.current = cell)}
        >
          <RoomPicture room={room} storey={storey.value} selected={selection.value} />
        </Board>
      ) : (
        <p class="empty">This room cannot be shown.</p>
      )}
      <Remarks room={room} />
    </section>
  );
}
