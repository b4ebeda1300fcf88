import type { RoomView } from "undercroft/editor";
import type { Tool } from "../room-state.ts";

export const TOOLS: Record<Tool, { label: string; key?: string; hint: string }> = {
  select: { label: "Select", key: "v", hint: "Click a connector, a door or a thing to change it." },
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
  slide: { label: "Slide", key: "l", hint: "Drag along a wall where a door may be cut. Click a stretch to remove it." },
  up: { label: "Up", key: "u", hint: "Click where the way up to the next floor lies." },
  down: { label: "Down", key: "n", hint: "Click where the way down to the next floor lies." },
  spawn: { label: "Spawn", key: "s", hint: "Click where the player starts. Click it again to turn it." },
  gate: { label: "Gate", key: "g", hint: "Click a door to lock it, or a wall or a passage to set a new door there." },
  thing: { label: "Thing", key: "t", hint: "Click the floor to place the thing that is chosen beside this tool." },
  symbol: { label: "Paint it", hint: "Click or drag to paint the selected character." },
  paste: {
    label: "Paste",
    hint: "Click the edge to paste the connector there, or another connector to give it the rules.",
  },
};

const THINGS = ["chest", "monster", "npc", "trap", "lamp", "prop", "item", "key", "lever", "switch"];

/** A legend cannot say where a pit leads. */
export const thingsFor = ({ rows }: RoomView): string[] => (rows ? THINGS : [...THINGS, "pit", "landing"]);

/** In groups. */
export function toolsFor({ rows, isVault, source }: RoomView): Tool[][] {
  const isFlat = source !== "blocks";
  const groups: (Tool[] | false | undefined)[] = [
    ["select"],
    rows && ["floor", "wall", "column", "outside"],
    !isVault && ["connector", "door", ...(isFlat ? (["slide"] as const) : [])],
    !isVault && ["up", "down", "spawn"],
    isFlat && ["gate", "thing"],
  ];
  return groups.filter((group) => Array.isArray(group));
}
