import type { Place, Point } from "../../core/geometry.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { UnionFind } from "../../grid/union-find.ts";
import { WALL } from "../../level/cells.ts";
import type { Span } from "../../level/level.ts";
import { areaOf } from "../../level/spans.ts";
import { standingRoom } from "../../level/standing-room.ts";
import { LinkSearch } from "./link-search.ts";
import type { Unlinked } from "./sealed.ts";
import type { Works } from "./works.ts";

/** Fills the tiny empty regions of a floor and links every other to the largest, and gives those that it could not. */
export function joinRegions(works: Works, fill: number): Unlinked[] {
  const { floor } = works;
  const regions = new Regions(standingRoom(floor));
  if (regions.count <= 1) return [];

  const decorative = floor.rooms.flatMap((room) => (room.decorative ? room.spans : [])).concat(floor.decorative ?? []);
  const areas = regions.areas(decorative);
  const main = areas.reduce((largest, area, region) => (area > areas[largest]! ? region : largest), 0);
  let inMain: Place | undefined;
  const spansByRegion = Array.from(areas, (): Span[] => []);
  regions.forEachStretch(decorative, (region, x, y, length) => {
    if (region !== main) spansByRegion[region]!.push([y, x, x + length - 1]);
    else inMain ??= { floor: works.index, x, y };
  });

  const furnished = regionsWithContents(works, regions);
  for (const [region, spans] of spansByRegion.entries()) {
    if (areas[region]! > fill || furnished.has(region) || spans.some((span) => isKept(works, span))) continue;
    for (const [y, first, last] of spans.splice(0)) works.paint(first, y, last - first + 1, WALL);
  }
  return linkAll(works, regions, spansByRegion, main).map((spans) => ({ floor: works.index, spans, main: inMain! }));
}

function isKept(works: Works, [y, first, last]: Span): boolean {
  for (let x = first; x <= last; x++) if (works.isKept(y * works.floor.width + x)) return true;
  return false;
}

function regionsWithContents({ level, floor, index }: Works, regions: Regions): Set<number> {
  const places = [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])];
  const points: Point[] = [
    ...places.flatMap((place) => (place?.floor === index ? [place] : [])),
    ...floor.things,
    ...floor.rooms.flatMap(({ spans }) => spans.slice(0, 1).map(([y, x]) => ({ x, y }))),
    ...floor.doors.map(({ cells }) => ({ x: cells[0]![0], y: cells[0]![1] })),
  ];
  return new Set(points.map(({ x, y }) => regions.at(x, y)));
}

/** Smallest first, each region digs to the nearest other and becomes part of it. Those with no spans are left alone. */
function linkAll(works: Works, regions: Regions, spansByRegion: Span[][], main: number): Span[][] {
  const { width } = works.floor;
  const owners = new UnionFind(regions.count);
  const regionByDugCell = new Map<number, number>();
  const ownerOf = (cell: number) => {
    const region = regionByDugCell.get(cell) ?? regions.at(cell % width, (cell / width) | 0);
    return region !== NO_REGION && (region === main || spansByRegion[region]!.length > 0)
      ? owners.rootOf(region)
      : NO_REGION;
  };
  const areas = spansByRegion.map(areaOf);
  const waiting = [...areas.keys()].filter((region) => areas[region]).sort((a, b) => areas[a]! - areas[b]! || a - b);
  const unlinked: Span[][] = [];
  let search: LinkSearch | undefined;
  for (const region of waiting) {
    search ??= new LinkSearch(works);
    const spans = spansByRegion[region]!;
    const link = search.find(spans, (cell) => {
      const owner = ownerOf(cell);
      return owner !== NO_REGION && owner !== region;
    });
    if (!link) {
      unlinked.push(spans);
      // With no stairs to join it another way, one is enough to refuse the layout.
      if (works.level.links.length === 0) break;
      continue;
    }
    const owner = ownerOf(link.target);
    owners.attach(region, owner);
    for (const cell of link.cells) {
      works.dig(cell, search.needsDoor(cell));
      regionByDugCell.set(cell, owner);
      const { x, y } = works.pointOf(cell);
      spans.push([y, x, x]);
    }
    if (owner !== main) for (const span of spans) spansByRegion[owner]!.push(span);
  }
  return unlinked;
}
