// Looks over the places where a vault might stand, and offers those that do the least harm first.
import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { DOOR, VOID, WALL } from "../../level/cells.ts";
import { APART, type VaultGround } from "./ground.ts";
import type { Approach, Vault, VaultShape } from "./plan.ts";

export interface VaultSite extends Point {
  shape: VaultShape;
  cost: number;
}

export interface Batch {
  /** Cheapest first. */
  sites: VaultSite[];
  /** How many places were left out, since they cover what must stay. */
  claimed: number;
}

const SITES_IN_BATCH = 64;
/** In cells of rock to dig. Covering a corridor is likely to cut a way, and each room that is cut into is spoilt a little. */
const COST = { roomCell: 1, corridorCell: 4, room: 10, farFromGround: 24, stepFromStart: -4 };
const LONGEST_LOOK = 8;
const REFUSED = -1;
/** Primes, of which one at least does not divide the number of places. */
const STRIDES = [1_000_003, 999_983];

const byCost = (a: VaultSite, b: VaultSite) => a.cost - b.cost;

/** Every place and orientation once, in a scattered order. */
export function* sitesFor(ground: VaultGround, { shapes, holdsGoal }: Vault, random: Rng): Generator<Batch> {
  const { width, height } = ground.floor;
  const start = holdsGoal ? ground.start : undefined;
  const stepsFromStart = (x: number, y: number) => (start ? Math.abs(x - start.x) + Math.abs(y - start.y) : 0);
  const places = width * height * shapes.length;
  const stride = STRIDES.find((prime) => places % prime !== 0)!;
  let [sites, claimed]: [VaultSite[], number] = [[], 0];
  for (let step = 0, place = random.below(places); step < places; step++) {
    place = (place + stride) % places;
    const shape = shapes[place % shapes.length]!;
    const cell = Math.floor(place / shapes.length);
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x + shape.width > width || y + shape.height > height) continue;
    const cost = costOf(ground, shape, x, y);
    if (cost === REFUSED) claimed++;
    else
      sites.push({
        x,
        y,
        shape,
        cost: cost + COST.stepFromStart * stepsFromStart(x + (shape.width >> 1), y + (shape.height >> 1)),
      });
    if (sites.length + claimed < SITES_IN_BATCH) continue;
    yield { sites: sites.sort(byCost), claimed };
    [sites, claimed] = [[], 0];
  }
  yield { sites: sites.sort(byCost), claimed };
}

function costOf(ground: VaultGround, shape: VaultShape, west: number, north: number): number {
  const { floor, roomByCell, walkable } = ground;
  const { width, height, cells } = floor;
  const rooms: number[] = [];
  let cost = 0;
  for (let y = north, own = 0; y < north + shape.height; y++) {
    for (let x = west, cell = y * width + x; x < west + shape.width; x++, cell++, own++) {
      const drawn = shape.cells[own]!;
      if (drawn === VOID) continue;
      if (ground.isFixed(cell) || x === 0 || y === 0 || x === width - 1 || y === height - 1) {
        // A plain wall may share a wall that stays.
        if (drawn !== WALL || shape.legend?.entryByCell[own]) return REFUSED;
        if (cells[cell] !== WALL && (cells[cell] !== VOID || ground.isFixed(cell))) return REFUSED;
      }
      if (!walkable[cells[cell]!]) continue;
      const room = roomByCell[cell]!;
      cost += room ? COST.roomCell : COST.corridorCell;
      if (room && !rooms.includes(room)) rooms.push(room);
    }
  }
  for (const way of shape.ways) cost += stepsToGround(ground, way[way.length >> 1]!, west, north);
  return cost + rooms.length * COST.room;
}

function stepsToGround({ floor, walkable, flags }: VaultGround, approach: Approach, west: number, north: number) {
  const { width, height, cells } = floor;
  for (let steps = 0; steps < LONGEST_LOOK; steps++) {
    const x = west + approach.x + steps * DX_BY_SIDE[approach.side]!;
    const y = north + approach.y + steps * DY_BY_SIDE[approach.side]!;
    const cell = y * width + x;
    if (x < 0 || y < 0 || x >= width || y >= height || cells[cell] === DOOR || flags[cell]! & APART) break;
    if (walkable[cells[cell]!]) return 2 * steps;
  }
  return COST.farFromGround;
}
