import { type Box, FACINGS } from "../../core/geometry.ts";
import { hashText } from "../../core/hash.ts";
import { streamFor } from "../../core/random.ts";
import { FOUND_DOOR } from "../../level/doorways.ts";
import type { Door, Gate, Thing } from "../../level/level.ts";
import { looseThing } from "../../level/new-thing.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Job } from "../../pipeline/pass.ts";
import type { Division, Region } from "./division.ts";
import type { WantedGate } from "./gate.ts";
import { BODY_FIGURES, KEY_CRATE, type LocksPlan } from "./plan.ts";
import type { Spot } from "./survey.ts";

/** Makes a door that is not in the level yet narrower, by building wall on the rest of its cells. */
type WallIn = (draft: Draft, floor: number, door: Door) => void;

/** Writes gates and their things into the level, under names that it does not use yet. */
export class Fitter {
  private readonly draft: Draft;
  private readonly plan: LocksPlan;
  private readonly job: Job;
  private readonly wallIn: WallIn | undefined;
  private readonly used = new Set<string>();
  private readonly countByStem = new Map<string, number>();

  constructor(draft: Draft, plan: LocksPlan, job: Job, wallIn?: WallIn) {
    this.wallIn = wallIn;
    this.draft = draft;
    this.plan = plan;
    this.job = job;
    for (const { doors, things } of draft.level.floors) {
      for (const door of doors) {
        if (door.key !== null) this.used.add(door.key);
        if (door.switch !== undefined) this.used.add(door.switch);
        if (door.id.startsWith(GATE_DOOR)) this.used.add(door.id);
      }
      for (const { id, contents } of things) for (const name of [id, ...(contents ?? [])]) this.used.add(name);
    }
    for (const name of [...plan.items, ...plan.named.map(({ key }) => key), ...plan.collect.map(([item]) => item)])
      this.used.add(name);
  }

  /** The next of `key-1`, `key-2` and so on. They run on through the floors. */
  nameFrom(stem: string): string {
    let number = this.countByStem.get(stem) ?? 0;
    do number++;
    while (this.used.has(`${stem}-${number}`));
    this.countByStem.set(stem, number);
    return `${stem}-${number}`;
  }

  /** `spotsByGate` is in the order of play. */
  fit(division: Division, spotsByGate: Map<WantedGate, Spot[]>): void {
    const { index } = division.ward.floor;
    const played = [...spotsByGate.keys()];
    // The end's lock is played last, and its key is the floor's first.
    const isAtEnd = new Set(division.regions.filter((each) => division.holdsEnd(each)).map(({ gate }) => gate));
    const keys = played.filter(({ kind }) => kind === "key").reverse();
    if (this.plan.order === "open") keys.sort((a, b) => Number(isAtEnd.has(b)) - Number(isAtEnd.has(a)));
    for (const gate of [...keys, ...played.filter(({ kind }) => kind !== "key")]) {
      if (gate.kind === "key" || gate.kind === "lever" || gate.kind === "switch") gate.name = this.nameFrom(gate.kind);
      for (const spot of spotsByGate.get(gate)!) {
        const thing = this.thingFor(gate, spot, gate === keys[0]);
        this.draft.addThing(spot.site.zone.floor, thing, gate.name);
      }
    }
    for (const region of division.regions) {
      const [fields, label] = gateOf(region);
      for (const { edge } of region.entrances) {
        this.setGate(index, edge.way.door!, fields, label);
        edge.way.isGated = true;
      }
    }
  }

  /** A door without an id is not in the level yet. */
  setGate(floor: number, door: Door, fields: Partial<Gate>, label: string): void {
    if (door.id === "") {
      door.id = this.nameFrom(GATE_DOOR);
      this.wallIn?.(this.draft, floor, door);
      this.draft.addDoor(floor, door, "locks");
    }
    Object.assign(door, fields);
    this.job.trace?.({ kind: "place", id: door.id, label, floor, ...boxOf(door) });
  }

  /** Each has a stream of its own, so that the share of bodies changes nothing but who carries a key. */
  private thingFor({ kind, name }: WantedGate, spot: Spot, isFirst: boolean): Thing {
    const id = kind === "key" || kind === "lever" || kind === "switch" ? name : this.nameFrom(name);
    const rng = streamFor(this.job.seed, "bodies", id);
    const type = kind === "lever" || kind === "switch" ? kind : "key";
    const thing = looseThing(id, type, spot, rng.pick(FACINGS), spot.site.room.id);
    if (kind === "switch") return Object.assign(thing, { name: "Switch", switch: name });
    if (kind === "lever") return Object.assign(thing, { name: "Lever", contents: [name] });
    if (kind !== "key")
      return Object.assign(thing, { variant: name, name: titleOf(name), body: false, contents: [name] });
    const body = rng.chance(isFirst ? 1 : this.plan.bodyShare);
    const { bodies: names, bodyLooks = BODY_FIGURES } = spot.site.traits ?? {};
    thing.variant = body ? bodyLooks[(hashText(id) >>> 0) % bodyLooks.length]! : KEY_CRATE;
    thing.name = body ? (names?.length ? rng.pick(names) : "Stranger") : "Crate";
    thing.body = body;
    thing.contents = [id];
    return thing;
  }
}

const GATE_DOOR = `gate-${FOUND_DOOR.slice(0, -1)}`;

const titleOf = (item: string): string => item.charAt(0).toUpperCase() + item.slice(1).replace(/[_-]/g, " ");

/** The fields of a region's doors, and what the trace calls them. */
function gateOf({ gate, isOpenWhenOff }: Region): [Partial<Gate>, string] {
  const { kind, name, things } = gate!;
  if (kind === "secret") return [{ secret: true }, "secret door"];
  const openWhen = isOpenWhenOff ? "off" : "on";
  if (kind === "switch") return [{ switch: name, openWhen }, `open while ${name} is ${openWhen}`];
  const more = kind === "small" ? { spends: true } : things > 1 ? { count: things } : {};
  return [{ key: name, ...more }, `locked by ${name}`];
}

export function boxOf({ cells }: Door): Box {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
