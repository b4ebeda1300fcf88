// Among blocks a lock is an iron door, and its key a lever in a chest.
import { type Rng, streamFor } from "../../core/random.ts";
import { countRefusal, type RecipePath } from "../../core/report.ts";
import type { Piece } from "../../level/level.ts";
import type { Tour } from "../../level/walk/tour.ts";
import type { BlockDoor, BlockSite } from "../../pipeline/block-site.ts";
import type { Job } from "../../pipeline/pass.ts";
import { fallShort } from "./findings.ts";
import type { LocksPlan, NamedLock } from "./plan.ts";

/** Each costs a walk through the dungeon. */
const DOORS_TRIED = 16;

interface Lock extends NamedLock {
  setting: RecipePath;
  door?: BlockDoor;
}

export function lockBlocks(site: BlockSite, pieces: Piece[], plan: LocksPlan, job: Job): void {
  const rng = streamFor(job.seed, "locks", 0);
  const locks: Lock[] = plan.named.map((lock, index) => ({ ...lock, setting: ["locks", "named", index] }));
  for (const word of ["count", "levers"] as const)
    for (let left = rng.within(plan.counts[word]), number = 1; left > 0; number++) {
      const key = `${word === "count" ? "key" : "lever"}-${number}`;
      if (locks.some((lock) => lock.key === key)) continue;
      locks.push({ key, setting: ["locks", word] });
      left--;
    }
  const whole = site.tour();
  const rooms = pieces.filter((piece) => !piece.decoration && whole.visitOf(piece).returning > 0);
  const chained = plan.order === "chained";
  fitDoors(locks, wayToEnd(rooms, plan.goalTemplate), rooms, chained, site, rng, job);

  // Each key is put where the walk has been with its door still shut, so that the order is proved as it is made.
  let waiting = locks.filter(({ door }) => door);
  for (const { door } of waiting) door!.setOpen(false);
  const first = site.tour();
  for (let tour = first, before: Tour | undefined, placed = 0; waiting.length > 0; placed++) {
    const hide = ({ key, door, in: pick }: Lock) => {
      const reach = chained || pick ? tour : first;
      const allowed = rooms.filter(({ template }) => !pick || pick.values.includes(template));
      const found = tour.returnsFrom(door!.front) && hidingPlace(allowed, pick ? undefined : before, reach, site, rng);
      if (found) site.put(found.piece, "chest", found.at, reach, { key });
      return found;
    };
    const lock = waiting.find(hide);
    if (!lock) break;
    waiting = waiting.filter((other) => other !== lock);
    lock.door!.keep(lock.key, placed);
    lock.door!.setOpen(true);
    before = chained ? tour : undefined;
    if (waiting.length > 0) tour = site.tour();
  }
  for (const { door } of waiting) door!.remove();
  for (const lock of locks) {
    const why = lock.door ? "no room before it has a place for its key" : "no doorway would shut a room off for it";
    if (!lock.door || waiting.includes(lock))
      fallShort(job, "count", lock.setting, `The lock for ${lock.key} was not placed: ${why}.`);
  }
}

/** The rooms from the goal's, or else the deepest, back to the one after the start. */
function wayToEnd(rooms: Piece[], goal: string | undefined): Piece[] {
  const rank = ({ template, depth }: Piece) => depth + (template === goal ? rooms.length : 0);
  const way: Piece[] = [];
  let room = rooms.toSorted((a, b) => rank(b) - rank(a))[0];
  for (; room?.parent; room = rooms.find(({ id }) => id === way.at(-1)!.parent)) way.push(room);
  return way;
}

/** A door by the start would shut off much of the room for keys. */
const besideStartLast = (a: Piece, b: Piece) => Number(a.depth < 3) - Number(b.depth < 3);

/** Leaves every door open. Each is tried alone, so that no lock can be walked round by way of another. */
function fitDoors(locks: Lock[], way: Piece[], rooms: Piece[], chained: boolean, site: BlockSite, rng: Rng, job: Job) {
  const tried = new Set<Piece>();
  const free = locks.filter(({ guards }) => !guards);
  for (const lock of [...locks.filter(({ guards }) => guards), ...free]) {
    const [turn, { guards }] = [free.indexOf(lock), lock];
    const from = Math.floor((Math.max(0, turn) * way.length) / Math.max(1, free.length));
    const along = [...way.slice(from), ...way.slice(0, from).reverse()];
    const aside = rng.shuffle(rooms.filter((room) => room.parent && !way.includes(room))).sort(besideStartLast);
    const wanted = guards
      ? rooms.filter(({ template, parent }) => parent && guards.values.includes(template)).reverse()
      : chained
        ? along
        : turn === 0
          ? [...along, ...aside]
          : [...aside, ...along];
    let left = DOORS_TRIED;
    for (const piece of wanted) {
      if (tried.has(piece) || lock.door || left === 0) continue;
      tried.add(piece);
      const door = site.fitDoor(piece);
      const rule = typeof door === "string" ? door : refusalOf(door, rooms, site);
      if (typeof door !== "string") {
        left--;
        if (rule) door.remove();
        else lock.door = door;
      }
      if (rule) countRefusal(job.report, lock.key, rule);
    }
  }
}

function refusalOf(door: BlockDoor, rooms: Piece[], site: BlockSite): string | undefined {
  const shut = site.tour();
  if (!shut.returnsFrom(door.front) || shut.visitOf(door.piece).reached > 0) return "bypass";
  door.setOpen(true);
  const open = site.tour();
  return rooms.some((room) => open.visitOf(room).returning === 0) ? "reachable" : undefined;
}

/** In a room that the last door opened, if it can; and then a deep one, on a spot for a chest before bare floor. */
function hidingPlace(rooms: Piece[], before: Tour | undefined, tour: Tour, site: BlockSite, rng: Rng) {
  const worthOf = (piece: Piece) =>
    (before?.visitOf(piece).reached === 0 ? 8 : 0) +
    (site.freeSpots(piece, "chest", tour).length > 0 ? 2 : 0) +
    (piece.parent === null || piece.blocks?.some(({ key }) => key) ? -3 : 1 - 1 / piece.depth + rng.fraction() / 2);
  for (const { piece } of rooms.map((piece) => ({ piece, worth: worthOf(piece) })).sort((a, b) => b.worth - a.worth)) {
    const marked = site.freeSpots(piece, "chest", tour);
    const places = marked.length > 0 ? marked : site.clearFloor(piece, tour);
    if (places.length > 0) return { piece, at: rng.pick(places) };
  }
  return undefined;
}
