// A pit is a one-way link. It lands where the player could have walked anyway, and from where they can walk back.
import type { Place } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import type { Level } from "../../level/level.ts";
import { looseThing } from "../../level/new-thing.ts";
import { middleOf } from "../../level/spans.ts";
import { type Division, isBehindSwitch, isWithin } from "./division.ts";
import { isFree, type Site, type Survey } from "./survey.ts";
import { stepsBetween } from "./walks.ts";
import type { LockWork } from "./work.ts";

/** A pit that comes out on its own floor does so at least this many steps away. */
const LEAST_DROP = 8;
/** A pit lands in one of this many rooms near the stairs, which leaves the floor below free to be locked. */
const LANDINGS = 6;
const MOUTHS_TRIED = 200;

/** False if no pit fits. */
export function placePit(division: Division, toOwnFloor: boolean, work: LockWork, rng: Rng): boolean {
  const { draft, survey, fitter } = work;
  const { ward } = division;
  const regionOf = ({ zone }: Site) => division.regionAt(ward.nodeByZone[zone.index]!);
  const sitesOn = (floor: number) =>
    survey.floors[floor]!.zones.filter((zone) => ward.isMember(zone) && !zone.ways.some(({ link }) => link))
      .flatMap(({ index }) => survey.sitesByZone[index]!)
      .filter((site) => site.hasSpace && regionOf(site).gate?.kind !== "secret");
  const own = sitesOn(ward.floor.index);
  const landings = toOwnFloor
    ? own.filter((site) => regionOf(site) === division.open)
    : floorsBelow(ward.floor.index, draft.level).flatMap((floor) => sitesOn(floor).slice(0, LANDINGS));
  if (landings.length === 0) return false;

  // From behind a lock, a pit that comes out on its own floor is a way back.
  const turnOf = (site: Site) => 2 * site.holds - Math.sign(regionOf(site).depth);
  const mouths = rng.shuffle(own).sort((a, b) => turnOf(a) - turnOf(b));
  for (const mouth of mouths.slice(0, MOUTHS_TRIED)) {
    const leadsTo = (site: Site) =>
      isWithin(regionOf(mouth), regionOf(site)) &&
      !isBehindSwitch(regionOf(mouth), regionOf(site)) &&
      (!toOwnFloor || stepsBetween(site, mouth) >= LEAST_DROP);
    const nearest = landings.filter(leadsTo).sort((a, b) => stepsBetween(a, mouth) - stepsBetween(b, mouth));
    const from = nearest.length > 0 ? middleIn(mouth, survey) : undefined;
    const landing = from && nearest.find((site) => middleIn(site, survey));
    if (!from || !landing) continue;
    const link = { from, to: middleIn(landing, survey)!, oneWay: true };
    for (const { floor, x, y } of [from, link.to]) survey.floors[floor]!.free.take(x, y);
    mouth.holds++;
    landing.holds++;
    draft.addLink(link);
    draft.addThing(from.floor, {
      ...looseThing(fitter.nameFrom("pit"), "pit", from, "south", mouth.room.id),
      name: "Pit",
    });
    survey.map.join(mouth.zone, landing.zone, from.x, from.y, undefined, true).link = link;
    return true;
  }
  return false;
}

/** Those that its stairs lead down to. Where the stairs do not say, later floors lie lower. */
function floorsBelow(floor: number, { links, floors }: Level): number[] {
  const below = new Set<number>();
  for (const { from, to } of links) {
    const [top, foot] = from.floor === floor ? [from, to] : [to, from];
    if (top.floor !== floor || foot.floor === floor) continue;
    const way = floors[floor]!.things.find(({ x, y }) => x === top.x && y === top.y)?.variant;
    if (way === "stairs_down" || (way !== "stairs_up" && foot.floor > floor)) below.add(foot.floor);
  }
  return [...below];
}

/** If it can be, a cell with floor on every side, so that nobody has to cross it. */
function middleIn({ room, zone }: Site, survey: Survey): Place | undefined {
  const isClear = (x: number, y: number) =>
    [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => survey.map.at(zone.floor, x + dx, y + dy) === zone));
  const fits = (x: number, y: number) => isFree(survey, zone, x, y);
  const cell = middleOf(room.spans, (x, y) => fits(x, y) && isClear(x, y)) ?? middleOf(room.spans, fits);
  return cell && { floor: zone.floor, ...cell };
}
