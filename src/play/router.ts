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
    const stopsByNode = new Map<number, Stop[]>();
    const on = this.bitsOf(state);
    const landings: Stop[] = [{ node: network.nodeOf(from), on, off: ~on }];
    for (const landing of landings) {
      const stops: Stop[] = [];
      const enter = (stop: Stop) => {
        const free = (flips && this.flipsByNode.get(stop.node)) || 0;
        stop.on |= free;
        stop.off |= free;
        const earlier = stopsByNode.get(stop.node) ?? [];
        if (earlier.some(({ on, off }) => !(stop.on & ~on) && !(stop.off & ~off))) return;
        stopsByNode.set(stop.node, [...earlier, stop]);
        stops.push(stop);
      };
      enter(landing);
      for (const stop of stops) {
        for (const exit of network.exitsFrom(stop.node)) {
          const [needOn, needOff] = this.needsOf(exit);
          if (needOn & ~stop.on || needOff & ~stop.off || !mayTake(exit)) continue;
          const next = { node: exit.to, on: stop.on & ~needOff, off: stop.off & ~needOn, via: { stop, exit } };
          if (exit.heading) enter(next);
          else landings.push(next);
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
      const [needOn, needOff] = this.needsOf(exit);
      const wrong = (needOn & ~on) | (needOff & on);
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

  private needsOf({ door: index }: Exit): [on: number, off: number] {
    const door = index === undefined ? undefined : this.network.doors[index]!.door;
    if (door?.switch === undefined) return NO_NEEDS;
    const bit = this.bitBySwitch.get(door.switch)!;
    return isWantedOn(door) ? [bit, 0] : [0, bit];
  }

  private bitsOf({ switchedOn }: PlayState): number {
    let bits = 0;
    for (const name of switchedOn) bits |= this.bitBySwitch.get(name) ?? 0;
    return bits;
  }
}

const NO_NEEDS: [number, number] = [0, 0];
