import type { Place } from "../../core/geometry.ts";
import type { Level } from "../../level/level.ts";

/** Begins every id, key and switch of a floor, which is counted from 1. */
export const prefixOf = (number: number): string => `floor-${number}/`;

/** One floor of a level whose layout has stacked its floors itself. It starts and ends where the links were. */
export function cutOut(level: Level, index: number): Level {
  const lifted = (place?: Place | null) => (place?.floor === index ? { ...place, floor: 0 } : undefined);
  const arrival = level.links.map(({ to }) => lifted(to)).find(Boolean);
  const departure = level.links.filter(({ to }) => to.floor !== index).map(({ from }) => lifted(from));
  return {
    ...level,
    floors: [level.floors[index]!],
    links: level.links.flatMap((link) => {
      const [from, to] = [lifted(link.from), lifted(link.to)];
      return from && to ? { ...link, from, to } : [];
    }),
    start: index === 0 ? level.start : { ...arrival!, facing: "south" },
    goal: departure.find(Boolean) ?? lifted(level.goal) ?? null,
  };
}
