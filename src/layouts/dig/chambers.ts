// Chambers are cleared in a finished maze, and get doors to the corridors that they cut. They break up its long walks.
import { boxOf, grown, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { countFrequency, countRefusal, type Report } from "../../core/report.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { FLOOR, WALL } from "../../level/cells.ts";
import { spansOfBox } from "../../level/spans.ts";
import type { DigGrid } from "./dig-grid.ts";
import { CELL_BITS, CORRIDOR, GUARANTEED, ROOM_FLOOR } from "./ground.ts";
import { isHopeless } from "./labyrinth-rooms.ts";

const TRIES_A_CHAMBER = 40;
/** Of the distance between chambers that stood in even rows. More would leave too few places for the last ones. */
const SPACING = 0.7;
/** A box with less open floor than this share is rock, not maze. */
const LEAST_OPEN = 0.4;
/** A scrap of corridor with no more cells than this gets no door: `connect` fills it. */
const SCRAP = 8;

export function clearChambers(site: DigGrid, report: Report): void {
  const { count, size } = site.plan.chambers;
  if (count === 0 || isHopeless(site)) return;
  const { rng, floor } = site;
  site.actor = "chambers";
  const apart = Math.floor(SPACING * Math.sqrt(floor.cells.length / count));
  const crowded = new CellBits(floor.width, floor.height);
  const boxes: Box[] = [];
  for (let tries = 0; boxes.length < count && tries < TRIES_A_CHAMBER * count; tries++) {
    const [width, height] = [rng.within(size), rng.within(size)];
    const box = {
      x: rng.between(1, floor.width - width - 1),
      y: rng.between(1, floor.height - height - 1),
      width,
      height,
    };
    const middle = { x: box.x + (width >> 1), y: box.y + (height >> 1), width: 1, height: 1 };
    const rule = crowded.has(middle.x, middle.y) ? "spacing" : isMaze(site, box) ? undefined : "ground";
    if (rule) {
      countRefusal(report, "chamber", rule);
      continue;
    }
    crowded.setBox(shared(grown(middle, apart), boxOf(floor)));
    wallIn(site, box);
    boxes.push(box);
  }
  for (const box of boxes) hangDoors(site, box);
  countFrequency(report, "labyrinth rooms", "chamber", { asked: count, placed: boxes.length });
  if (boxes.length > 0) return;
  const message = "No chamber could be cleared: they need open ground or a maze, at least as large as their size.";
  report.findings.push({
    severity: "shortfall",
    rule: "count",
    subject: "chamber",
    message,
    setting: ["dig", "chambers"],
  });
}

/** Plain floor and crawlers' walls, with no room next to it. Its own wall may be one that is guaranteed. */
function isMaze({ ground, floor }: DigGrid, { x, y, width, height }: Box): boolean {
  if (x < 1 || y < 1 || x + width >= floor.width || y + height >= floor.height) return false;
  let open = 0;
  for (let row = y - 1; row <= y + height; row++) {
    for (let column = x - 1; column <= x + width; column++) {
      const here = ground[row * floor.width + column]!;
      const isRing = row < y || row === y + height || column < x || column === x + width;
      if (here === FLOOR) open++;
      else if ((here & CELL_BITS) !== WALL || (here & GUARANTEED && !isRing)) return false;
    }
  }
  return open >= LEAST_OPEN * (width + 2) * (height + 2);
}

function wallIn(site: DigGrid, box: Box): void {
  const { x, y, width, height } = grown(box, 1);
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column += row === y || row === y + height - 1 ? 1 : width - 1)
      if (site.ground[row * site.floor.width + column] === FLOOR) site.paint(column, row, column, row, WALL);
  site.paint(box.x, box.y, box.x + box.width - 1, box.y + box.height - 1, ROOM_FLOOR);
  site.addRoom(spansOfBox(box), "labyrinth");
}

/** A door to each corridor outside that is not already a short walk away. */
function hangDoors(site: DigGrid, { x, y, width, height }: Box): void {
  const { ground, floor, plan, shortWalk } = site;
  const corner = y * floor.width + x;
  const places: [wall: number, outward: number][] = [];
  for (let across = 0; across < width; across++)
    places.push([corner + across - floor.width, -floor.width], [corner + across + height * floor.width, floor.width]);
  for (let down = 0; down < height; down++)
    places.push([corner + down * floor.width - 1, -1], [corner + down * floor.width + width, 1]);
  // However short a loop may be, two doors do not open on one stretch of corridor.
  const most = Math.max(plan.shortestLoop, 2 * (width + height));
  const isNear = (_cell: number, steps: number) => steps <= most;
  shortWalk.forget();
  shortWalk.spread(corner, isNear);
  for (const [wall, outward] of site.rng.shuffle(places)) {
    if (ground[wall] !== WALL || !(plan.traitsByGround[ground[wall + outward]!]! & CORRIDOR)) continue;
    if (shortWalk.spread(wall + outward, isNear) > SCRAP)
      site.layDoor({ x: wall % floor.width, y: Math.floor(wall / floor.width) });
  }
}
