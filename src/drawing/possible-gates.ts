// What a prefab's gates and things may turn out to be, whether they are objects or characters of its legend. For `check`.
import type { Box } from "../core/geometry.ts";
import { isPlainDoor } from "../level/gate-kinds.ts";
import type { LegendThing, Meaning } from "../level/legend.ts";
import type { Gate } from "../level/level.ts";
import type { Prefab } from "./prefab.ts";

function eachMeaningOf({ legend }: Prefab, visit: (meaning: Meaning, cell: number) => void): void {
  legend?.entryByCell.forEach((entry, cell) => {
    if (entry > 0) for (const meaning of legend.entries[entry - 1]!.meanings) visit(meaning, cell);
  });
}

/** Each row-major cell that is or may be a gate. One with a choice of gates is listed once for each. */
export function gateCellsOf(prefab: Prefab): { cell: number; gate: Gate }[] {
  const found = prefab.doors.flatMap(({ cells, ...gate }) =>
    cells.map(([x, y]) => ({ cell: y * prefab.width + x, gate: gate as Gate })),
  );
  eachMeaningOf(prefab, ({ gate }, cell) => gate && found.push({ cell, gate }));
  return found.filter(({ gate }) => !isPlainDoor(gate));
}

export function possibleThingsOf(prefab: Prefab): (Box & Pick<LegendThing, "type" | "contents" | "switch">)[] {
  const { width } = prefab;
  const things: ReturnType<typeof possibleThingsOf> = [...prefab.things];
  eachMeaningOf(prefab, ({ thing }, cell) => {
    if (thing) things.push({ ...thing, x: cell % width, y: Math.floor(cell / width), width: 1, height: 1 });
  });
  return things;
}
