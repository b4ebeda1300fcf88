import type { Rng } from "../../core/random.ts";
import { Branches } from "./branches.ts";
import { type Cut, type CutWish, findCut, misfit } from "./cut.ts";
import type { DeadEnd, DeadEnds } from "./dead-ends.ts";
import { type Division, type Entrance, isWithin, type Region } from "./division.ts";
import type { WantedGate } from "./gate.ts";
import type { Node, Ward } from "./ward.ts";

/** Why a place was passed over. */
export type LockRule = "shared-door" | "behind-goal" | "key-room";

export interface CarveRules {
  isChained: boolean;
  /** It cuts as little as it can, to fit as many gates as it can. */
  isThrifty: boolean;
  /** The regions on the way to the end are cut from the innermost out. */
  isOutward: boolean;
  /** How far a size may be off to save doors. */
  leeway: number;
  /** Secrets get the pick of the dead ends, before a wing can take one. */
  areSecretsFirst: boolean;
  /** How much more than their due those regions take. Wings may fall short where they seldom do. */
  onwardFavour: number;
  /** A wing need hold no room. */
  mayLockLand: boolean;
  /** How many rooms with space for a key stay open. */
  openSpaces: number;
  /** Nodes that no lock of the stage's own choosing shuts off. */
  keptOpen: Node[];
  deadEnds(): DeadEnds;
  refuse(rule: LockRule, node: Node): void;
}

/** A cut that is off by the whole leeway is as bad as doors of this cost. */
const MISFIT_COST = 4;
const PAST_END_COST = 16;
/** A cut that scores no worse is taken without a look at another. */
const GOOD_SCORE = 12;
const SEEDS_COMPARED = 6;
const WINGS_TRIED = 3;
const THRIFTY_WINGS_TRIED = 40;
/** On a ward of more nodes, each cut is dear, and there are many that are good. */
const VAST = 1500;

export const isVast = ({ nodes }: Ward): boolean => nodes.length > VAST;

interface Scored extends Cut {
  entrances: Entrance[];
  score: number;
}

/** Cuts regions out of a division, one at a time. Each method gives undefined where its region does not fit. */
export class Carver {
  private readonly division: Division;
  private readonly rules: CarveRules;
  private readonly rng: Rng;
  private branches: Branches | undefined;
  /** The innermost region on the way to the end. Only secrets and the like go inside it. */
  sanctum: Region | undefined;

  constructor(division: Division, rules: CarveRules, rng: Rng) {
    this.division = division;
    this.rules = rules;
    this.rng = rng;
  }

  /** A designer's lock: the node, and no more than lies beyond it. */
  guard(gate: WantedGate, node: Node, keyAt: Node | undefined): Region | undefined {
    const { division } = this;
    const host = division.regionAt(node);
    const wish = this.wishIn(host, [node], 1, true);
    const cut = this.score({ ...wish, spacesInside: 0, spacesOutside: 0 }, true);
    if (!cut || (keyAt && cut.nodes.includes(keyAt))) return undefined;
    return division.carve(cut, gate, cut.entrances);
  }

  /** A region inside `host` that holds the end. `rooms` of those with space for a key go in it. */
  onward(gate: WantedGate, host: Region, size: number, rooms: number): Region | undefined {
    const { division } = this;
    const end = division.ward.end!;
    let held = division.regionAt(end);
    while (held !== host && held.parent !== host) held = held.parent!;
    const inside = held === host ? [end] : held.entrances.map(({ outer }) => outer);
    const wish = { ...this.wishIn(host, inside, size, false, held), spacesInside: rooms };
    const isRound = this.rules.isThrifty || this.rng.chance(0.5);
    let cut = this.score(wish, isRound);
    if (!cut || (cut.score > GOOD_SCORE && !isVast(division.ward))) cut = better(cut, this.score(wish, !isRound));
    return cut && division.carve(cut, gate, cut.entrances);
  }

  /** A region off the way to the end, round a room that is worth locking. */
  wing(gate: WantedGate, size: number): Region | undefined {
    const { division, rules, rng } = this;
    const tries = rules.isThrifty || rules.mayLockLand ? THRIFTY_WINGS_TRIED : WINGS_TRIED;
    if (isVast(division.ward)) return this.branch(gate, size);
    let best: Scored | undefined;
    for (let i = 0; i < tries && !(best && (best.score <= GOOD_SCORE || rules.isThrifty)); i++) {
      const host = i === 0 && rules.onwardFavour > 1 ? division.open : this.drawHost(gate);
      // Open country may have its rooms all in one place. Land that has none is then locked, for the sake of the share.
      const isLand = rules.mayLockLand && !host.parent && i > 0;
      const seed = isLand ? this.drawLand(host) : this.drawSeed(host);
      if (!seed) {
        rules.refuse("key-room", division.nodesOf(host)[0]!);
        break;
      }
      // What is behind a lock already adds nothing to the share, so a wing there may be as large as suits its host.
      const cells = host.parent && !rules.isThrifty ? Math.max(size, host.size / 3) : size;
      const wish = this.wishIn(host, [seed], cells, false);
      if (isLand) wish.spacesInside = 0;
      const { end } = division.ward;
      if (end && division.regionAt(end) === host) wish.outside.push(end);
      const cut = this.score(wish, rules.isThrifty || i === 0 || rng.chance(0.7));
      if (!cut) rules.refuse(wish.outside.includes(seed) ? "shared-door" : "key-room", seed);
      best = better(best, cut);
    }
    return best && division.carve(best, gate, best.entrances);
  }

  private branch(gate: WantedGate, size: number): Region | undefined {
    const { division } = this;
    const { open, ward, regions } = division;
    const doorsteps = regions.flatMap(({ entrances }) => (this.branches ? [] : entrances.map(({ outer }) => outer)));
    this.branches ??= new Branches(division, [ward.nodes[0]!, ward.end ?? [], doorsteps, this.rules.keptOpen].flat());
    const cut = this.branches.draw(size, this.rng);
    // A dead end may have been taken since the tree was grown.
    if (!cut?.nodes.every((node) => division.regionAt(node) === open)) return undefined;
    if (cut.nodes.reduce((left, { spaces }) => left - spaces, open.spaces) < this.rules.openSpaces) return undefined;
    const region = division.carve(cut, gate);
    for (const node of [...cut.nodes, ...region.entrances.map(({ outer }) => outer)]) this.branches.keep(node);
    return region;
  }

  /** A region with one door. Unless it `mayWrap`, it holds nothing that the player needs, and no other region. */
  deadEnd(gate: WantedGate, size: number, mayWrap: boolean): Region | undefined {
    const { division, rules, rng } = this;
    const { order, all } = rules.deadEnds();
    const own = division.regions.find((region) => region.gate === gate);
    const isSecret = gate.kind === "secret";
    const choices: { each: DeadEnd; score: number }[] = [];
    for (const each of all) {
      const { edge } = each;
      const host = division.regionAt(edge.one);
      if (host !== division.regionAt(edge.other) || host.gate?.kind === "secret" || host.gate === gate) continue;
      if (own && isWithin(host, own)) continue;
      if (each.needed > 0 && !mayWrap) continue;
      const isPastEnd = this.isPastEnd(host, gate);
      if (isPastEnd && gate.kind === "key" && rules.isChained) continue;
      const doorCost = isSecret ? edge.cost + 3 * edge.way.door!.cells.length : edge.cost;
      const fit = rules.isThrifty ? each.spaces : 4 * misfit(each.size, size) + 4 * rng.fraction();
      choices.push({ each, score: fit + doorCost / 2 + (isPastEnd && !isSecret ? PAST_END_COST : 0) });
    }
    for (const { each } of choices.sort((a, b) => a.score - b.score)) {
      const host = division.regionAt(each.edge.one);
      const beyond = order.slice(each.first, each.end);
      const nodes = beyond.filter((node) => division.regionAt(node) === host);
      if (nodes.length < beyond.length && !mayWrap) continue;
      const spaces = nodes.reduce((sum, node) => sum + node.spaces, 0);
      const isWanted = rules.keptOpen.some((node) => nodes.includes(node));
      if (spaces > 0 && host.spaces - spaces >= this.spacesLeftIn(host) && !isWanted)
        return division.carve({ nodes, size: each.size }, gate);
      rules.refuse("key-room", nodes[0]!);
    }
    return undefined;
  }

  /** Whether a gate here would be met only with the end in reach. A designer's lock may stand further in than the sanctum's. */
  private isPastEnd(host: Region, { kind }: WantedGate): boolean {
    const { sanctum, division } = this;
    return !!sanctum && isWithin(host, kind === "key" ? sanctum : division.regionAt(division.ward.end!));
  }

  private spacesLeftIn(host: Region): number {
    return host.parent ? 1 : this.rules.openSpaces;
  }

  /** A region of several doors stays outside, so that they all lead to one parent. `held` is to go inside. */
  private wishIn(host: Region, inside: Node[], size: number, isNamed: boolean, held?: Region): CutWish {
    const { division, rules } = this;
    const outside = division.entriesOf(host);
    for (const other of division.regions) {
      if (other.parent !== host || other === held) continue;
      const isPinned = other.entrances.length > 1 || (!isNamed && !rules.isThrifty && division.holdsEnd(other));
      if (isPinned) for (const { outer } of other.entrances) outside.push(outer);
    }
    if (!isNamed) for (const node of rules.keptOpen) if (division.regionAt(node) === host) outside.push(node);
    return {
      nodes: division.nodesOf(host),
      inside,
      outside,
      size,
      leeway: rules.leeway,
      spacesInside: 1,
      spacesOutside: this.spacesLeftIn(host),
    };
  }

  private score(wish: CutWish, fromInside: boolean): Scored | undefined {
    const cut = findCut(this.division.ward, wish, fromInside);
    if (!cut) return undefined;
    const entrances = this.division.entrancesTo(cut.nodes);
    const doors = entrances.reduce((sum, { edge }) => sum + edge.cost, 0);
    return {
      nodes: cut.nodes,
      size: cut.size,
      entrances,
      score: doors + (MISFIT_COST * misfit(cut.size, wish.size)) / wish.leeway,
    };
  }

  /** By the rooms that each has to spare. */
  private drawHost(gate: WantedGate): Region {
    const { division, sanctum } = this;
    const hosts = [division.open, ...division.regions].filter(
      (region) => region.gate?.kind !== "secret" && !this.isPastEnd(region, gate),
    );
    const index = this.rng.weighted(hosts.map((host) => Math.max(0, host.spaces - this.spacesLeftIn(host))));
    if (index < 0 && sanctum && sanctum.spaces > 1) this.rules.refuse("behind-goal", division.nodesOf(sanctum)[0]!);
    return hosts[index] ?? division.open;
  }

  private drawLand(host: Region): Node | undefined {
    const nodes = this.division.nodesOf(host);
    return nodes[this.rng.weighted(nodes.map(({ size }) => size))];
  }

  /** Of a few rooms, the one that is most worth locking and has the fewest ways. */
  private drawSeed(host: Region): Node | undefined {
    const rooms = this.division.nodesOf(host).filter((node) => node.spaces > 0 && node.index > 0);
    let best: Node | undefined;
    let bestAppeal = -1;
    for (let i = 0; i < (this.rules.isThrifty ? 1 : SEEDS_COMPARED) && rooms.length > 0; i++) {
      const node = this.rng.pick(rooms);
      const appeal = (0.5 + (node.sites[0]!.traits?.worthLocking ?? 1)) / (1 + node.edges.length);
      if (appeal > bestAppeal) {
        best = node;
        bestAppeal = appeal;
      }
    }
    return best;
  }
}

const better = (one: Scored | undefined, other: Scored | undefined) =>
  one && (!other || one.score <= other.score) ? one : other;
