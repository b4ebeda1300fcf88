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
const DETOURS = [8, 6, 4, 2, 0];
const TRIES_PER_LOOP = 2;

/** Gives the number of loops that it found space for. */
export function joinChambers(rock: Rock, plan: CavePlan, random: Rng): number {
  const { joined, chambers } = rock;
  const digger = new Digger(rock, plan, random);
  const network = new Network();
  const connect = (one: Chamber, other: Chamber) => {
    while (joined.rootOf(one.hollow) !== joined.rootOf(other.hollow))
      network.add(digger.join(one, other), joined.count - 1);
  };
  let pairs = nearPairs(rock, random);
  for (const { one, other } of pairs) connect(one, other);
  for (const chamber of chambers) connect(chamber, chambers[0]!);

  let loops = 0;
  const digLoop = ({ one, other }: Pair, detour: number) => {
    if (loops === plan.loops || network.isWithin(one.hollow, other.hollow, Math.max(2, detour))) return false;
    for (let tries = 0; tries < TRIES_PER_LOOP; tries++) {
      if (!digger.loop(one, other)) continue;
      network.add([one.hollow, other.hollow], joined.count - 1);
      loops++;
      return true;
    }
    return false;
  };
  for (const detour of DETOURS) if (loops < plan.loops) pairs = pairs.filter((pair) => !digLoop(pair, detour));
  return loops;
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
      const [dx, dy] = [other.x - one.x, other.y - one.y];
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
  private readonly besideByHollow = new Map<number, number[]>();

  add(ends: number[], passage: number): void {
    this.besideByHollow.set(passage, [...ends]);
    for (const end of ends) this.besideByHollow.set(end, [...(this.besideByHollow.get(end) ?? []), passage]);
  }

  isWithin(hollow: number, goal: number, steps: number, from = 0): boolean {
    if (hollow === goal) return true;
    return (
      steps > 0 &&
      this.besideByHollow.get(hollow)!.some((next) => next !== from && this.isWithin(next, goal, steps - 1, hollow))
    );
  }
}
