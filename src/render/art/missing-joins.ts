// `generate` imports this, so it imports no art.
import type { WorkItem } from "../../core/report.ts";
import type { Floor } from "../../level/level.ts";

/** The transitions that a theme's Wang sets lack. Colours are numbered from 1, through all its sets. */
export interface MissingJoins {
  colorByCell: Record<string, number>;
  colorByKind: Record<string, number>;
  /** `shapes` has a bit for each way that `one` can lie on four corners and has no tile. An `other` of 0 is anything else. */
  gaps: { one: number; other: number; shapes: number; wanted: string; standIn: string }[];
}

/** The missing transitions that these floors need, counted in tiles. */
export function joinsWanted(floors: Floor[], { colorByCell, colorByKind, gaps }: MissingJoins): WorkItem[] {
  const counts = gaps.map(() => 0);
  for (const { width, cells, legend, rooms } of floors) {
    const colorByType = legend.map(({ name }) => colorByCell[name] || 0);
    const colors = new Uint16Array(cells).map((type) => colorByType[type]!);
    for (const { kind, spans } of rooms)
      for (const [y, first, last] of colorByKind[kind!] ? spans : [])
        colors.fill(colorByKind[kind!]!, y * width + first, y * width + last + 1);
    for (let at = width + 1; at < colors.length; at++) {
      if (colors[at] === colors[at - 1] && colors[at] === colors[at - width] && colors[at] === colors[at - width - 1])
        continue;
      const corners = [colors[at - width], colors[at], colors[at - 1], colors[at - width - 1]];
      for (const [index, { one, other, shapes }] of at % width ? gaps.entries() : []) {
        const shapeOf = (color: number) =>
          corners.reduce((bits: number, each, bit) => bits | (Number(each === color) << bit), 0);
        if ((other === 0 || (shapeOf(one) | shapeOf(other)) === 15) && shapes & (1 << shapeOf(one))) counts[index]!++;
      }
    }
  }
  return gaps.flatMap(({ wanted, standIn }, index) =>
    counts[index] ? [{ wanted, standIn, kinds: [], count: counts[index] }] : [],
  );
}
