// All the rooms: as a list at the side, and as a sheet with a label over each.
import type { RoomView } from "undercroft/editor";
import { Icon } from "../../ui/icons.tsx";
import { openRoom, room, roomSet } from "../room-state.ts";
import { Thumbnail } from "./room-picture.tsx";
import { remarksOf } from "./room-remarks.tsx";

const SMALL = { width: 28, height: 28 };
const LARGE = { width: 190, height: 136 };

const faultOf = (room: RoomView) => remarksOf(room).find(({ severity }) => severity !== "note");

/** A data pack's ids share long beginnings, which are left off where the last part is enough. A number is not. */
export function shortName(name: string): string {
  const last = name
    .split("/")
    .slice(/\/\d+$/.test(name) ? -2 : -1)
    .join("/");
  return roomSet.value?.rooms.some((other) => other.name !== name && other.name.endsWith(`/${last}`)) ? name : last;
}

function Name({ of }: { of: RoomView }) {
  const fault = faultOf(of);
  return (
    <span class="row" title={fault?.message ?? of.name}>
      <strong class="clip">{shortName(of.name)}</strong>
      {!of.enabled && <span class="muted">off</span>}
      {fault && (
        <span class={`row fault ${fault.severity}`} role="img" aria-label="has a fault">
          <Icon name={fault.severity} />
        </span>
      )}
    </span>
  );
}

export function RoomLabel({ of }: { of: RoomView }) {
  const facts = {
    count: of.count ?? "any",
    weight: of.weight,
    ...(of.vault ? { floors: of.vault.floors ?? "any" } : { depth: of.depth ?? "any" }),
  };
  return (
    <span class="room-label">
      <Name of={of} />
      <span class="room-facts">
        {Object.entries(facts).map(([name, value]) => (
          <span key={name}>
            {" "}
            <span class="muted">{name}</span> {value}
          </span>
        ))}
      </span>
    </span>
  );
}

export function RoomList({ rooms }: { rooms: RoomView[] }) {
  return (
    <ul class="panel-body room-list" aria-label="Rooms">
      {rooms.map((each) => (
        <li key={each.name}>
          <button type="button" class="row line" aria-current={each === room.value} onClick={() => openRoom(each.name)}>
            <Thumbnail room={each} box={SMALL} largestCell={5} />
            <span class="grow">
              <Name of={each} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Reason({ of }: { of: RoomView }) {
  const fault = faultOf(of);
  return fault ? <span class={`reason fault ${fault.severity}`}>{fault.message}</span> : null;
}

export function RoomSheet({ rooms }: { rooms: RoomView[] }) {
  return (
    <ul class="room-sheet" aria-label="All rooms">
      {rooms.map((each) => (
        <li key={each.name}>
          <button
            type="button"
            class={each.enabled ? "room-card" : "room-card off"}
            onClick={() => openRoom(each.name)}
          >
            <RoomLabel of={each} />
            <Thumbnail room={each} box={LARGE} largestCell={20} />
            <Reason of={each} />
          </button>
        </li>
      ))}
    </ul>
  );
}
