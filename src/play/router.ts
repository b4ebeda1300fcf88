import type { Place } from "../core/geometry.ts";
import type { LevelPuzzle } from "./level-puzzle.ts";
import type { Exit, Network } from "./network.ts";
import { isWantedOn, type PlayState } from "./step.ts";

/** A node on a route, with the switches that may be on there and those that may be off, as bits. */
export interface Stop {
  node: number;
  on: number;
  off: number;
  /** The stop before, and the exit from it. */
  via?: { stop: Stop; exit: Exit };
  /** An earlier stop at the same node, with the switches set otherwise. */
  other?: Stop;
}

type Switch = LevelPuzzle["switches"][number];

/** What a route asks for besides walking, in order. */
export type Errand = { ride: Exit } | { flip: Switch; node: number };

/** Finds routes on a level's network. Whether to flip a switch that is passed is left open until a door asks for it. */
export class Router {
  private readonly network: Network;
  private readonly switches: Switch[];
  private readonly bitBySwitch = new Map<string, number>();
  private readonly flipsByNode = new Map<number, number>();

  constructor(network: Network, { doors, switches }: LevelPuzzle) {
    const { bitBySwitch, flipsByNode } = this;
    this.network = network;
    this.switches = switches;
    for (const { switch: name } of doors)
      if (name !== undefined && !bitBySwitch.has(name)) bitBySwitch.set(name, 1 << bitBySwitch.size);
    for (const { switch: name, from } of switches)
      for (const node of from) flipsByNode.set(node, (flipsByNode.get(node) ?? 0) | (bitBySwitch.get(name) ?? 0));
  }

  /** Offers what can be reached on foot, then after one ride, and so on, until an offer is taken. */
  explore(
    from: Place,
    state: PlayState,
    { mayTake, flips }: { mayTake: (exit: Exit) => boolean; flips: boolean },
    take: (stops: Stop[], landing: Place) => boolean,
  ): void {
    const { network } = this;
    const stopByNode = new Array<Stop | undefined>(network.size).fill(undefined);
    const on = this.bitsOf(state);
    const landings: Stop[] = [{ node: network.nodeOf(from), on, off: ~on }];
    for (const landing of landings) {
      const stops: Stop[] = [];
      const enter = (node: number, wasOn: number, wasOff: number, before: Stop | undefined, exit: Exit | undefined) => {
        const free = flips && this.flipsByNode.size > 0 ? (this.flipsByNode.get(node) ?? 0) : 0;
        const on = wasOn | free;
        const off = wasOff | free;
        const other = stopByNode[node];
        for (let at = other; at; at = at.other) if (!(on & ~at.on) && !(off & ~at.off)) return;
        const stop = { node, on, off, via: before && { stop: before, exit: exit! }, other };
        stopByNode[node] = stop;
        stops.push(stop);
      };
      enter(landing.node, landing.on, landing.off, landing.via?.stop, landing.via?.exit);
      for (const stop of stops) {
        for (const exit of network.exitsFrom(stop.node)) {
          const needs = this.needsOf(exit);
          if (needs.on & ~stop.on || needs.off & ~stop.off || !mayTake(exit)) continue;
          const on = stop.on & ~needs.off;
          const off = stop.off & ~needs.on;
          if (exit.heading) enter(exit.to, on, off, stop, exit);
          else landings.push({ node: exit.to, on, off, via: { stop, exit } });
        }
      }
      if (take(stops, landing.via?.exit.enters ?? from)) return;
    }
  }

  /** A switch is flipped where it was last passed before the door that needs it. */
  errandsTo(last: Stop, state: PlayState): Errand[] {
    const route: { stop: Stop; errands: Errand[] }[] = [];
    for (let stop: Stop | undefined = last; stop; stop = stop.via?.stop) route.push({ stop, errands: [] });
    route.reverse();
    let on = this.bitsOf(state);
    for (const [index, { stop, errands }] of route.entries()) {
      if (!stop.via) continue;
      const { exit } = stop.via;
      if (!exit.heading) errands.push({ ride: exit });
      const needs = this.needsOf(exit);
      const wrong = (needs.on & ~on) | (needs.off & on);
      if (wrong === 0) continue;
      on ^= wrong;
      const site = route.slice(0, index).findLast((each) => (this.flipsByNode.get(each.stop.node) ?? 0) & wrong)!;
      const { node } = site.stop;
      const flip = this.switches.find(
        (each) => this.bitBySwitch.get(each.switch) === wrong && each.from.includes(node),
      )!;
      site.errands.push({ flip, node });
    }
    return route.flatMap(({ errands }) => errands);
  }

  private needsOf({ door: index }: Exit): { on: number; off: number } {
    const door = index === undefined ? undefined : this.network.doors[index]!.door;
    if (door?.switch === undefined) return NO_NEEDS;
    const bit = this.bitBySwitch.get(door.switch)!;
    return isWantedOn(door) ? { on: bit, off: 0 } : { on: 0, off: bit };
  }

  private bitsOf({ switchedOn }: PlayState): number {
    let bits = 0;
    for (const name of switchedOn) bits |= this.bitBySwitch.get(name) ?? 0;
    return bits;
  }
}

const NO_NEEDS = { on: 0, off: 0 };
