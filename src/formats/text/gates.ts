// One character cannot say which key a door wants, so a level with a puzzle lists its parts under the map.
import type { Point } from "../../core/geometry.ts";
import { describeGate, isPlainDoor } from "../../level/gate-kinds.ts";
import type { Gate, Level } from "../../level/level.ts";

const ARROW_BY_FACING = { north: "↑", east: "→", south: "↓", west: "←" };

export function symbolOfGate({ key, spends, secret, opensFrom, oneWay, openWhen }: Gate): string {
  if (secret) return "S";
  if (key !== null) return spends ? "x" : "X";
  if (opensFrom) return "B";
  return oneWay ? ARROW_BY_FACING[oneWay] : openWhen === "off" ? "_" : "H";
}

export function gateList({ floors, links }: Level): string {
  const at = ({ x, y }: Point, floor: number) => `${x},${y}${floors.length > 1 ? ` on floor ${floor + 1}` : ""}`;
  const keys = new Set(floors.flatMap(({ doors }) => doors.map(({ key }) => key)));
  const lines = floors.flatMap(({ doors, things }, floor) => [
    ...doors
      .filter((door) => !isPlainDoor(door))
      .map(
        (door) => `${door.id} at ${at({ x: door.cells[0]![0], y: door.cells[0]![1] }, floor)}: ${describeGate(door)}`,
      ),
    ...things.flatMap((thing) => {
      const items = thing.contents?.filter((item) => keys.has(item)) ?? [];
      const uses = [items.length > 0 && `gives ${items.join(", ")}`, thing.switch && `flips ${thing.switch}`].filter(
        Boolean,
      );
      return uses.length ? `${thing.id} at ${at(thing, floor)}: ${uses.join(", ")}` : [];
    }),
  ]);
  for (const { from, to, oneWay } of links)
    if (oneWay) lines.push(`pit at ${at(from, from.floor)}: drops to ${at(to, to.floor)}`);
  return `${lines.join("\n")}\n`;
}
