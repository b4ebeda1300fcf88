import { useLayoutEffect, useState } from "preact/hooks";
import { problems, recipeName, revision } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { notifyError } from "../ui/messages.tsx";
import { useFocusKeeper } from "./fields.tsx";
import { NewRoomDialog } from "./new-room.tsx";
import { RoomEditor } from "./room-editor.tsx";
import { RulesPanel } from "./room-rules.tsx";
import { RoomList, RoomSheet } from "./room-sheet.tsx";
import { isWorking, openRoom, refresh, room, roomSet, unreadable } from "./room-state.ts";
import { startRecipe } from "./work.ts";

const FIRST_RECIPE = `layout: assemble
assemble: { rooms: 8-12 }
templates:
  hall:
    map: |
      ###+###
      #.....#
      +.....+
      #.....#
      ###+###
  passage:
    weight: 2
    map: |
      #+#
      #.#
      #+#
`;

/** Fills the window below the top bar. */
export function RoomTool() {
  const recipe = recipeName.value;
  useLayoutEffect(() => void refresh(), [recipe, revision.value]);
  const set = roomSet.value?.recipe === recipe ? roomSet.value : undefined;
  return (
    <div class="room-tool" aria-busy={isWorking.value || (!set && !unreadable.value)}>
      {unreadable.value && <p class="empty error">{unreadable.value}</p>}
      {set && (set.layout === "assemble" ? <Rooms /> : <OtherLayout />)}
    </div>
  );
}

function OtherLayout() {
  const fault = problems.value.find(({ setting }) => setting?.[0] === "layout");
  if (fault) return <p class="empty error">layout: {fault.message}</p>;
  return (
    <div class="empty stack">
      <p>This recipe is not assembled from hand-made rooms. Open one that is, or start your own.</p>
      <Button look="primary" onClick={() => startRecipe("rooms", FIRST_RECIPE).catch(notifyError)}>
        Start a recipe of rooms
      </Button>
    </div>
  );
}

function Rooms() {
  const { rooms, problems: faults } = roomSet.value!;
  const [adds, setAdds] = useState(false);
  const open = room.value;
  const overview = useFocusKeeper<HTMLDivElement>(".room-card", [open === undefined]);
  const takesNew = rooms.every(({ source }) => source !== "blocks");
  const newRoom = takesNew && (
    <Button icon="plus" onClick={() => setAdds(true)}>
      New room
    </Button>
  );
  return (
    <>
      {open ? (
        <>
          <nav class="panel room-side">
            <header class="row">
              <Button look="quiet" icon="back" onClick={() => openRoom(undefined)}>
                All
              </Button>
              <span class="grow" />
              {newRoom}
            </header>
            <RoomList rooms={rooms} />
          </nav>
          <RoomEditor room={open} />
          <RulesPanel room={open} />
        </>
      ) : (
        <div ref={overview} class="room-overview stack">
          <header class="row">
            <h2>{rooms.length === 1 ? "1 room" : `${rooms.length} rooms`}</h2>
            <p class="grow muted">{rooms.length ? "Pick one to change it." : "Add the first."}</p>
            {newRoom}
          </header>
          {faults.map((text) => (
            <p key={text} class="error">
              {text}
            </p>
          ))}
          <RoomSheet rooms={rooms} />
        </div>
      )}
      {adds && <NewRoomDialog onClose={() => setAdds(false)} />}
    </>
  );
}
