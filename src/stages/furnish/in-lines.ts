// Placements on a lattice. It is laid over the room's bounds, so an irregular room keeps the part that fits.
import type { Furnisher } from "./furnisher.ts";
import { TO_FOCUS } from "./plan.ts";

export function inRows(site: Furnisher): void {
  const { survey, step, prop } = site;
  const facing = site.facing(survey.broadside);
  const roomDepth = survey.depth(facing);
  const pitch = prop.depth + step.gap;
  if (step.facing === TO_FOCUS) {
    // From the focal point back towards the door, leaving the last cells to walk along.
    const front = roomDepth - Math.max(site.focusDepth, step.margin) - prop.depth;
    for (let forward = front; forward >= Math.min(front, 1) && forward >= 0 && !site.done; forward -= pitch)
      layRow(site, facing, forward, survey.doubleAxis);
    return;
  }
  const margin = Math.min(Math.max(step.margin, 1), Math.max(0, (roomDepth - prop.depth) >> 1));
  const rows = Math.floor((roomDepth - 2 * margin + step.gap) / pitch);
  const first = (roomDepth - rows * pitch + step.gap) >> 1;
  for (let row = 0; row < rows && !site.done; row++) layRow(site, facing, first + row * pitch, middleOf(site, facing));
}

/** One row down the middle. */
export function alongAxis(site: Furnisher): void {
  const facing = site.facing(site.survey.broadside);
  layRow(site, facing, (site.survey.depth(facing) - site.prop.depth) >> 1, middleOf(site, facing));
}

/** From the focal point to the other end of the room, one cell wide or two, whichever keeps it on the axis. */
export function downAisle(site: Furnisher): void {
  const { survey, space, step } = site;
  const { doorSide, doubleAxis } = survey;
  const pitch = site.prop.depth + step.spacing;
  for (let forward = Math.max(0, site.focusDepth - 1); forward < survey.depth(doorSide); forward += pitch) {
    const { width } = site.prop;
    const across = (doubleAxis - width + 1) >> 1;
    if (!site.done) site.put(survey.cellAt(space, doorSide, across, forward), doorSide, false);
    if (!site.done && width === 1 && doubleAxis & 1)
      site.put(survey.cellAt(space, doorSide, across + 1, forward), doorSide, false);
  }
}

const middleOf = ({ survey }: Furnisher, facing: number) => survey.firstAcross(facing) + survey.lastAcross(facing);

function layRow(site: Furnisher, facing: number, forward: number, doubleAxis: number): void {
  const { survey, space, step } = site;
  const length = survey.lastAcross(facing) - survey.firstAcross(facing) + 1;
  const margin = Math.min(step.margin, Math.max(0, (length - site.prop.width) >> 1));
  const first = survey.firstAcross(facing) + margin;
  const last = survey.lastAcross(facing) - margin;

  // The middle aisle is a cell wider where that is what keeps it on the axis.
  const westEnd = (doubleAxis - step.aisle - 1) >> 1;
  const eastEnd = doubleAxis - westEnd;
  const wing = step.aisle > 0 ? Math.min(westEnd - first, last - eastEnd) + 1 : 0;
  const filled = (room: number, width: number) => Math.floor((room + step.spacing) / (width + step.spacing)) * width;
  site.chooseByWidth((width) => (wing >= width ? length + filled(wing, width) : filled(last - first + 1, width)));
  const { width } = site.prop;
  const pitch = width + step.spacing;
  if (wing >= width) {
    layWing(site, facing, forward, westEnd - width + 1, -1, wing);
    layWing(site, facing, forward, eastEnd, 1, wing);
    return;
  }
  const pieces = Math.floor((last - first + 1 + step.spacing) / pitch);
  const lean = Math.max(first, (doubleAxis - pieces * pitch + step.spacing + 1) >> 1);
  const start = Math.min(lean, last + 1 - pieces * pitch + step.spacing);
  for (let piece = 0; piece < pieces && !site.done; piece++)
    site.put(survey.cellAt(space, facing, start + piece * pitch, forward), facing, false);
}

/** One side of the middle aisle, with a further aisle after each group. */
function layWing(site: Furnisher, facing: number, forward: number, inner: number, way: number, room: number): void {
  const { survey, space, step } = site;
  const { width } = site.prop;
  const offsetOf = (piece: number) => piece * (width + step.spacing) + Math.floor(piece / step.group.max) * step.aisle;
  let pieces = 0;
  while (offsetOf(pieces) + width <= room) pieces++;
  // From the wall inwards: a piece that closed the gap between a row and a wall would look like a cut.
  while (pieces-- > 0 && !site.done)
    site.put(survey.cellAt(space, facing, inner + way * offsetOf(pieces), forward), facing, false);
}
