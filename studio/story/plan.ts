// Fits a story's cards into a panel of some width.
import type { Find, Story, Way, Zone } from "undercroft/editor";
import { type Diagram, layOut } from "./lay-out.ts";

/** In pixels, as story.css has them. */
const CARD = { least: 88, most: 190, padding: 10, head: 28, line: 16, letter: 8, size: 14, chip: 22, shortChip: 40 };
/** A card with more chips than this shows them short, several to a row. */
const MOST_IN_FULL = 6;

/** All the finds of one lock in a zone, or a gate inside it. */
export type Chip = [Way] | Find[];

export interface Card {
  zone: Zone;
  chips: Chip[];
  /** How many chips share a row. */
  abreast: number;
  /** How many lines its name has. */
  lines: number;
}

export interface Plan extends Diagram {
  cards: Card[];
  /** One for each of the routes. */
  ways: Way[];
  /** The first zone of each floor after the first. */
  landings: Set<string>;
}

export function planOf({ zones, ways: allWays, finds }: Story, width: number): Plan {
  const findsByZone = Map.groupBy(finds, ({ zone }) => zone);
  const loopsByZone = Map.groupBy(allWays, ({ from, to }) => (from === to ? from : undefined));
  const ways = loopsByZone.get(undefined) ?? [];
  const floorOf = new Map(zones.map(({ id, floor }) => [id, floor]));
  const landings = new Set(
    ways.flatMap(({ from, to, gate }) => (!gate.oneWay && floorOf.get(to)! > floorOf.get(from)! ? [to] : [])),
  );
  const edges = ways.map(({ from, to, gate }) => ({ from, to, isAside: Boolean(gate.oneWay ?? gate.opensFrom) }));
  const [start, goal] = [zones.find(({ isStart }) => isStart)?.id, zones.find(({ isGoal }) => isGoal)?.id];
  const chipsOf = ({ id }: Zone): Chip[] => [
    ...Map.groupBy(findsByZone.get(id) ?? [], ({ lock }) => lock).values(),
    ...(loopsByZone.get(id) ?? []).map((way): Chip => [way]),
  ];

  // A start that holds many keys takes the whole width, unless a way back has to reach its side.
  const mayStretch = !edges.some(({ from, to, isAside }) => isAside && (from === start || to === start));
  const planAt = (columns: number, nodeWidth: number, stretches = mayStretch): Plan => {
    const cards = zones.map((zone) => {
      const chips = chipsOf(zone);
      const room = stretches && zone.isStart && chips.length > MOST_IN_FULL ? width - 2 * CARD.shortChip : nodeWidth;
      const abreast = chips.length > MOST_IN_FULL ? Math.max(2, Math.floor((room - CARD.padding) / CARD.shortChip)) : 1;
      const lines = zone.name.includes(" ") && zone.name.length * CARD.letter > room - CARD.padding ? 2 : 1;
      return { zone, chips, abreast, lines, room };
    });
    const nodes = cards.map(({ zone, chips, abreast, lines }) => {
      const size = zone.rooms.length > 1 || zone.type === "dungeon" ? CARD.size : 0;
      const below = chips.length && Math.ceil(chips.length / abreast) * CARD.chip + 2;
      const height = CARD.head + (lines - 1) * CARD.line + size + below;
      return { id: zone.id, height, startsRow: landings.has(zone.id) };
    });
    const diagram = layOut(nodes, edges, { nodeWidth, columns, start, goal });
    const wide = cards.find(({ room }) => room > nodeWidth);
    if (wide) {
      const box = diagram.boxes.get(start!)!;
      if ([...diagram.boxes.values()].some((other) => other !== box && other.y === box.y))
        return planAt(columns, nodeWidth, false);
      box.width = Math.max(wide.room, diagram.width - box.x - CARD.padding);
      diagram.width = Math.max(diagram.width, box.x + box.width + CARD.padding);
    }
    return { ...diagram, cards, ways, landings };
  };
  for (let columns = Math.max(2, Math.floor(width / CARD.least)); ; columns--) {
    const narrowest = planAt(columns, CARD.least, false);
    if (narrowest.width > width && columns > 2) continue;
    const used = new Set([...narrowest.boxes.values()].map(({ x }) => x)).size || 1;
    const spare = Math.max(0, Math.floor((width - narrowest.width) / used));
    return planAt(columns, Math.min(CARD.most, CARD.least + spare));
  }
}
