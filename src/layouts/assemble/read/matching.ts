// Turns widths, tags, `allow` and `deny` into a list of candidates for each connector.
import type { Planning } from "../../../content/planning.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import { type CandidateSpec, type ConnectorRules, NO_POOL, NOTHING, UP } from "../blueprint.ts";
import { admits, type Draw, type Entry, explainerOf, type Fit, JOINS, matchOf, type Plug } from "./plugs.ts";
import type { RuledRoom } from "./room-source.ts";
import type { Library } from "./rooms.ts";
import type { ConnectorOptions, RoomRules } from "./template-options.ts";

export function plugOf(room: string, roomRules: RoomRules, own: ConnectorOptions, fit: Fit): Plug {
  const rules = fit.inward ? {} : roomRules;
  const allow = own.allow ?? rules.allow;
  return {
    ...fit,
    room,
    allow: allow && new Map(allow),
    deny: new Set([...(rules.deny ?? []), ...(own.deny ?? [])]),
    takesCopy: fit.draws !== undefined || (own.allow?.some(([name]) => name === room) ?? false),
  };
}

export const tagOf = ({ tag }: ConnectorOptions): string => tag?.trim().normalize().toLowerCase() ?? "";

/** For each connector of each room, its pool and its fallback. */
export type PoolsByRoom = Pick<ConnectorRules, "pool" | "fallback" | "alias">[][];

export function poolsOf(library: Library, fitsByRoom: Fit[][], planning: Planning) {
  const { rooms } = library;
  const plugsByRoom = rooms.map(({ name, rules, connectors }, room) =>
    connectors.map((each, index) => plugOf(name, rules, each.rules, fitsByRoom[room]![index]!)),
  );

  function candidatesFor(plug: Plug, draw: Draw | undefined, poolOf: (draw: Draw) => number): CandidateSpec[] {
    const pool: CandidateSpec[] = draw?.nothing ? [{ template: NOTHING, weight: draw.nothing, connectors: [] }] : [];
    for (const [template, { name, rules }] of rooms.entries()) {
      if (draw && !draw.weightByRoom.has(name)) continue;
      const connectors: number[] = [];
      for (const [entry, other] of plugsByRoom[template]!.entries())
        if (matchOf(plug, other) === JOINS) connectors.push(entry);
      if (connectors.length === 0) continue;
      const own = plug.allow?.get(name) ?? rules.weight;
      const entries: Entry[] = draw?.entriesByRoom.get(name) ?? [{ weight: 1 }];
      for (const { weight, ignoresBounds, condition, deadEnd } of entries) {
        const candidate: CandidateSpec = {
          template,
          weight: own === undefined ? weight : own / entries.length,
          connectors,
        };
        if (ignoresBounds) candidate.ignoresBounds = true;
        if (deadEnd) candidate.deadEnd = poolOf(deadEnd);
        if (condition) candidate.condition = condition;
        pool.push(candidate);
      }
    }
    return pool;
  }

  const pools: CandidateSpec[][] = [];
  const drawByPool: (Draw | undefined)[] = [];
  const poolsByRoom: PoolsByRoom = rooms.map((room, own) => {
    // A room's connectors mostly share their shape and terms, and then their pool.
    const poolByKey = new Map<string, number>();
    return room.connectors.map(({ rules }, index) => {
      const { side, wants, tag, draws = [undefined], inward, aliasGroup } = fitsByRoom[own]![index]!;
      const poolOf = (draw: Draw | undefined): number => {
        const key = JSON.stringify([
          side < UP || side,
          wants,
          tag,
          draw?.id,
          draw?.freed,
          inward,
          rules.allow?.toSorted(),
          rules.deny?.toSorted(),
        ]);
        if (poolByKey.has(key)) return poolByKey.get(key)!;
        // It is numbered before it is filled, since a pool of dead ends may lead back to it.
        const pool = pools.push([]) - 1;
        poolByKey.set(key, pool);
        drawByPool[pool] = draw;
        pools[pool] = candidatesFor(plugsByRoom[own]![index]!, draw, poolOf);
        return pool;
      };
      const [pool = NO_POOL, fallback = NO_POOL, ...aliased] = draws.map(poolOf);
      return aliasGroup === undefined
        ? { pool, fallback }
        : { pool, fallback, alias: { group: aliasGroup, pools: aliased } };
    });
  });
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  for (const room of rooms) checkLists(room, library, (name) => plugsByRoom[indexByName.get(name) ?? -1], planning);
  return { pools, poolsByRoom, drawByPool, whyApart: explainerOf(plugsByRoom) };
}

function checkLists(
  room: RuledRoom,
  { names }: Library,
  plugsNamed: (name: string) => Plug[] | undefined,
  planning: Planning,
) {
  const base = ["templates", room.name];
  const lists = [...new Map(room.connectors.map(({ name, rules }) => [name, rules]))].map(
    ([name, rules]): [RecipePath, ConnectorOptions] => [[...base, "connectors", name], rules],
  );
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
      const theirs = plugsNamed(name);
      if (name === room.name) {
        if (!theirs!.some(({ takesCopy }) => takesCopy))
          doubt(
            `"${name}" allows itself, which has no effect: a room joins a copy of itself only where a connector's own list names it.`,
          );
      } else if (theirs?.length && !theirs.some((plug) => admits(plug, room.name)))
        doubt(
          `The whitelist is one-sided: "${room.name}" allows "${name}", but "${name}" does not admit "${room.name}", so they never join.`,
        );
    }
  }
}
