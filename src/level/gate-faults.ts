import type { Gate } from "./level.ts";

/** The first field of a door that makes no sense without another or with it, and what to say of it. */
export function gateFault({ key, count, spends, switch: name, openWhen, opensFrom, oneWay }: Partial<Gate>) {
  if (key == null && count !== undefined)
    return { field: "count", message: 'a door with "count" needs a "key": the item that is counted' };
  if (key == null && spends)
    return { field: "spends", message: 'a door with "spends" needs a "key": the item that is used up' };
  if (name === undefined && openWhen !== undefined)
    return { field: "openWhen", message: 'a door with "openWhen" needs a "switch"' };
  if (name !== undefined && openWhen === undefined)
    return { field: "switch", message: 'a door with a "switch" needs "openWhen": "on" or "off"' };
  if (opensFrom && opensFrom === oneWay) {
    const message = `it opens from the ${opensFrom} but is crossed only moving ${oneWay}, so it is opened only by one who cannot use it`;
    // The rules of play have an answer for such a door, so a level that holds one can still be read.
    return { field: "opensFrom", message, isPlayable: true };
  }
  return undefined;
}
