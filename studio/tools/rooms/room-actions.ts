// What each tool does to the cells that it is used on, and what the keys do.
import type { Box, Point } from "undercroft";
import type { RoomChange, RoomView } from "undercroft/editor";
import {
  change,
  clipboard,
  connector,
  isOnStorey,
  mark,
  room as openedRoom,
  refusal,
  type Selection,
  select,
  selection,
  storey,
  symbol,
  type Tool,
  thingType,
  tool,
} from "../room-state.ts";
import { TOOLS, toolsFor } from "./tool-list.ts";

const NEXT_FACING = { north: "east", east: "south", south: "west", west: "north" } as const;

const covers =
  ({ x, y }: Point) =>
  (box: Box) =>
    x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** These look at the room as it now is, since they follow a change. */
function connectorAt(at: Point): Selection | undefined {
  const found = openedRoom.value?.connectors.filter((each) => isOnStorey(each, storey.value)).find(covers(at));
  return found && { kind: "connector", id: found.name };
}

function marksAt(at: Point, only?: "door" | "thing"): Selection[] {
  const marks = openedRoom.value?.marks.filter(covers(at)).filter(({ meaning }) => !only || meaning[only]) ?? [];
  return marks.map(({ id }): Selection => ({ kind: "mark", id })).reverse();
}

/** Of several on one cell, each click picks the next. */
function partAt(room: RoomView, at: Point): Selection | undefined {
  const character = [...(room.rows?.[at.y] ?? "")][at.x];
  const marks = marksAt(at);
  const parts = [connectorAt(at), ...marks].filter((part) => part !== undefined);
  if (!marks.length && room.legend.some((each) => each.symbol === character))
    parts.push({ kind: "symbol", id: character });
  const strips = room.slide?.marked.filter(({ width, height }) => width === 1 || height === 1) ?? [];
  if (room.slide && [...room.slide.stretches, ...strips].some(covers(at))) parts.push({ kind: "slide" });
  const present = parts.findIndex(({ kind, id }) => kind === selection.value?.kind && id === selection.value.id);
  return parts[(present + 1) % parts.length];
}

async function toggleDoor(room: RoomView, box: Box): Promise<void> {
  if (!connector.value) {
    select(connectorAt(box));
    if (!connector.value) refusal.value = "First click the connector whose door this is.";
    return;
  }
  const { name, x, y, width, height } = connector.value;
  const isChanged = await change(room, { do: "toggle door", connector: name, patch: { ...box, storey: storey.value } });
  // In a flat room the change may rename it, so it is found again by an end that is left.
  if (isChanged && room.source !== "blocks")
    select(connectorAt({ x, y }) ?? connectorAt({ x: x + width - 1, y: y + height - 1 }));
}

export async function applyTool(room: RoomView, used: Tool, box: Box): Promise<unknown> {
  const patch = { ...box, storey: storey.value };
  const at = { x: box.x, y: box.y, storey: storey.value };
  const place = async (wanted: RoomChange, find: (at: Point) => Selection | undefined = connectorAt) =>
    (await change(room, wanted)) && select(find(at));
  refusal.value = undefined;
  switch (used) {
    case "select":
      return select(partAt(room, at));
    case "connector":
      return place({ do: "add connector", patch });
    case "up":
    case "down":
      return place({ do: "add connector", patch, stairs: used });
    case "paste":
      if (tool.value === "paste") tool.value = "select";
      return place({ do: "paste connector", copied: clipboard.value!, at });
    case "door":
      return toggleDoor(room, box);
    case "slide":
      return place({ do: "toggle stretch", box }, () => ({ kind: "slide" }));
    case "gate": {
      const there = connectorAt(at) ?? marksAt(at, "door")[0];
      return there ? select(there) : place({ do: "add door", box }, () => marksAt(at, "door")[0]);
    }
    case "thing":
      return place({ do: "add thing", box, thing: thingType.value }, () => marksAt(at, "thing")[0]);
    case "symbol":
      return symbol.value && change(room, { do: "paint symbol", symbol: symbol.value.symbol, box });
    case "spawn":
      return change(room, ({ spawn }) => {
        const isThere = spawn?.x === at.x && spawn.y === at.y && spawn.storey === at.storey;
        return { do: "set spawn", at, facing: isThere ? NEXT_FACING[spawn.facing] : (spawn?.facing ?? "north") };
      });
    default:
      return change(room, { do: "paint", box, brush: used });
  }
}

export async function removeSelected(room: RoomView): Promise<boolean> {
  const wanted: RoomChange = connector.value
    ? { do: "remove connector", connector: connector.value.name }
    : { do: "remove mark", mark: mark.value!.id };
  const isRemoved = await change(room, wanted);
  if (isRemoved) select(undefined);
  return isRemoved;
}

export function copyConnector(): void {
  clipboard.value = connector.value;
}

export async function cutConnector(room: RoomView): Promise<void> {
  const cut = connector.value;
  if (await removeSelected(room)) clipboard.value = cut;
}

function stepStorey(room: RoomView, by: number): void {
  storey.value = Math.max(0, Math.min(room.storeys - 1, storey.value + by));
}

export function actionFor(room: RoomView, event: KeyboardEvent, cursor: Point): (() => unknown) | false | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "v") return clipboard.value && (() => applyTool(room, "paste", { ...cursor, width: 1, height: 1 }));
    return connector.value && !String(getSelection()) && { c: copyConnector, x: () => cutConnector(room) }[key];
  }
  if (key === "delete" || key === "backspace") return (connector.value ?? mark.value) && (() => removeSelected(room));
  if (key === "pageup" || key === "pagedown") return () => stepStorey(room, key === "pageup" ? 1 : -1);
  const offered = toolsFor(room).flat();
  const picked = key === "escape" ? "select" : offered.find((each) => TOOLS[each].key === key);
  return picked && !event.altKey && (() => (tool.value = picked));
}
