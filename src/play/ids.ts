import type { Place } from "../core/geometry.ts";
import { repeatedIds } from "../grid/repeats.ts";
import type { Level } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";

interface Listing {
  items: { id: string }[];
  placeOf(index: number): Place | undefined;
}

export function checkIds(level: Level, faults: Faults): void {
  const listings = listingsOf(level);
  for (const [listing, index] of repeatedIds(listings.map(({ items }) => items))) {
    const { items, placeOf } = listings[listing]!;
    faults.error("unique-id", items[index]!.id, placeOf(index), "has the same id as something else");
  }
}

function listingsOf({ floors, pieces }: Level): Listing[] {
  const listings: Listing[] = [{ items: pieces, placeOf: () => undefined }];
  const list = <Item extends { id: string }>(items: Item[], placeOf: (item: Item) => Place | undefined) =>
    listings.push({ items, placeOf: (index) => placeOf(items[index]!) });
  for (const [floor, { rooms, doors, things, structures }] of floors.entries()) {
    list(rooms, ({ spans }) => spans[0] && { floor, x: spans[0][1], y: spans[0][0] });
    list(doors, ({ cells }) => cells[0] && { floor, x: cells[0][0], y: cells[0][1] });
    list(things, (thing) => placeOn(floor, thing));
    list(structures, (structure) => placeOn(floor, structure));
  }
  return listings;
}
