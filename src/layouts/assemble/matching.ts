// Turns widths, tags, `allow` and `deny` into a list of candidates for each connector.
import type { Planning } from "../../content/planning.ts";
import type { RecipePath } from "../../core/report.ts";
import { unknownName } from "../../core/suggest.ts";
import { type CandidateSpec, opposite, UP } from "./blueprint.ts";
import type { DrawnConnector } from "./connectors.ts";
import type { DrawnRoom, Library } from "./rooms.ts";
import type { ConnectorOptions, RoomRules } from "./template-options.ts";

/** What one connector of one room admits. */
interface Terms {
  room: string;
  allow?: Map<string, number | undefined>;
  deny: Set<string>;
  /** The connector's own list names its room. */
  takesCopy: boolean;
}

function termsOf(room: string, rules: RoomRules, own: ConnectorOptions): Terms {
  const allow = own.allow ?? rules.allow;
  return {
    room,
    allow: allow && new Map(allow),
    deny: new Set([...(rules.deny ?? []), ...(own.deny ?? [])]),
    takesCopy: own.allow?.some(([name]) => name === room) ?? false,
  };
}

const admits = ({ allow, deny }: Terms, room: string) => !deny.has(room) && (allow?.has(room) ?? true);

function agree(a: Terms, b: Terms): boolean {
  return admits(a, b.room) && admits(b, a.room) && (a.room !== b.room || a.takesCopy || b.takesCopy);
}

/** Connectors fit when the shape of one is the other's as seen from the opposite side. */
function shapeKey({ width, height, rules }: DrawnConnector, side: number, own: number): string {
  const span = own & 1 ? height : width;
  return `${side < UP ? span : `z${side}`} ${rules.tag?.trim().normalize().toLowerCase() ?? ""}`;
}

export function poolsOf(library: Library, planning: Planning): { pools: CandidateSpec[][]; poolsByRoom: number[][] } {
  const { rooms } = library;
  const termsByRoom = rooms.map(({ name, rules, connectors }) =>
    connectors.map((each) => termsOf(name, rules, each.rules)),
  );
  const keysByRoom = rooms.map(({ connectors }) => connectors.map((each) => shapeKey(each, each.side, each.side)));
  const pools: CandidateSpec[][] = [];
  const poolsByRoom = rooms.map((room, own) => {
    // A room's connectors mostly share their shape and terms, and then their pool.
    const poolByKey = new Map<string, number>();
    return room.connectors.map((connector, index) => {
      const wanted = shapeKey(connector, opposite(connector.side), connector.side);
      const key = JSON.stringify([wanted, connector.rules.allow?.toSorted(), connector.rules.deny?.toSorted()]);
      if (poolByKey.has(key)) return poolByKey.get(key)!;
      const terms = termsByRoom[own]![index]!;
      const pool: CandidateSpec[] = [];
      for (const [template, { name, rules }] of rooms.entries()) {
        const connectors: number[] = [];
        for (const [entry, other] of termsByRoom[template]!.entries())
          if (keysByRoom[template]![entry] === wanted && agree(terms, other)) connectors.push(entry);
        if (connectors.length) pool.push({ template, weight: terms.allow?.get(name) ?? rules.weight ?? 1, connectors });
      }
      poolByKey.set(key, pools.length);
      return pools.push(pool) - 1;
    });
  });
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  for (const room of rooms) checkLists(room, library, (name) => termsByRoom[indexByName.get(name) ?? -1], planning);
  return { pools, poolsByRoom };
}

function checkLists(
  room: DrawnRoom,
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
