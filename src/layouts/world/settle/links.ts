// Where a short, straight bridge or ramp would join one land to another.

import type { Box } from "../../../core/geometry.ts";
import { append } from "../../../core/lists.ts";
import { NO_REGION, type Regions } from "../../../grid/regions.ts";

/** The most cells of water or cliff that one crosses. */
const LONGEST_LINK = 12;

/** The links from the main land to another, each with a cell of bank at both ends. Undefined when none lead there. */
export type Links = (land: number) => Box[] | undefined;

export function linksFrom(lands: Regions, main: number): Links {
  const gapsByLand = new Map<number, { to: number; way: Box }[]>();
  const { width, height } = lands.open;
  const scan = (lines: number, length: number, isRow: boolean) => {
    for (let line = 0; line < lines; line++) {
      for (let along = 0, bank = 0, from = NO_REGION; along < length; along++) {
        const land = isRow ? lands.at(along, line) : lands.at(line, along);
        if (land === NO_REGION) continue;
        if (from !== NO_REGION && land !== from && along - bank - 1 <= LONGEST_LINK) {
          const cells = along - bank + 1;
          const way = isRow
            ? { x: bank, y: line, width: cells, height: 1 }
            : { x: line, y: bank, width: 1, height: cells };
          append(gapsByLand, from, { to: land, way });
          append(gapsByLand, land, { to: from, way });
        }
        [bank, from] = [along, land];
      }
    }
  };
  scan(height, width, true);
  scan(width, height, false);

  // A map is walked in the order of its entries, those added on the way too: the fewest links, and each the shortest.
  const waysByLand = new Map<number, Box[]>([[main, []]]);
  for (const [land, ways] of waysByLand) {
    const gaps = (gapsByLand.get(land) ?? []).sort((a, b) => a.way.width * a.way.height - b.way.width * b.way.height);
    for (const { to, way } of gaps) if (!waysByLand.has(to)) waysByLand.set(to, [...ways, way]);
  }
  return (land) => waysByLand.get(land);
}
