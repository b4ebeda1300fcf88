// Version 1 of the level file left the names of gate fields free, so a game may have used them for its own ends. In a
// level those values wait in `ownFields`, where no rule reads them, and go back in place when version 1 is written.
import { GATE_FIELDS } from "./gates.ts";
import type { Level, Properties } from "./level.ts";

type Parts = Pick<Level, "links"> & { floors: Pick<Level["floors"][number], "doors" | "things">[] };

function setAside(holder: { ownFields?: Properties }, fields: readonly string[]): void {
  const values = holder as Properties;
  for (const field of fields) {
    if (values[field] === undefined) continue;
    holder.ownFields = { ...holder.ownFields, [field]: values[field] };
    delete values[field];
  }
}

/** For what was read from a version 1 file. */
export function setOwnFieldsAside({ floors, links }: Parts): void {
  for (const link of links) setAside(link, ["oneWay"]);
  for (const { doors, things } of floors) {
    for (const door of doors) setAside(door, GATE_FIELDS);
    for (const thing of things) setAside(thing, ["switch"]);
  }
}

/** A list as version 1 has it. */
export function withOwnFields<Holder extends { ownFields?: Properties }>(holders: Holder[]): Holder[] {
  if (!holders.some(({ ownFields }) => ownFields)) return holders;
  return holders.map(({ ownFields, ...holder }) => ({ ...holder, ...ownFields }) as Holder);
}
