// The locks that no seed of a world could have.
import { type CountryFacts, NO_INSIDES, type Planning } from "../../content/planning.ts";
import type { LocksOptions } from "./schema-options.ts";

export function refuseInCountry(locks: LocksOptions, country: CountryFacts, planning: Planning): void {
  const { count, smallKeys, levers, switches, items, named } = locks;
  const gates = count.min + smallKeys.min + levers.min + switches.min + items.length + named.length;
  const { mostRooms } = country;
  if (country.isOnlyStreamed)
    planning.refuse(["locks"], "locks need the whole map, and this world is too large to make whole");
  else if (mostRooms === 0) planning.refuse(["locks"], `keys lie in rooms, and ${NO_INSIDES}`);
  else if (gates >= mostRooms) {
    const message = `each gate shuts off a room, and one more holds the first key: ${gates} need ${gates + 1} rooms, and the prefabs have at most ${mostRooms}`;
    planning.refuse(["locks"], message);
  }
}
