// Plays a division through once, and hides what opens each region in the regions that are open by then. Nothing that
// is gained is ever lost and every step can be walked back, so no other order of play can go wrong.

import type { Rng } from "../../core/random.ts";
import { type Division, isBehindSwitch, isWithin, type Region } from "./division.ts";
import type { WantedGate } from "./gate.ts";
import { Hider } from "./hider.ts";
import type { Site, Spot, Survey } from "./survey.ts";

/** Where each gate's things lie, in the order of play. A gate that finds no place leaves the division. */
export function hideKeys(division: Division, survey: Survey, isChained: boolean, rng: Rng): Map<WantedGate, Spot[]> {
  const { ward, open } = division;
  for (const { entrances } of division.regions)
    for (const { edge } of entrances) ward.floor.free.takeAround(edge.way.door!);
  const hider = new Hider(division, survey, rng);
  const spotsByGate = new Map<WantedGate, Spot[]>();
  const depthByGate = new Map<WantedGate, number>();
  const opened = [open];
  const isOpened = new Set(opened);
  const regionOf = (zone: Site["zone"]) => division.regionAt(ward.nodeByZone[zone.index]!);
  const isReady = ({ parent, gate }: Region) =>
    isOpened.has(parent!) && (!gate!.foundAt || isOpened.has(regionOf(gate!.foundAt)));
  let lastKeyed: Region | undefined;

  /** The regions that may hold a gate's things, best first. */
  const placesFor = (region: Region): Region[] => {
    const { kind } = region.gate!;
    if (!isChained || (kind === "key" && !lastKeyed)) return [open];
    // Any small key fits any such door, so each door's own must be had no later than the door is met.
    if (kind === "small") return opened.filter((each) => isWithin(region, each) && each !== region).reverse();
    const places = opened.filter((each) => each.gate?.kind !== "secret" && !each.isOpenWhenOff).reverse();
    if (kind === "switch") return places.filter((each) => !isBehindSwitch(each));
    return kind === "key" ? places.filter((each) => isWithin(each, lastKeyed!)) : places;
  };

  const waiting = rng.shuffle(division.regions.slice());
  const turnOf = new Map(waiting.map((region) => [region, turnFor(region, division)]));
  waiting.sort((a, b) => turnOf.get(a)! - turnOf.get(b)!);
  while (waiting.length > 0) {
    const index = waiting.findIndex(isReady);
    // Only a designer's own locks can wait for each other, and then one of them gives way.
    const [region] = waiting.splice(index >= 0 ? index : waiting.findIndex(({ parent }) => isOpened.has(parent!)), 1);
    const gate = region!.gate!;
    if (!depthByGate.has(gate)) {
      const spots = index < 0 ? undefined : hider.hideFor(region!, placesFor(region!), isChained);
      const zones = gate.foundAt ? [gate.foundAt] : (spots ?? []).map(({ site }) => site.zone);
      depthByGate.set(gate, Math.max(0, ...zones.map((zone) => regionOf(zone).depth)));
      if (spots) spotsByGate.set(gate, spots);
    }
    if (!spotsByGate.has(gate)) {
      division.dissolve(region!);
      continue;
    }
    const isFree = region!.isOpenWhenOff || gate.kind === "secret";
    region!.depth = isFree ? region!.parent!.depth : 1 + Math.max(region!.parent!.depth, depthByGate.get(gate)!);
    opened.push(region!);
    isOpened.add(region!);
    if (gate.kind === "key") lastKeyed = region;
  }
  return spotsByGate;
}

/** Of the regions that could be opened next, those that lead on to the end come last, so that the others are needed. */
function turnFor(region: Region, division: Division): number {
  if (region.gate!.kind === "secret") return 4;
  if (division.holdsEnd(region)) return 3;
  return region.gate!.kind === "small" ? 2 : 1;
}
