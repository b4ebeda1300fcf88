// Decides which chambers are joined: the nearest ones until all are in one piece, and then those that make long loops.
import type { Rng } from "../../core/random.ts";
import { SpatialHash } from "../../grid/spatial-hash.ts";
import { Digger } from "./passages.ts";
import type { CavePlan } from "./plan.ts";
import type { Chamber, Rock } from "./rock.ts";

interface Pair {
  one: Chamber;
  other: Chamber;
  /** About how much rock lies between them. */
  gap: number;
}

/** A loop is first sought between chambers that are more than this many hollows apart, passages included. */
const DETOURS = [8, 6, 4, 2];
const TRIES_PER_LOOP = 2;

/** Gives the number of loops that it found space for, and a chamber at one end of the cave. */
export function joinChambers(rock: Rock, plan: CavePlan, random: Rng): { loops: number; end: Chamber } {
  const { joined, chambers } = rock;
  const digger = new Digger(rock, plan, random);
  const network = new Network(joined.count);
  const connect = (one: Chamber, other: Chamber) => {
    while (joined.rootOf(one.hollow) !== joined.rootOf(other.hollow)) network.add(digger.join(one, other));
  };
  let pairs = nearPairs(rock, random);
  for (const { one, other } of pairs) connect(one, other);
  for (const chamber of chambers) connect(chamber, chambers[0]!);

  let loops = 0;
  const digLoop = ({ one, other }: Pair, detour: number) => {
    if (loops === plan.loops || network.around(one.hollow, detour).includes(other.hollow)) return false;
    for (let tries = 0; tries < TRIES_PER_LOOP; tries++) {
      if (!digger.loop(one, other)) continue;
      network.add([one.hollow, other.hollow]);
      loops++;
      return true;
    }
    return false;
  };
  for (const detour of DETOURS) if (loops < plan.loops) pairs = pairs.filter((pair) => !digLoop(pair, detour));
  const end = network.around(random.pick(chambers).hollow, Infinity).findLast((hollow) => hollow <= chambers.length)!;
  return { loops, end: chambers[end - 1]! };
}

/** Nearest first, roughly: some chance in the order makes some passages long. */
function nearPairs({ chambers, width, height }: Rock, random: Rng): Pair[] {
  const reach = Math.ceil(0.9 * Math.sqrt((width * height) / chambers.length));
  const hash = new SpatialHash<Chamber>(32 - Math.clz32(reach), chambers.length);
  const pairs: Pair[] = [];
  for (const one of chambers.toReversed()) {
    // Smaller chambers are filed first, so twice this one's radius allows for both.
    const far = reach + Math.ceil(2 * one.radius);
    hash.some({ x: one.x - far, y: one.y - far, width: 2 * far + 1, height: 2 * far + 1 }, (other) => {
      const dx = other.x - one.x;
      const dy = other.y - one.y;
      const gap = Math.sqrt(dx * dx + dy * dy) - one.radius - other.radius;
      if (gap <= reach) pairs.push({ one, other, gap: gap + 0.4 * reach * random.fraction() });
      return false;
    });
    hash.add(one, { x: one.x, y: one.y, width: 1, height: 1 });
  }
  return pairs.sort((one, other) => one.gap - other.gap);
}

/** Which hollows open into which. */
class Network {
  private readonly besideByHollow: number[][];
  /** Marks what a search has met, with that search's number. */
  private readonly searchByHollow: number[];
  private searches = 0;

  constructor(hollowCount: number) {
    this.besideByHollow = Array.from({ length: hollowCount }, () => []);
    this.searchByHollow = this.besideByHollow.map(() => 0);
  }

  /** Adds the next hollow, a passage between these. */
  add(ends: number[]): void {
    for (const end of ends) this.besideByHollow[end]!.push(this.besideByHollow.length);
    this.besideByHollow.push(ends);
    this.searchByHollow.push(0);
  }

  /** The hollows within so many steps of one, nearest first. */
  around(first: number, steps: number): number[] {
    const { besideByHollow, searchByHollow } = this;
    const found = [first];
    const search = ++this.searches;
    searchByHollow[first] = search;
    for (let step = 0, head = 0; step < steps && head < found.length; step++) {
      for (const end = found.length; head < end; head++) {
        for (const next of besideByHollow[found[head]!]!) {
          if (searchByHollow[next] !== search) found.push(next);
          searchByHollow[next] = search;
        }
      }
    }
    return found;
  }
}
