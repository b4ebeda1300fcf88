// How a room and a door look in the diagram.
import type { Box } from "undercroft";
import { type GraphDoorView, type GraphRoomView, lockOfSwitch } from "undercroft/editor";
import { css } from "../map/colors.ts";
import { outOfDate, scene } from "../store/index.ts";
import type { Route } from "../story/lay-out.ts";
import { signOfItem, signsOfGate } from "../story/sign-names.ts";
import { Sign } from "../story/signs.tsx";
import { Icon } from "../ui/icons.tsx";
import { graph, marksOn, otherBuilt, type Part, pieces, select, selected } from "./state.ts";

export const ROOM_WIDTH = 124;
const [HEAD, ROW] = [44, 23];

export const inPixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

const itemsOf = ({ holds }: GraphRoomView) => [...new Set(holds)];

export const heightOf = (room: GraphRoomView): number =>
  HEAD + ROW * (itemsOf(room).length + Number(room.switch !== undefined));

/** The worst that is said of it. */
export function toneOf(part: Part): string | undefined {
  const marks = marksOn(part);
  return marks.length === 0 ? undefined : marks.some(({ severity }) => severity === "error") ? "faulty" : "doubtful";
}

function colorOf(lock: string): string | undefined {
  const color = scene.value?.colorByKey.get(lock);
  return color && css(color);
}

export function ItemSign({ item, times = 1 }: { item: string; times?: number }) {
  const count = Math.max(1, ...graph.value.doors.flatMap((door) => (door.key === item ? (door.count ?? 1) : [])));
  return (
    <Sign name={signOfItem(item, { count })} color={colorOf(item)}>
      {times > 1 ? `${times} × ${item}` : item}
    </Sign>
  );
}

function Flag({ part }: { part: Part }) {
  const tone = toneOf(part);
  return tone ? <span class={`graph-flag ${tone}`}>!</span> : null;
}

/** What rooms and doors have in common. The diagram is one stop for Tab, and `isStop` says which of them that is. */
const buttonOf = (part: Part, label: string, isStop: boolean) => ({
  "aria-label": label,
  "aria-pressed": selected.value === part,
  title:
    marksOn(part)
      .map(({ message }) => message)
      .join("\n") || undefined,
  tabIndex: isStop ? 0 : -1,
});

interface RoomProps {
  room: GraphRoomView;
  box: Box;
  isStop: boolean;
  isTarget: boolean;
  onPick(): void;
  onAdd(): void;
}

export function RoomButton({ room, box, isStop, isTarget, onPick, onAdd }: RoomProps) {
  const { name, chance, chain, holds, templates, kind } = room;
  const { start, goal } = graph.value;
  const isBuilt = !outOfDate.value && !otherBuilt.value && scene.value?.result.ok;
  const isLeftOut = isBuilt && chance !== undefined && !pieces.value.some((piece) => piece.room === name);
  const classes = [
    "graph-room",
    toneOf(name),
    chance !== undefined && "optional",
    isLeftOut && "left-out",
    isTarget && "target",
  ];
  const about = [
    chance !== undefined && `${Math.round(chance * 100)}%`,
    chain && `× ${chain}`,
    isLeftOut ? "left out" : (kind ?? (templates.join(", ") || "any room")),
  ];
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      data-room={name}
      style={inPixels({ left: box.x, top: box.y, width: box.width, height: box.height })}
    >
      <button type="button" {...buttonOf(name, `Room ${name}`, isStop)} onClick={onPick}>
        <span class="row">
          <b class="grow clip">{name}</b>
          {name === start && <Sign name="start" />}
          {name === goal && <Sign name="goal" />}
        </span>
        <small class="muted clip">{about.filter(Boolean).join(" · ")}</small>
        {itemsOf(room).map((item) => (
          <ItemSign key={item} item={item} times={holds.filter((each) => each === item).length} />
        ))}
        {room.switch && (
          <Sign name="switch" color={colorOf(lockOfSwitch(room.switch))}>
            {room.switch}
          </Sign>
        )}
      </button>
      <Flag part={name} />
      <button
        type="button"
        class="graph-handle"
        tabIndex={-1}
        title={`Add a room after ${name}, or drag to another room for a door`}
        onClick={onAdd}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

export function DoorButton({ door, route, isStop }: { door: GraphDoorView; route: Route; isStop: boolean }) {
  const { index, from, to, key, count = 1 } = door;
  const signs = signsOfGate(door);
  const switched = door.switch && `${door.switch} ${door.openWhen ?? "on"}`;
  const words = key ? (count > 1 ? `${count} × ${key}` : key) : switched;
  const colorFor = (sign: string, place: number) =>
    key && place === 0 ? colorOf(key) : sign === "switch" ? colorOf(lockOfSwitch(door.switch!)) : undefined;
  return (
    <button
      type="button"
      class={["graph-door", toneOf(index)].filter(Boolean).join(" ")}
      style={{
        ...inPixels({ left: route.sign.x, top: route.sign.y, maxWidth: ROOM_WIDTH + 8 }),
        flexDirection: route.isRoomy ? "row" : "column",
      }}
      {...buttonOf(index, `Door from ${from} to ${to}`, isStop)}
      onClick={() => select(index)}
    >
      {signs.length === 0 && <Sign name="door" />}
      {signs.map((sign, place) => (
        <Sign key={sign} name={sign} color={colorFor(sign, place)}>
          {place === 0 && route.isRoomy && words}
        </Sign>
      ))}
      <Flag part={index} />
    </button>
  );
}
