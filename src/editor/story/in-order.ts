import { append } from "../../core/lists.ts";
import type { Find, Story, Way } from "./story.ts";

/**
 * Lists the zones as they open to a player who takes everything and spends nothing, and turns each way that has no
 * direction to lead on from the start. It is only an order to read them in: the proof says what can be reached.
 */
export function inOrderOfPlay(story: Story): Story {
  const waysByZone = new Map<string, Way[]>();
  const findsByZone = new Map<string, Find[]>();
  for (const way of story.ways) for (const end of [way.from, way.to]) append(waysByZone, end, way);
  for (const find of story.finds) append(findsByZone, find.zone, find);
  const isDirected = ({ gate }: Way) => gate.oneWay !== undefined || gate.opensFrom !== undefined;
  const held = new Map<string, number>();
  const opens = ({ locks, gate }: Way) =>
    locks.every((lock) => (held.get(lock) ?? 0) >= (lock === gate.key ? (gate.count ?? 1) : 1));

  const met = new Set(story.zones.filter(({ isStart }) => isStart).map(({ id }) => id));
  let shut: [Way, beyond: string][] = [];
  for (const zone of met) {
    for (const { lock, count } of findsByZone.get(zone) ?? []) held.set(lock, (held.get(lock) ?? 0) + count);
    for (const way of waysByZone.get(zone) ?? [])
      if (way.from === zone || !isDirected(way)) shut.push([way, way.from === zone ? way.to : way.from]);
    for (const [way, beyond] of shut) if (opens(way)) met.add(beyond);
    shut = shut.filter(([, beyond]) => !met.has(beyond));
  }
  const turnById = new Map([...met].map((id, turn) => [id, turn]));
  const turnOf = (id: string) => turnById.get(id) ?? met.size;
  return {
    ...story,
    zones: story.zones.toSorted((a, b) => turnOf(a.id) - turnOf(b.id)),
    ways: story.ways.map((way) =>
      isDirected(way) || turnOf(way.from) <= turnOf(way.to) ? way : { ...way, from: way.to, to: way.from },
    ),
  };
}
