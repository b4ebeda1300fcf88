// What later stages and games need to know of a room, to make danger and reward rise with the effort.
import type { Place } from "../../core/geometry.ts";

import { beyond } from "../../pipeline/area-zones.ts";
import type { Division, Region } from "./division.ts";
import type { Site, Survey } from "./survey.ts";

export class RoomMarks {
  private readonly survey: Survey;
  private readonly gatesByZone: number[];
  private readonly isSecretByZone: boolean[];

  /** The gates that the level has already count once each, along the walk by which a zone is first reached. */
  constructor(survey: Survey) {
    const { zones, reached } = survey.map;
    this.survey = survey;
    this.gatesByZone = new Array<number>(zones.length).fill(0);
    this.isSecretByZone = new Array<boolean>(zones.length).fill(false);
    for (const zone of reached) {
      const { from, index } = zone;
      const before = from && beyond(from, zone);
      if (before?.floor !== zone.floor) continue;
      const isSecret = from!.door?.secret === true;
      this.gatesByZone[index] = this.gatesByZone[before.index]! + (from!.isGated && !isSecret ? 1 : 0);
      this.isSecretByZone[index] = this.isSecretByZone[before.index]! || isSecret;
    }
  }

  add(division: Division): void {
    const { floor, nodeByZone } = division.ward;
    for (const { index } of floor.zones) {
      const { depth, gate } = division.regionAt(nodeByZone[index]!);
      this.gatesByZone[index]! += depth;
      if (gate?.kind === "secret") this.isSecretByZone[index] = true;
    }
    for (const region of division.regions) markGuarded(region, division);
  }

  write(goal: Place | null): void {
    const { map, sitesByZone } = this.survey;
    const goalZone = goal && map.zoneAt(goal);

    for (const zone of map.reached) {
      for (const { room, isLater } of sitesByZone[zone.index]!) {
        // A room with doors inside it counts as its nearest part does.
        if (isLater) continue;
        if (this.gatesByZone[zone.index]! > 0) room.gates = this.gatesByZone[zone.index]!;
        if (this.isSecretByZone[zone.index]) room.secret = true;
        const hasOneDoor = zone.ways.length === 1 && zone.from !== undefined && !zone.from.link;
        if (hasOneDoor && zone.rooms.length === 1 && zone !== goalZone) room.deadEnd = true;
      }
    }
  }
}

/** The room that a lock is for is the one in its region that is most worth locking. The end's lock is for the end. */
function markGuarded(region: Region, division: Division): void {
  const { kind, name, guards } = region.gate!;
  if (kind === "secret" || kind === "switch") return;
  const { end } = division.ward;
  if (!guards && end && division.regionAt(end) === region) return;
  const worthOf = (site: Site) => (guards?.includes(site) ? Infinity : (site.traits?.worthLocking ?? 1));
  let best: Site | undefined;
  for (const { sites } of division.nodesOf(region))
    for (const site of sites) if (!best || worthOf(site) > worthOf(best)) best = site;
  if (best) best.room.lock = name;
}
