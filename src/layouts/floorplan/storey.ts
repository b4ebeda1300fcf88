// One floor, as a list of passes.
import type { Box, Point } from "../../core/geometry.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import { WALL } from "../../level/cells.ts";
import type { Job } from "../../pipeline/pass.ts";
import { depthFrom, hasSide, lengthAlong, lowFlank, opposite, slice, startAlong, without } from "./boxes.ts";
import { type Arrival, type CorridorEnd, laneOf, layCorridors, type Network, type Strip } from "./corridors.ts";
import { chooseDoors } from "./doors.ts";
import type { FloorplanPlan } from "./plan.ts";
import { Packer } from "./rooms.ts";
import { CORRIDOR_CELL, type Space, StoreyGrid } from "./storey-grid.ts";

/** A floor that lacks a required room is laid out again, within both of these budgets. */
const MOST_ATTEMPTS = 24;
const MOST_CELLS_RETRIED = 4_000_000;
const HASTY_FROM_ATTEMPT = 3;

/** A cell against an outer wall, in line with a corridor. */
export interface Landing extends Point {
  side: number;
  room: Space;
}

export interface Storey {
  site: StoreyGrid;
  /** Those that can be reached. */
  rooms: Space[];
  fireDoors: Box[];
  entrance: Landing;
  lift: Landing;
}

export function buildStorey(plan: FloorplanPlan, floor: number, job: Job, liftBelow?: Landing): Storey {
  const cells = plan.size.width * plan.size.height * plan.scales.length;
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(MOST_CELLS_RETRIED / cells));
  const arrival = liftBelow && { side: liftBelow.side, at: startAlong(liftBelow, liftBelow.side) };
  for (let attempt = 0; ; attempt++) {
    // With the pitch in its name, one seed does not give every mix the same corridors.
    const rng = streamFor(job.seed, "floorplan", floor, attempt, plan.scales[floor]!.pitch);
    const site = new StoreyGrid(plan.size, floor, job.trace);
    const packer = new Packer(site, plan, rng);
    const haste = attempts === 1 ? 0.5 : Math.min(1, attempt / HASTY_FROM_ATTEMPT);
    const storey = attemptStorey(plan, site, packer, rng, { arrival, haste });
    packer.reportRefusals(job.report);
    if (packer.dealer.due > 0 && attempt + 1 < attempts) continue;
    packer.dealer.reportFrequencies(job.report, plan.kinds);
    return storey;
  }
}

function attemptStorey(
  plan: FloorplanPlan,
  site: StoreyGrid,
  packer: Packer,
  rng: Rng,
  { arrival, haste }: { arrival?: Arrival; haste: number },
): Storey {
  const network = layCorridors(plan, plan.scales[site.floor]!, rng, arrival);
  const fireDoors = network.junctions.filter(() => rng.chance(plan.fireDoors));
  for (const corridor of network.corridors) site.addCorridor(corridor);
  for (const junction of network.junctions) site.paint(junction, CORRIDOR_CELL, "corridors");

  const liftEnd = farthestEnd(network, plan);
  if (haste < 1) for (const strip of network.strips) notchCorners(strip, plan, site.floor, rng);
  const entrance = landingOf(network.entrance, packer.placeAtEnd(network.entrance, plan.entrance));
  const lift = landingOf(liftEnd, packer.placeAtEnd(liftEnd, plan.liftHall));
  const strips = network.strips.filter((strip) => strip !== network.entrance.strip && strip !== liftEnd.strip);
  packer.fill(network.blocks, strips, haste);

  chooseDoors(site.rooms, lift.room, plan, rng);
  for (const room of site.rooms) {
    if (room.root) continue;
    site.paint(room.box, WALL, "rooms");
    packer.dealer.uncount(room.kind, room.called);
  }
  return { site, rooms: site.rooms.filter((room) => room.root), fireDoors, entrance, lift };
}

function landingCell({ strip, corridor }: CorridorEnd): Box {
  const side = strip.outerSide;
  const along = startAlong(corridor, side) + laneOf(lengthAlong(corridor, side)) - startAlong(strip.box, side);
  return slice(slice(strip.box, side, 0, 1), lowFlank(side), along, 1);
}

function landingOf(end: CorridorEnd, room: Space): Landing {
  const { x, y } = landingCell(end);
  return { x, y, side: end.strip.outerSide, room };
}

/** The end of a corridor that is farthest from the entrance and has space for the lift hall. */
function farthestEnd({ strips, entrance }: Network, plan: FloorplanPlan): CorridorEnd {
  const start = landingCell(entrance);
  let best = entrance;
  let farthest = -1;
  for (const strip of strips) {
    if (strip === entrance.strip || lengthAlong(strip.box, strip.outerSide) < plan.kinds.kinds[plan.liftHall]!.size.min)
      continue;
    for (const corridor of strip.ends) {
      const { x, y } = landingCell({ strip, corridor });
      const distance = Math.abs(x - start.x) + Math.abs(y - start.y);
      if (distance > farthest) {
        best = { strip, corridor };
        farthest = distance;
      }
    }
  }
  return best;
}

/** Shortens a strip at the corners of the building, but never so far that a corridor loses its room. */
function notchCorners(strip: Strip, plan: FloorplanPlan, floor: number, rng: Rng): void {
  const side = strip.outerSide;
  const { pitch } = plan.scales[floor]!;
  const { kinds } = plan.kinds;
  const margin = Math.max(kinds[plan.entrance]!.size.min, kinds[plan.liftHall]!.size.min);
  for (const flank of [lowFlank(side), opposite(lowFlank(side))]) {
    if (!hasSide(strip.outerSides, flank) || !rng.chance(plan.notches)) continue;
    let free = depthFrom(strip.box, flank);
    for (const end of strip.ends) {
      const before = startAlong(end, side) - startAlong(strip.box, side);
      free = Math.min(
        free,
        flank === lowFlank(side) ? before : lengthAlong(strip.box, side) - before - lengthAlong(end, side),
      );
    }
    const most = Math.min(free - margin, Math.round(2 * pitch));
    if (most >= pitch / 2) strip.box = without(strip.box, flank, rng.between(Math.ceil(pitch / 2), most));
  }
}
