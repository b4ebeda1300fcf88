// Names a vault's gate that nobody could open, because what opens it lies behind it.
import { gateCellsOf, possibleThingsOf } from "../../drawing/possible-gates.ts";
import { flood } from "../../grid/flood.ts";
import type { Gate } from "../../level/level.ts";
import { isWithin, someCellAround } from "../../play/things.ts";
import { entrancesOf, mayBeWalked, rowAndColumn } from "./cells-options.ts";
import type { VaultShape } from "./plan.ts";

export const itemsHeldIn = (shape: VaultShape): string[] =>
  possibleThingsOf(shape).flatMap(({ contents = [] }) => contents);

/**
 * For the vault as it is drawn. It gives the player every benefit of the doubt, so what it names is sure to bar some
 * level. What a vault holds too few of is hidden outside it, and `isSupplied` tells what is there in any case.
 */
export function lockedInFault(shape: VaultShape, isSupplied: (item: string) => boolean): string | undefined {
  const { width, cells } = shape;
  const gates = gateCellsOf(shape);
  const entrances = entrancesOf(shape);
  let behind = possibleThingsOf(shape).filter((thing) => thing.contents?.length || thing.switch !== undefined);
  const held = itemsHeldIn(shape);
  const spent = new Set(gates.flatMap(({ gate }) => (gate.spends ? [gate.key] : [])));
  const lackFor = ({ key, count = 1, switch: name, openWhen }: Gate): string | undefined => {
    if (openWhen === "on" && !flipped.has(name) && behind.some((thing) => thing.switch === name))
      return `the switch "${name}"`;
    if (key === null || isSupplied(key)) return undefined;
    const own = gates.filter(({ gate }) => gate.key === key).map(({ gate }) => gate.count ?? 1);
    const asked = own.reduce((all, each) => (spent.has(key) ? all + each : Math.max(all, each)));
    const total = Math.max(asked, held.filter((item) => item === key).length);
    const missing = behind.flatMap(({ contents = [] }) => contents).filter((item) => item === key).length;
    return total - missing < count ? `"${key}"` : undefined;
  };
  const flipped = new Set<string | undefined>();
  for (let shut = gates; shut.length > 0; ) {
    const barred = new Set(shut.map(({ cell }) => cell));
    const seen = new Uint8Array(cells.length);
    flood(shape, entrances, (cell) => mayBeWalked(shape, cell) && !barred.has(cell), { seen });
    const isSeen = (x: number, y: number) => isWithin(shape, x, y) && seen[y * width + x] === 1;
    for (const thing of behind) if (someCellAround(thing, isSeen)) flipped.add(thing.switch);
    behind = behind.filter((thing) => !someCellAround(thing, isSeen));
    const left = shut.filter(({ gate }) => lackFor(gate));
    if (left.length === shut.length) {
      const placeOf = (cell: number) => ({ x: cell % width, y: Math.floor(cell / width), width: 1, height: 1 });
      const { cell, gate } =
        left.find(({ cell }) => entrances.includes(cell) || someCellAround(placeOf(cell), isSeen)) ?? left[0]!;
      return `the door at ${rowAndColumn(shape, cell)} needs ${lackFor(gate)}, which lies behind it or behind another door that cannot be opened; move that before the door`;
    }
    shut = left;
  }
  return undefined;
}
