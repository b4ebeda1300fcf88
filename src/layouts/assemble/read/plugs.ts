// Whether one connector takes another, and if not, why. The pools and the messages share the one test.
import type { PoolElement } from "../../../content/block-rooms.ts";
import { DOWN, opposite, UP, type WhyApart } from "../blueprint.ts";
import { quoted } from "../wording.ts";

/** One of a data pack's pools. */
export interface Draw {
  id: string;
  weightByRoom: Map<string, number>;
  /** The weight of placing nothing. */
  nothing: number;
  elements: PoolElement[];
  /** A room's elements, of which those with the same rules are one entry. */
  entriesByRoom: Map<string, Entry[]>;
  /** It is a fallback that the structure lets ignore bounds. */
  freed: boolean;
}

export interface Entry extends Pick<PoolElement, "weight" | "ignoresBounds" | "condition"> {
  deadEnd?: Draw;
}

/** What a connector can physically join: another that `offers` what it `wants`, facing it, with the same tag. */
export interface Fit {
  side: number;
  /** A width, a width and a height, or a name. */
  offers: string;
  wants: string;
  /** It goes by names, and not by its size. */
  named?: boolean;
  tag: string;
  /** A pool and its fallback, in place of every room. With none, the connector only receives. */
  draws?: Draw[];
  /** For a pool alias, its group. `draws` then goes on with a pool and a fallback for each of that group's choices. */
  aliasGroup?: number;
  /** It takes decorations, which its room's own lists are not about. */
  inward?: boolean;
}

/** One connector of one room, with all that decides what it joins. */
export interface Plug extends Fit {
  room: string;
  allow?: Map<string, number | undefined>;
  deny: Set<string>;
  /** The connector's own list names its room, or a pool decides. */
  takesCopy: boolean;
}

/** In the order in which they are tested, so a higher one is a nearer miss. */
const FACING = 0;
const SHAPE = 1;
const TAG = 2;
const LISTS = 3;
const COPY = 4;
export const JOINS = 5;

export const admits = ({ allow, deny }: Plug, room: string): boolean => !deny.has(room) && (allow?.has(room) ?? true);

export function matchOf(giver: Plug, taker: Plug): number {
  if (giver.side < UP ? taker.side >= UP : taker.side !== opposite(giver.side)) return FACING;
  if (giver.wants !== taker.offers) return SHAPE;
  if (giver.tag !== taker.tag) return TAG;
  if (!admits(giver, taker.room) || !admits(taker, giver.room)) return LISTS;
  return giver.room !== taker.room || giver.takesCopy || taker.takesCopy ? JOINS : COPY;
}

/** Gives each room's nearest miss, the nearest first. Rooms that miss for one cause are named together. */
export function explainerOf(plugsByRoom: Plug[][]): WhyApart {
  const plugs = plugsByRoom.flat();
  return (connectors, rooms) => {
    const misses: [match: number, giver: Plug, taker: Plug][] = [];
    for (const room of rooms) {
      let nearest: (typeof misses)[number] | undefined;
      for (const connector of connectors) {
        const giver = plugs[connector]!;
        for (const taker of plugsByRoom[room]!) {
          if (giver.draws?.every(({ weightByRoom }) => !weightByRoom.has(taker.room))) break;
          const match = matchOf(giver, taker);
          if (!nearest || match > nearest[0]) nearest = [match, giver, taker];
        }
      }
      if (nearest && nearest[0] !== JOINS) misses.push(nearest);
    }
    const takersByCause = new Map<string, [giver: string, takers: string[]]>();
    for (const [match, giver, taker] of misses.sort((a, b) => rankOf(b[0]) - rankOf(a[0]))) {
      const cause = causeOf(match, giver, taker);
      const named = takersByCause.get(cause) ?? [giver.room, []];
      takersByCause.set(cause, named);
      named[1].push(taker.room);
    }
    return [...takersByCause].map(([cause, [giver, takers]]) => `${cause} ("${giver}" to ${quoted(takers)})`);
  };
}

/** Nearly every room would fit its own copy, so that is told last. */
const rankOf = (match: number) => (match === COPY ? FACING - 1 : match);

function causeOf(match: number, giver: Plug, taker: Plug): string {
  if (match === COPY) return "a room never joins its own copy, unless a connector's own allow list names it";
  if (match === LISTS) {
    const [host, guest] = admits(giver, taker.room) ? [taker, giver] : [giver, taker];
    if (host.deny.has(guest.room)) return `"${host.room}" denies "${guest.room}"`;
    return `"${host.room}" allows ${host.allow!.size ? `only ${quoted([...host.allow!.keys()])}` : "no room"}`;
  }
  if (match === TAG) {
    if (giver.tag && taker.tag) return `tags "${giver.tag}" and "${taker.tag}" do not match`;
    return `a connector with the tag "${giver.tag || taker.tag}" joins only another with that tag`;
  }
  if (match === FACING) {
    if (giver.side < UP) return "a way through a wall joins no way up or down";
    return giver.side === DOWN ? "a way down joins only a way up" : "a way up joins only a way down";
  }
  const [wants, offers] = [giver.wants, taker.offers];
  if (giver.named)
    return `the target "${wants}" does not match the ${taker.named ? `name "${offers}"` : `size ${offers}`}`;
  if (taker.named) return `the size ${wants} does not match the name "${offers}"`;
  const [less, more] = [wants, offers].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  return `${wants.includes("x") ? "sizes" : "widths"} ${less} and ${more} do not match`;
}
