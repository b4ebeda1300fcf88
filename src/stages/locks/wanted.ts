import { adviceOn, describePick, isPicked, type RoomPick } from "../../content/room-pick.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import { type Range, UNLIMITED } from "../../core/range.ts";
import type { Level } from "../../level/level.ts";
import type { Job } from "../../pipeline/pass.ts";
import { fallShort } from "./findings.ts";
import { type WantedGate, wantedGate } from "./gate.ts";
import { COUNTED, type Counted, type LocksPlan, SMALL_KEY } from "./plan.ts";
import type { Site, Survey } from "./survey.ts";

/** An open range, such as `2+`, gives up to this many more than its least. */
const OPEN_END = 2;

function drawCount({ min, max }: Range, rng: () => Rng): number {
  return min === max ? min : rng().between(min, max === UNLIMITED ? min + OPEN_END : max);
}

/** How many gates of each kind a floor is to have. */
export function drawCounts({ counts }: LocksPlan, floor: number, seed: string): Record<Counted, number> {
  const drawn = {} as Record<Counted, number>;
  for (const word of COUNTED) drawn[word] = drawCount(counts[word], () => streamFor(seed, "locks", word, floor));
  return drawn;
}

export function countedGates(counts: Record<Counted, number>, smallKey: string): WantedGate[] {
  const gates: WantedGate[] = [];
  const add = (word: Counted, kind: WantedGate["kind"], name = "", things = 1) => {
    for (let i = 0; i < counts[word]; i++) gates.push(wantedGate(kind, [word], name, things));
  };
  add("count", "key");
  add("levers", "lever");
  add("switches", "switch");
  add("smallKeys", "small", smallKey);
  add("secrets", "secret", "", 0);
  return gates;
}

/** A designer's own small keys are counted out for their own doors, so the stage's must not fit those. */
export function smallKeyFor({ floors }: Level): string {
  return floors.some(({ doors }) => doors.some(({ key }) => key === SMALL_KEY)) ? `other_${SMALL_KEY}` : SMALL_KEY;
}

/** The gates that a level has once, each with the floor that it goes on. */
export function singleGates(level: Level, survey: Survey, plan: LocksPlan, job: Job): [number, WantedGate][] {
  const { map, zoneByItem } = survey;
  const floors = [...new Set(map.reached.map(({ floor }) => floor))];
  const lastFloor = level.goal?.floor ?? floors.at(-1)!;
  const gates: [number, WantedGate][] = [];
  /** An item that the level holds already is not hidden again. */
  const itemGate = (kind: "item" | "named", word: string, index: number, item: string): WantedGate => {
    const foundAt = zoneByItem.get(item);
    return { ...wantedGate(kind, [word, index], item, foundAt ? 0 : 1), foundAt };
  };
  for (const [index, item] of plan.items.entries()) {
    const gate = itemGate("item", "items", index, item);
    gates.push([gate.foundAt?.floor ?? floors[Math.floor((index * floors.length) / plan.items.length)]!, gate]);
  }
  for (const [item, range] of plan.collect) {
    const count = drawCount(range, () => streamFor(job.seed, "locks", "collect", item));
    if (count > 0) gates.push([lastFloor, wantedGate("collect", ["collect", item], item, count)]);
  }

  for (const [index, named] of plan.named.entries()) {
    const gate = itemGate("named", "named", index, named.key);
    /** The farthest first. */
    const sitesOf = (pick: RoomPick | undefined, word: string, passes: (site: Site) => boolean) => {
      if (!pick) return undefined;
      const matching = map.reached
        .flatMap(({ index }) => survey.sitesByZone[index]!)
        .filter(({ room }) => isPicked(room, pick));
      const sites = matching.filter(passes).reverse();
      const cause =
        matching.length > 0
          ? `no room with ${describePick(pick)} has a free cell for it outside its own lock.`
          : `no room that can be reached has ${describePick(pick)}.${adviceOn(pick)}`;
      if (sites.length === 0) fallShort(job, "named", [...gate.setting, word], `${named.key} was not placed: ${cause}`);
      return sites;
    };
    gate.guards = sitesOf(named.guards, "guards", () => true);
    if (gate.guards?.length === 0) continue;
    const hidingPlaces = sitesOf(named.in, "in", (site) => site.hasSpace && site.room !== gate.guards?.[0]?.room);
    if (hidingPlaces?.length === 0) continue;
    if (hidingPlaces) {
      // One that is met before the lock is the likeliest not to lie behind it.
      const lockAt = gate.guards ? map.reached.indexOf(gate.guards[0]!.zone) : Infinity;
      const site = hidingPlaces.find(({ zone }) => map.reached.indexOf(zone) < lockAt) ?? hidingPlaces.at(-1)!;
      Object.assign(gate, { hiddenIn: site, foundAt: site.zone, things: 1 });
    }
    gates.push([gate.guards?.[0]?.zone.floor ?? gate.foundAt?.floor ?? lastFloor, gate]);
  }
  return gates;
}
