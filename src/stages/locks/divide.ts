// Shares a ward out among the gates that are wanted. Some lie one within another on the way to the end, some shut off
// wings, and the lesser ones take dead ends.
import type { Rng } from "../../core/random.ts";
import type { Range } from "../../core/range.ts";
import type { Zone } from "../../pipeline/area-zones.ts";
import { type CarveRules, Carver, isVast, type LockRule } from "./carver.ts";
import { type DeadEnds, findDeadEnds } from "./dead-ends.ts";
import { Division, type Region } from "./division.ts";
import type { WantedGate } from "./gate.ts";
import type { LocksPlan } from "./plan.ts";
import type { Node, Ward } from "./ward.ts";

export interface Divided {
  division: Division;
  refused: { rule: LockRule; node: Node }[];
  /** How far it is from what was asked: a gate that is missing outweighs any share. */
  fault: number;
}

const ATTEMPTS = 9;
/** Where the recipe names no share, it is not worth many tries. */
const USUAL_ATTEMPTS = 3;
const THRIFTY_ATTEMPTS = 3;
const OPEN_SHARE = { min: 0.3, max: 0.65 };
const CHAINED_SHARE = { min: 0.4, max: 0.85 };
/** More regions than this, one within another, would be slivers. */
const MOST_NESTED = 4;
/** Against a region of its own, what a small key's takes, and what a further door of an item or a switch does. */
const SMALL_WEIGHT = 0.4;
const SIDE_WEIGHT = 0.2;
/** No fault of balance is greater than the one, and none of share than the other. */
const ANY_BALANCE = 0.01;
const ANY_SHARE = 0.9;
/** A region may be this much larger or smaller than was wished, to save doors. The later attempts allow less. */
const LEEWAY = 0.25;
const SECRET_SIZE = 24;
const DOORS_OF_AN_ITEM = 3;

const isMajor = ({ kind, guards }: WantedGate) => kind !== "small" && kind !== "secret" && !guards;

/** `keysAt` are the zones of the keys that the floor has already, which stay open if keys are to. */
export function divide(ward: Ward, gates: WantedGate[], keysAt: Zone[], plan: LocksPlan, rng: Rng): Divided {
  const isChained = plan.order === "chained";
  const majors = gates.filter(isMajor).length;
  const share = plan.share ?? (isChained && majors > 1 ? CHAINED_SHARE : OPEN_SHARE);
  const needsShare = plan.share !== undefined || majors > 0;
  let deadEnds: DeadEnds | undefined;
  const hidingPlaces = gates.flatMap(({ foundAt }) => (foundAt && ward.nodeByZone[foundAt.index]) ?? []);
  for (const node of hidingPlaces) node.isNeeded = true;
  const things = gates.reduce((sum, gate) => sum + gate.things, 0);
  const spaces = ward.nodes.reduce((sum, node) => sum + node.spaces, 0);

  let attempts = 0;
  let isShort = false;
  const attempt = (isThrifty: boolean, isLast: boolean): Divided => {
    const division = new Division(ward);
    const refused: Divided["refused"] = [];
    const rules: CarveRules = {
      isChained,
      isThrifty,
      onwardFavour: isShort ? attempts : 1,
      mayLockLand: attempts > 0 && !isChained && !isThrifty && plan.share !== undefined && ward.floor.isOutdoors,
      leeway: attempts < USUAL_ATTEMPTS ? LEEWAY : LEEWAY / 5,
      areSecretsFirst: attempts % 2 === 1,
      isOutward: attempts++ % 3 !== 2,
      openSpaces: isChained || isThrifty ? 1 : Math.max(1, Math.min(things, spaces >> 2)),
      keptOpen: isChained
        ? []
        : [...keysAt.map(({ index }) => ward.nodeByZone[index]!), ...(isLast ? [] : hidingPlaces)],
      deadEnds: () => (deadEnds ??= findDeadEnds(ward)),
      refuse: (rule, node) => refused.push({ rule, node }),
    };
    const middle = share.min + (share.max - share.min) * ((isShort ? 0.7 : 0.35) + 0.3 * rng.fraction());
    const missing = carveAll(division, gates, rules, isThrifty ? 0 : middle * ward.size, rng);
    isShort = division.lockedSize < share.min * ward.size;
    return { division, refused, fault: missing + (needsShare ? faultOf(division, share, majors) : 0) };
  };

  let best = attempt(false, false);
  // A vast floor is not cut again for what the recipe did not ask.
  const tolerated = isVast(ward) ? (plan.share ? ANY_BALANCE : ANY_SHARE) : 0;
  const retry = (times: number, isThrifty: boolean) => {
    for (let i = 0; i < times && best.fault > (isThrifty ? ANY_SHARE : tolerated); i++) {
      const next = attempt(isThrifty, isThrifty && i === times - 1);
      if (next.fault < best.fault) best = next;
    }
  };
  // With many gates missing, more of the same would not help.
  if (best.fault < 4) retry((plan.share || best.fault >= 1 ? ATTEMPTS : USUAL_ATTEMPTS) - 1, false);
  retry(best.fault < 20 ? THRIFTY_ATTEMPTS : 1, true);
  return best;
}

/** Under 1. A share that is out of range outweighs one region that takes the room of several. */
function faultOf({ lockedSize, ward, regions }: Division, { min, max }: Range, majors: number): number {
  const off = Math.max(0, min - lockedSize / ward.size, lockedSize / ward.size - max);
  if (off > 0) return ANY_SHARE * (0.1 + 0.9 * off);
  const largest = regions.reduce((most, { size }) => Math.max(most, size), 0);
  return majors < 2 || largest === 0 ? 0 : ANY_BALANCE * Math.max(0, largest / lockedSize - 0.2 - 1.4 / majors);
}

/** Locks about `size` cells, and gives the number of gates that did not fit. */
function carveAll(division: Division, gates: WantedGate[], rules: CarveRules, size: number, rng: Rng): number {
  const carver = new Carver(division, rules, rng);
  const ofKind = (kind: WantedGate["kind"]) => gates.filter((gate) => gate.kind === kind && !gate.guards);
  for (const gate of gates) {
    const keyAt = gate.foundAt && division.ward.nodeByZone[gate.foundAt.index];
    gate.guards?.some(({ zone }) => carver.guard(gate, division.ward.nodeByZone[zone.index]!, keyAt));
  }

  const hideSecrets = () => ofKind("secret").every((gate) => carver.deadEnd(gate, SECRET_SIZE, false));
  if (rules.areSecretsFirst) hideSecrets();

  const majors = lineUp(gates.filter(isMajor), rng);
  const smalls = ofKind("small");
  const paired = [...ofKind("item"), ...ofKind("switch")];
  let weightLeft = majors.length + SMALL_WEIGHT * smalls.length + SIDE_WEIGHT * ofKind("item").length;
  /** What is left to lock is shared among the gates to come, so that a region that fell short is made up for. */
  const take = (weight: number) => {
    const cells = ((size - division.lockedSize) * weight) / Math.max(weight, weightLeft);
    weightLeft -= weight;
    return rules.isThrifty ? 1 : Math.max(cells, (size * weight) / (4 * gates.length), 1);
  };

  const wanted = rules.isThrifty
    ? 1
    : Math.min(MOST_NESTED, rules.isChained ? majors.length : (majors.length + 1) >> 1);
  const nested = division.ward.end ? majors.slice(0, wanted) : [];
  weightLeft += nested.length * (rules.onwardFavour - 1);
  const placed = carveOnward(division, carver, nested, take(nested.length * rules.onwardFavour), rules);
  weightLeft += nested.length - placed.length;
  let failures = 0;
  for (const gate of majors) {
    if (placed.includes(gate) || failures > 2) continue;
    const cells = take(1);
    const region = rules.isThrifty
      ? (carver.deadEnd(gate, cells, false) ?? carver.wing(gate, cells) ?? carver.deadEnd(gate, cells, true))
      : carver.wing(gate, cells);
    if (region) placed.push(gate);
    else failures++;
  }

  for (const gate of paired.filter((each) => placed.includes(each)))
    carveFurther(division, carver, gate, take(gate.kind === "item" ? SIDE_WEIGHT : 0) || size / (6 * gates.length));
  for (const gate of smalls) if (!carver.deadEnd(gate, take(SMALL_WEIGHT), true)) break;
  if (!rules.areSecretsFirst) hideSecrets();

  const isEndOpen = nested.length > 0 && !carver.sanctum;
  return gates.length - new Set(division.regions.map(({ gate }) => gate)).size + (isEndOpen ? 1 : 0);
}

/** A plain key takes the end. The rest come in any order. */
function lineUp(majors: WantedGate[], rng: Rng): WantedGate[] {
  const first = majors.find(({ kind }) => kind === "key");
  return first ? [first, ...rng.shuffle(majors.filter((gate) => gate !== first))] : rng.shuffle(majors);
}

/**
 * Regions that hold the end, one within another, of `size` cells in all. The first gate gets the innermost. Cutting
 * them from the outside in keeps to the size, and from the inside out keeps them even. Gives the gates that fitted.
 */
function carveOnward(division: Division, carver: Carver, gates: WantedGate[], size: number, rules: CarveRules) {
  const { open, ward } = division;
  const regions: Region[] = [];
  for (let left = gates.length, cells = size; left > 0; left--) {
    const isFirst = regions.length === 0;
    const host = rules.isOutward ? open : (regions[0] ?? open);
    // The innermost is the smallest: little is left to do once the end is in reach.
    const wished = Math.max(1, rules.isOutward ? (cells * (isFirst && left > 1 ? 0.7 : 1)) / left : cells);
    const rooms = !rules.isChained ? 0 : rules.isOutward ? Number(!isFirst) : left - 1;
    const region =
      carver.onward(gates[0]!, host, wished, rooms) ??
      (isFirst ? carver.onward(gates[0]!, division.regionAt(ward.end!), wished, 0) : undefined);
    if (!region) break;
    if (rules.isOutward) regions.push(region);
    else regions.unshift(region);
    cells = rules.isOutward ? cells - region.size : (region.size * (left - 1.4)) / (left - 0.4);
  }
  carver.sanctum = regions[0];
  for (const [index, region] of regions.entries()) region.gate = gates[index];
  return gates.slice(0, regions.length);
}

/** An item opens several doors, and a switch shuts one as it opens another. Where it cannot, it is taken out. */
function carveFurther(division: Division, carver: Carver, gate: WantedGate, size: number): void {
  const first = division.regions.find((region) => region.gate === gate)!;
  const remove = () => {
    division.dissolve(first);
    if (carver.sanctum === first) carver.sanctum = undefined;
  };
  if (gate.kind === "switch") {
    const shut = carver.deadEnd(gate, Math.max(1, size), false);
    if (shut) shut.isOpenWhenOff = true;
    else remove();
    return;
  }
  let doors = first.entrances.length;
  while (carver.deadEnd(gate, size, false) && ++doors < DOORS_OF_AN_ITEM);
  if (doors < 2) remove();
}
