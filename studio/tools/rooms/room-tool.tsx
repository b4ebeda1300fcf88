import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { problems, recipeName, revision, setSetting, startRecipe } from "../../store/index.ts";
import { Button } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { notifyError } from "../../ui/messages.tsx";
import { asRange, optional } from "../../ui/readers.ts";
import { useFocusKeeper } from "../controls.tsx";
import { PrefabSheet } from "../prefabs/prefab-sheet.tsx";
import { isWorking, openRoom, refresh, room, roomSet, unreadable } from "../room-state.ts";
import { NewRoomDialog } from "./new-room.tsx";
import { RoomEditor } from "./room-editor.tsx";
import { RemarkLine, remarksBeyond } from "./room-remarks.tsx";
import { RoomList, RoomSheet } from "./room-sheet.tsx";
import { RulesPanel } from "./rules-panel.tsx";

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
      {set && (set.holds ? <Rooms /> : <OtherLayout />)}
    </div>
  );
}

function OtherLayout() {
  const fault = problems.value.find(({ setting }) => setting?.[0] === "layout");
  if (fault) return <p class="empty error">layout: {fault.message}</p>;
  const { prefabs } = roomSet.value!;
  if (prefabs) return <PrefabSheet prefabs={prefabs} />;
  return (
    <StartRooms>
      This recipe takes neither hand-made rooms nor vaults. Open one that does, or start your own.
    </StartRooms>
  );
}

function StartRooms({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty stack">
      <p>{children}</p>
      <Button onClick={() => startRecipe("rooms", FIRST_RECIPE).catch(notifyError)}>Start a recipe of rooms</Button>
    </div>
  );
}

function Rooms() {
  const { rooms, holds } = roomSet.value!;
  const [adds, setAdds] = useState(false);
  const open = room.value;
  const noun = holds === "vaults" ? "vault" : "room";
  const newRoom = rooms.every(({ source }) => source !== "blocks") && (
    <Button icon="plus" onClick={() => setAdds(true)}>
      New {noun}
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
        <Overview noun={noun}>{newRoom}</Overview>
      )}
      {adds && <NewRoomDialog noun={noun} onClose={() => setAdds(false)} />}
    </>
  );
}

function Overview({ noun, children }: { noun: string; children: ComponentChildren }) {
  const { rooms, holds, vaultCount, problems: faults } = roomSet.value!;
  const overview = useFocusKeeper<HTMLDivElement>(".room-card", []);
  const remarks = faults.length
    ? faults.map((message) => ({ severity: "error" as const, message }))
    : remarksBeyond(rooms);
  return (
    <div ref={overview} class="room-overview stack">
      <header class="row">
        <h2>{`${rooms.length || "No"} ${noun}${rooms.length === 1 ? "" : "s"}`}</h2>
        <p class="grow muted">{rooms.length ? "Pick one to change it." : `Press New ${noun} to draw the first.`}</p>
        {holds === "vaults" && rooms.length > 0 && (
          <div class="row vault-count">
            On each floor
            <DraftField
              aria-label="On each floor"
              value={vaultCount}
              placeholder="1"
              read={optional(asRange())}
              live
              onCommit={(count, group) => setSetting(["vaults", "count"], count, group)}
            />
          </div>
        )}
        {children}
      </header>
      {remarks.map((remark) => (
        <RemarkLine key={remark.message} {...remark} />
      ))}
      <RoomSheet rooms={rooms} />
      {holds === "vaults" && rooms.length === 0 && (
        <StartRooms>
          A vault is a room that you draw, and that is set into this level wherever it fits. You can also build a whole
          dungeon from rooms of your own.
        </StartRooms>
      )}
    </div>
  );
}
