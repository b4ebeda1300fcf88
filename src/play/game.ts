import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Facing, type Place } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import type { Door, Level, Thing } from "../level/level.ts";
import { Lookup } from "../level/lookup.ts";
import { placeOn } from "./faults.ts";
import { fingerprintOf, readSave, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { carries, isGate, isShut, type Move, PlayState, step } from "./step.ts";
import { contentsOf } from "./things.ts";

/** A refusal changes nothing. Its message can be shown to a player. */
export interface Refusal {
  ok: false;
  reason: "blocked" | "locked" | "shut" | "out-of-reach" | "not-there";
  message: string;
}

export type Outcome<Gain = unknown> = ({ ok: true } & Gain) | Refusal;

/** One step of a walkthrough, or of a game's own record. A path begins where the player stands. */
export type Action =
  | { type: "walk"; path: Place[] }
  | { type: "search"; thing: string }
  | { type: "take"; thing: string; item?: string }
  | { type: "open"; door: string }
  | { type: "ride"; from: Place; to: Place };

/** What can be used from where the player stands. */
export interface Usable {
  containers: Thing[];
  /** Those that are still shut. */
  doors: Door[];
  /** Where the lifts and stairs on this cell lead. */
  rides: Place[];
}

const refuse = (reason: Refusal["reason"], message: string): Refusal => ({ ok: false, reason, message });
const stepsApart = (a: Place, b: Place) => (a.floor === b.floor ? Math.abs(a.x - b.x) + Math.abs(a.y - b.y) : -1);

/** One playthrough. It never changes its level, so any number of games can share one. */
export class Game {
  readonly level: Level;
  /** A game may turn the player freely. */
  facing: Facing;
  private place: Place;
  private readonly lookup: Lookup;
  private readonly containerById = new Map<string, Thing>();
  private readonly takenByThing = new Map<string, string[]>();
  private readonly state = new PlayState();

  constructor(level: Level) {
    if (!level.start) throw new InputError({ message: "this level has no start, so it cannot be played" });
    this.level = level;
    this.lookup = new Lookup(level);
    for (const { things } of level.floors)
      for (const thing of things) if (contentsOf(thing)) this.containerById.set(thing.id, thing);
    this.place = placeOn(level.start.floor, level.start);
    this.facing = level.start.facing;
  }

  /** Carries on from a save, or its JSON text. Throws an `InputError` if it is damaged or of another level. */
  static load(level: Level, saved: unknown): Game {
    const game = new Game(level);
    const { at, facing, taken, opened } = readSave(saved, level);
    const damaged = (fault: string) => new InputError({ message: `this save is damaged: ${fault}` });
    for (const [thing, items] of taken)
      for (const item of items) if (!game.remove(thing, item)) throw damaged(`${thing} holds no ${item} to take`);
    for (const id of opened) {
      const door = game.lookup.door(id);
      if (!door || !isGate(door) || step(game.state, { type: "open", door }))
        throw damaged(`${id} cannot have been opened`);
    }
    if (!game.isPassable(at)) throw damaged(`nobody can stand at ${at.x},${at.y}`);
    game.place = placeOn(at.floor, at);
    game.facing = facing;
    return game;
  }

  save(): Save {
    return {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      level: { recipe: this.level.source.recipe, seed: this.level.source.seed, fingerprint: fingerprintOf(this.level) },
      at: { ...this.place },
      facing: this.facing,
      taken: [...this.takenByThing].map(([thing, items]) => [thing, [...items]]),
      opened: [...this.state.opened],
    };
  }

  get at(): Readonly<Place> {
    return this.place;
  }

  get atGoal(): boolean {
    return this.level.goal !== null && stepsApart(this.place, this.level.goal) === 0;
  }

  get inventory(): string[] {
    return [...this.takenByThing.values()].flat();
  }

  has(item: string): boolean {
    return carries(this.state, item);
  }

  /** What a container still holds, from any distance: for drawing it. */
  contents(thing: string): string[] {
    const container = this.containerById.get(thing);
    const left = container ? [...contentsOf(container)!] : [];
    for (const item of this.takenByThing.get(thing) ?? []) left.splice(left.indexOf(item), 1);
    return left;
  }

  /** The locked door on a cell, until it is opened. A door without a key never stops anyone. */
  shutDoorAt(place: Place): Door | undefined {
    const door = this.lookup.doorAt(place);
    return door && isShut(this.state, door) ? door : undefined;
  }

  /** Whether the player could stand on a cell now. */
  isPassable(place: Place): boolean {
    return this.lookup.isClear(place) && !this.shutDoorAt(place);
  }

  usable(): Usable {
    const near = [this.place, ...FACINGS.map((facing) => this.ahead(facing))];
    return {
      containers: [...new Set(near.flatMap((place) => this.lookup.thingsAt(place).filter(contentsOf)))],
      doors: [...new Set(near.flatMap((place) => this.shutDoorAt(place) ?? []))],
      rides: this.lookup.ridesFrom(this.place),
    };
  }

  /** One step, facing the way it goes. */
  move(facing: Facing): Outcome {
    return this.moveTo(this.ahead(facing));
  }

  /** One step onto a 4-neighbour, or none onto the same cell: for a game that moves freely between cells. */
  moveTo(to: Place): Outcome {
    if (stepsApart(this.place, to) === 0) return { ok: true };
    const facing = FACINGS.find((each) => stepsApart(this.ahead(each), to) === 0);
    if (!facing) return refuse("out-of-reach", `${to.x},${to.y} is more than a step away.`);
    if (!this.lookup.isClear(to)) return refuse("blocked", "The way is blocked.");
    const entered = this.useDoor("enter", this.lookup.doorAt(to));
    if (!entered.ok) return entered;
    this.place = placeOn(to.floor, to);
    this.facing = facing;
    return { ok: true };
  }

  search(thing: string): Outcome<{ items: string[] }> {
    if (!this.containerById.has(thing)) return refuse("not-there", `There is no container called ${thing}.`);
    if (!this.usable().containers.some(({ id }) => id === thing)) return refuse("out-of-reach", `${thing} is too far.`);
    return { ok: true, items: this.contents(thing) };
  }

  /** Takes one item from a container, or without `item` all that is left. */
  take(thing: string, item?: string): Outcome<{ items: string[] }> {
    const found = this.search(thing);
    if (!found.ok) return found;
    const items = item === undefined ? found.items : [item];
    for (const each of items) if (!this.remove(thing, each)) return refuse("not-there", `${thing} holds no ${each}.`);
    return { ok: true, items };
  }

  /** The door stays open, and the player keeps the key, which may fit other doors. */
  open(id: string): Outcome {
    const door = this.lookup.door(id);
    if (!door) return refuse("not-there", `There is no door called ${id}.`);
    if (!isShut(this.state, door)) return { ok: true };
    if (!this.usable().doors.includes(door)) return refuse("out-of-reach", `${id} is too far.`);
    return this.useDoor("open", door);
  }

  /** Takes the lift or stairs on this cell. `to` chooses, where several leave from it. */
  ride(to?: Place): Outcome {
    const end = this.lookup.ridesFrom(this.place).find((each) => !to || stepsApart(each, to) === 0);
    if (!end) return refuse("not-there", to ? "Nothing here leads there." : "There is nothing to ride here.");
    if (!this.lookup.isClear(end)) return refuse("blocked", "The far end is blocked.");
    // Nobody could stand beside a door at the far end to open it, so arriving with its key does.
    const passed = this.useDoor("pass", this.lookup.doorAt(end));
    if (passed.ok) this.place = end;
    return passed;
  }

  /** Does what an action says. A walk stops at the first step that is refused. */
  act(action: Action): Outcome {
    if (action.type === "search") return this.search(action.thing);
    if (action.type === "take") return this.take(action.thing, action.item);
    if (action.type === "open") return this.open(action.door);
    if (action.type === "ride") return this.ride(action.to);
    for (const place of action.path) {
      const outcome = this.moveTo(place);
      if (!outcome.ok) return outcome;
    }
    return { ok: true };
  }

  private useDoor(type: Exclude<Move["type"], "take">, door: Door | undefined): Outcome {
    const objection = door && step(this.state, { type, door });
    if (!objection) return { ok: true };
    return refuse(objection, objection === "shut" ? "The door is shut." : `The door is locked: it needs ${door.key}.`);
  }

  private ahead(facing: Facing): Place {
    const side = FACINGS.indexOf(facing);
    return { floor: this.place.floor, x: this.place.x + DX_BY_SIDE[side]!, y: this.place.y + DY_BY_SIDE[side]! };
  }

  private remove(thing: string, item: string): boolean {
    if (!this.contents(thing).includes(item)) return false;
    this.takenByThing.set(thing, [...(this.takenByThing.get(thing) ?? []), item]);
    step(this.state, { type: "take", item });
    return true;
  }
}
