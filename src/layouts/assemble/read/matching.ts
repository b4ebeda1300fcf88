// Turns widths, tags, `allow` and `deny` into a list of candidates for each connector.
import type { Planning } from "../../../content/planning.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import { type CandidateSpec, NO_POOL, NOTHING } from "../blueprint.ts";
import type { RuledRoom } from "./room-source.ts";
import type { Library } from "./rooms.ts";
import type { ConnectorOptions, RoomRules } from "./template-options.ts";

/** What one connector of one room admits. */
interface Terms {
  room: string;
  allow?: Map<string, number | undefined>;
  deny: Set<string>;
  /** The connector's own list names its room, or a pool decides. */
  takesCopy: boolean;
}

function termsOf(room: string, roomRules: RoomRules, own: ConnectorOptions, { draws, inward }: Fit): Terms {
  const rules = inward ? {} : roomRules;
  const allow = own.allow ?? rules.allow;
  return {
    room,
    allow: allow && new Map(allow),
    deny: new Set([...(rules.deny ?? []), ...(own.deny ?? [])]),
    takesCopy: draws !== undefined || (own.allow?.some(([name]) => name === room) ?? false),
  };
}

const admits = ({ allow, deny }: Terms, room: string) => !deny.has(room) && (allow?.has(room) ?? true);

function agree(a: Terms, b: Terms): boolean {
  return admits(a, b.room) && admits(b, a.room) && (a.room !== b.room || a.takesCopy || b.takesCopy);
}

/** One of a data pack's pools. */
export interface Draw {
  id: string;
  weightByRoom: Map<string, number>;
  /** The weight of placing nothing. */
  nothing: number;
}

/** What a connector can physically join: another that `offers` what it `wants`. */
export interface Fit {
  offers: string;
  wants: string;
  /** A pool and its fallback, in place of every room. With none, the connector only receives. */
  draws?: Draw[];
  /** It takes decorations, which its room's own lists are not about. */
  inward?: boolean;
}

export const tagOf = ({ tag }: ConnectorOptions): string => tag?.trim().normalize().toLowerCase() ?? "";

/** For each connector of each room, its pool and its fallback. */
export type PoolsByRoom = { pool: number; fallback: number }[][];

export function poolsOf(library: Library, fitsByRoom: Fit[][], planning: Planning) {
  const { rooms } = library;
  const termsByRoom = rooms.map(({ name, rules, connectors }, room) =>
    connectors.map((each, index) => termsOf(name, rules, each.rules, fitsByRoom[room]![index]!)),
  );

  function candidatesFor(terms: Terms, wants: string, draw: Draw | undefined): CandidateSpec[] {
    const pool: CandidateSpec[] = draw?.nothing ? [{ template: NOTHING, weight: draw.nothing, connectors: [] }] : [];
    for (const [template, { name, rules }] of rooms.entries()) {
      if (draw && !draw.weightByRoom.has(name)) continue;
      const connectors: number[] = [];
      for (const [entry, other] of termsByRoom[template]!.entries())
        if (fitsByRoom[template]![entry]!.offers === wants && agree(terms, other)) connectors.push(entry);
      const weight = terms.allow?.get(name) ?? rules.weight ?? draw?.weightByRoom.get(name) ?? 1;
      if (connectors.length) pool.push({ template, weight, connectors });
    }
    return pool;
  }

  const pools: CandidateSpec[][] = [];
  const poolsByRoom: PoolsByRoom = rooms.map((room, own) => {
    // A room's connectors mostly share their shape and terms, and then their pool.
    const poolByKey = new Map<string, number>();
    return room.connectors.map(({ rules }, index) => {
      const { wants, draws = [undefined], inward } = fitsByRoom[own]![index]!;
      const [pool = NO_POOL, fallback = NO_POOL] = draws.map((draw) => {
        const key = JSON.stringify([wants, draw?.id, inward, rules.allow?.toSorted(), rules.deny?.toSorted()]);
        if (!poolByKey.has(key))
          poolByKey.set(key, pools.push(candidatesFor(termsByRoom[own]![index]!, wants, draw)) - 1);
        return poolByKey.get(key)!;
      });
      return { pool, fallback };
    });
  });
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  for (const room of rooms) checkLists(room, library, (name) => termsByRoom[indexByName.get(name) ?? -1], planning);
  return { pools, poolsByRoom };
}

function checkLists(
  room: RuledRoom,
  { names }: Library,
  termsNamed: (name: string) => Terms[] | undefined,
  planning: Planning,
) {
  const base = ["templates", room.name];
  const lists = room.connectors.map(({ name, rules }): [RecipePath, ConnectorOptions] => [
    [...base, "connectors", name],
    rules,
  ]);
  for (const [setting, { allow = [], deny = [] }] of [[base, room.rules] as const, ...lists]) {
    const allowed = allow.map(([name]) => name);
    for (const [key, listed] of [
      ["allow", allowed],
      ["deny", deny],
    ] as const)
      for (const name of listed)
        if (!names.has(name)) planning.refuse([...setting, key], unknownName("room", name, names));

    for (const name of allowed.sort()) {
      const doubt = (message: string) => planning.doubt([...setting, "allow"], "allow", message);
      const theirs = termsNamed(name);
      if (name === room.name) {
        if (!theirs!.some(({ takesCopy }) => takesCopy))
          doubt(
            `"${name}" allows itself, which has no effect: a room joins a copy of itself only where a connector's own list names it.`,
          );
      } else if (theirs?.length && !theirs.some((terms) => admits(terms, room.name)))
        doubt(
          `The whitelist is one-sided: "${room.name}" allows "${name}", but "${name}" does not admit "${room.name}", so they never join.`,
        );
    }
  }
}
