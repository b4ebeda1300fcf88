// For sprawl and branching, a stretch of wall is a row of connectors that overlap. No two that do can both be used,
// since the room that joins one stands before the other.
import type { DrawnConnector } from "./connectors.ts";
import type { DrawnRoom } from "./rooms.ts";
import type { Stretch } from "./stretches.ts";
import { SIDE_NAMES } from "./template-options.ts";

/** A longer stretch has this many places, evenly spread, so that a large room costs the search no more. */
const MOST_PLACES = 24;

/** The places of one stretch share the `chance` of one connector. */
export function withSlidingConnectors(room: DrawnRoom, chance: number): DrawnRoom {
  const sliding = room.stretches.flatMap((stretch) => connectorsAlong(stretch, chance));
  return sliding.length ? { ...room, connectors: [...room.connectors, ...sliding] } : room;
}

function connectorsAlong({ x, y, width, height, side, door, rules }: Stretch, chance: number): DrawnConnector[] {
  const slack = (side & 1 ? height : width) - door;
  const places = Math.min(slack + 1, MOST_PLACES);
  const shared = {
    name: `${SIDE_NAMES[side]}-slide`,
    side,
    slides: true,
    rules: { ...rules, chance: chance / places },
  };
  return Array.from({ length: places }, (_, place) => {
    const along = place && Math.round((place * slack) / (places - 1));
    const box = side & 1 ? { x, y: y + along, width, height: door } : { x: x + along, y, width: door, height };
    return { ...box, ...shared };
  });
}
