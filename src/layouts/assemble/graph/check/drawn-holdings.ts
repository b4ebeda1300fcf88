import type { VariedGraph } from "../forms.ts";
import type { Kit } from "../kit.ts";

/** The graph with the items and the switch that are drawn in every template of a room, which a player can count on. */
export function withDrawnHoldings(graph: VariedGraph, { templates, shapes, looks }: Kit): VariedGraph {
  const thingsByTemplate = templates.map((template) => looks[shapes[template.shapes[0]!]!.dresses[0]!.look]!.things);
  const inAll = (choices: number[], namesOf: (thing: (typeof thingsByTemplate)[number][number]) => string[]) =>
    choices.map((template) => thingsByTemplate[template]!.flatMap(namesOf)).reduce(inBoth);
  const rooms = graph.rooms.map((room) => ({
    ...room,
    holds: [...room.holds, ...inAll(room.templates, ({ contents = [] }) => contents)],
    switch: room.switch ?? inAll(room.templates, (thing) => (thing.switch === undefined ? [] : [thing.switch]))[0],
  }));
  return { ...graph, rooms };
}

/** A name counts as often as the list with fewer of it has it. */
function inBoth(one: string[], other: string[]): string[] {
  const left = [...other];
  return one.filter((name) => left.includes(name) && left.splice(left.indexOf(name), 1));
}
