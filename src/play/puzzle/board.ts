import { isWantedOn, keysNeeded } from "../step.ts";
import type { Puzzle } from "./puzzle.ts";

/** Each switch is a bit of an integer. */
export const MOST_SWITCHES = 30;
export const NO_KEY = -1;

/** A player in a puzzle. */
export interface Standing {
  region: number;
  /** A bit for each switch that is on. */
  switches: number;
  /** 1 for each deed that is done, and after those, how many of each key are held. */
  tally: number[];
}

function listsFor(count: number): number[][] {
  const lists: number[][] = [];
  while (lists.length < count) lists.push([]);
  return lists;
}

/**
 * A puzzle as tables of numbers. A deed is what is done once and for good: first the opening of each door, and then
 * the taking of each item. An item that opens nothing is no deed, and a switch that works no door has no bit.
 */
export class Board {
  readonly puzzle: Puzzle;
  readonly doors: number;
  readonly deeds: number;
  /** The place in a tally of the key that a door needs, or that an item is. */
  readonly keyByDeed: number[] = [];
  readonly needByDoor: number[] = [];
  /** What a deed adds to the keys held. */
  readonly gainByDeed: number[] = [];
  readonly itemByDeed: number[] = [];
  /** The switch that a door needs on, and the one that it needs off, as bits. */
  readonly onByDoor: number[] = [];
  readonly offByDoor: number[] = [];
  readonly deedsByRegion: number[][];
  readonly waysByRegion: number[][];
  readonly waysByDoor: number[][];
  readonly flipsByRegion: number[];
  readonly bitBySwitch = new Map<string, number>();
  readonly keyByName = new Map<string, number>();
  readonly spentKeys = new Set<number>();
  /** The doors whose key can run out, so that it matters whether and when they are opened. */
  readonly choices: number[] = [];
  readonly oneWays: number[] = [];

  constructor(puzzle: Puzzle) {
    const { regions, doors, items, ways, switches } = puzzle;
    const { keyByName, bitBySwitch } = this;
    this.puzzle = puzzle;
    this.doors = doors.length;
    this.deedsByRegion = listsFor(regions);
    this.waysByRegion = listsFor(regions);
    this.waysByDoor = listsFor(doors.length);
    this.flipsByRegion = new Array(regions).fill(0);

    for (const { key } of doors) if (key != null && !keyByName.has(key)) keyByName.set(key, keyByName.size);
    this.deeds = items.reduce((deeds, { item }) => deeds + Number(keyByName.has(item)), doors.length);
    const addDeed = (key: string | null | undefined, gain: number, item: number, from: number[] = []) => {
      for (const region of from) this.deedsByRegion[region]!.push(this.keyByDeed.length);
      this.keyByDeed.push(key == null ? NO_KEY : this.deeds + keyByName.get(key)!);
      this.gainByDeed.push(gain);
      this.itemByDeed.push(item);
    };
    for (const door of doors) {
      const need = keysNeeded(door);
      addDeed(door.key, door.spends ? -need : 0, -1, door.openedFrom);
      if (door.spends && need > 0) this.spentKeys.add(this.keyByDeed.at(-1)!);
      if (door.switch !== undefined && !bitBySwitch.has(door.switch))
        bitBySwitch.set(door.switch, 1 << bitBySwitch.size);
      const bit = door.switch === undefined ? 0 : bitBySwitch.get(door.switch)!;
      this.needByDoor.push(need);
      this.onByDoor.push(isWantedOn(door) ? bit : 0);
      this.offByDoor.push(isWantedOn(door) ? 0 : bit);
    }
    for (const [index, { item, from }] of items.entries()) if (keyByName.has(item)) addDeed(item, 1, index, from);
    for (let door = 0; door < doors.length; door++)
      if (this.spentKeys.has(this.keyByDeed[door]!)) this.choices.push(door);
    for (const { switch: name, from } of switches)
      for (const region of from) this.flipsByRegion[region]! |= bitBySwitch.get(name) ?? 0;
    for (let way = 0; way < ways.length; way++) {
      const { from, door, oneWay } = ways[way]!;
      this.waysByRegion[from]!.push(way);
      if (door !== undefined) this.waysByDoor[door]!.push(way);
      if (oneWay) this.oneWays.push(way);
    }
  }

  /** A door that needs no opening counts as opened. */
  start(): Standing {
    const { doors, start } = this.puzzle;
    const tally: number[] = [];
    for (const door of doors) tally.push(door.openedFrom ? 0 : 1);
    while (tally.length < this.deeds + this.keyByName.size) tally.push(0);
    return { region: start, switches: 0, tally };
  }

  canDo(tally: number[], deed: number): boolean {
    if (tally[deed]) return false;
    const key = this.keyByDeed[deed]!;
    return deed >= this.doors || key === NO_KEY || tally[key]! >= this.needByDoor[deed]!;
  }

  do(tally: number[], deed: number): void {
    tally[deed] = 1;
    const key = this.keyByDeed[deed]!;
    if (key !== NO_KEY) tally[key]! += this.gainByDeed[deed]!;
  }

  undo(tally: number[], deed: number): void {
    tally[deed] = 0;
    const key = this.keyByDeed[deed]!;
    if (key !== NO_KEY) tally[key]! -= this.gainByDeed[deed]!;
  }

  /** 1 for each deed that passes a test. */
  deedsWhere(test: (deed: number) => boolean): number[] {
    return this.keyByDeed.map((_, deed) => Number(test(deed)));
  }

  isChoice(deed: number): boolean {
    return deed < this.doors && this.spentKeys.has(this.keyByDeed[deed]!);
  }
}
