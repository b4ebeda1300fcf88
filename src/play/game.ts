import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Facing, type Place } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import type { Door, Level, Thing } from "../level/level.ts";
import { Lookup } from "../level/lookup.ts";
import { type Action, type Outcome, type Refusal, refuse, refuseAt } from "./actions.ts";
import { placeOn } from "./faults.ts";
import { fingerprintOf, readSave, SAVE_FORMAT, type Save } from "./save.ts";
import { countOf, isGate, isLatched, isShut, isSwitchedShut, isWithTheFlow, opensTo, PlayState, step } from "./step.ts";
import { contentsOf, switchOf } from "./things.ts";

/** What can be used from where the player stands. */
export interface Usable {
  containers: Thing[];
  switches: Thing[];
  /** The locks and shortcuts that are still shut, but none that is still secret. */
  doors: Door[];
  /** Where the lifts, stairs and pits on this cell lead. */
  rides: Place[];
}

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
    const { at, facing, taken, opened, switchedOn = [] } = readSave(saved, level);
    const damaged = (fault: string) => new InputError({ message: `this save is damaged: ${fault}` });
    for (const [thing, items] of taken)
      for (const item of items) if (!game.remove(thing, item)) throw damaged(`${thing} holds no ${item} to take`);
    // A door that keeps its key may have been opened with one that was spent afterwards.
    const spends = (id: string) => Number(game.lookup.door(id)?.spends ?? false);
    for (const id of [...opened].sort((a, b) => spends(a) - spends(b))) {
      const door = game.lookup.door(id);
      const heading = door && FACINGS.find((each) => opensTo(door, each));
      if (!door || !(isLatched(door) || door.secret) || step(game.state, { type: "open", door, heading }))
        throw damaged(`${id} cannot have been opened`);
    }
    for (const name of new Set(switchedOn)) {
      if (!level.floors.some(({ things }) => things.some((thing) => switchOf(thing) === name)))
        throw damaged(`there is no switch called ${name}`);
      step(game.state, { type: "flip", switch: name });
    }
    if (!game.isPassable(at)) throw damaged(`nobody can stand at ${at.x},${at.y}`);
    game.place = placeOn(at.floor, at);
    game.facing = facing;
    return game;
  }

  save(): Save {
    const switchedOn = [...this.state.switchedOn];
    return {
      format: SAVE_FORMAT,
      version: switchedOn.length > 0 ? 2 : 1,
      level: { recipe: this.level.source.recipe, seed: this.level.source.seed, fingerprint: fingerprintOf(this.level) },
      at: { ...this.place },
      facing: this.facing,
      taken: [...this.takenByThing].map(([thing, items]) => [thing, [...items]]),
      opened: [...this.state.opened],
      ...(switchedOn.length > 0 && { switchedOn }),
    };
  }

  get at(): Readonly<Place> {
    return this.place;
  }

  get atGoal(): boolean {
    return this.level.goal !== null && stepsApart(this.place, this.level.goal) === 0;
  }

  /** What has been taken and not spent. */
  get inventory(): string[] {
    const left = new Map(this.state.countByItem);
    return [...this.takenByThing.values()].flat().filter((item) => left.set(item, left.get(item)! - 1).get(item)! >= 0);
  }

  has(item: string): boolean {
    return this.count(item) > 0;
  }

  count(item: string): number {
    return countOf(this.state, item);
  }

  /** Whether a lock or a shortcut has been opened, or a secret door found. */
  isOpened(door: string): boolean {
    return this.state.opened.has(door);
  }

  isOn(switchName: string): boolean {
    return this.state.switchedOn.has(switchName);
  }

  /** What a container still holds, from any distance: for drawing it. */
  contents(thing: string): string[] {
    const container = this.containerById.get(thing);
    const left = container ? [...contentsOf(container)!] : [];
    for (const item of this.takenByThing.get(thing) ?? []) left.splice(left.indexOf(item), 1);
    return left;
  }

  /** The door on a cell, while it is locked, or a shortcut not yet opened, or held shut by its switch. */
  shutDoorAt(place: Place): Door | undefined {
    const door = this.lookup.doorAt(place);
    return door && (isShut(this.state, door) || isSwitchedShut(this.state, door)) ? door : undefined;
  }

  /** The secret door on a cell, until it is found by opening it or walking into it. Draw it as wall. */
  hiddenDoorAt(place: Place): Door | undefined {
    const door = this.lookup.doorAt(place);
    return door?.secret && !this.state.opened.has(door.id) ? door : undefined;
  }

  /** Whether the player could stand on a cell now. A one-way door may still refuse the step onto it. */
  isPassable(place: Place): boolean {
    return this.lookup.isClear(place) && !this.shutDoorAt(place);
  }

  usable(): Usable {
    const things = this.isInGate ? [] : this.thingsInReach();
    const doors = this.doorsInReach().map(({ door }) => door);
    return {
      containers: things.filter(contentsOf),
      switches: things.filter(switchOf),
      doors: [...new Set(doors)].filter((door) => isShut(this.state, door) && !door.secret),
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
    const [left, door] = [this.lookup.doorAt(this.place), this.lookup.doorAt(to)];
    if (!isWithTheFlow(left, door, facing))
      return refuseAt(left?.oneWay && left.oneWay !== facing ? left : door!, "one-way");
    const objection = door && door !== left && step(this.state, { type: "enter", door, heading: facing });
    if (objection) return refuseAt(door, objection);
    this.place = placeOn(to.floor, to);
    this.facing = facing;
    return { ok: true };
  }

  search(thing: string): Outcome<{ items: string[] }> {
    if (!this.containerById.has(thing)) return refuse("not-there", `There is no container called ${thing}.`);
    return this.refusalToUse(thing) ?? { ok: true, items: this.contents(thing) };
  }

  /** Takes one item from a container, or without `item` all that is left. */
  take(thing: string, item?: string): Outcome<{ items: string[] }> {
    const found = this.search(thing);
    if (!found.ok) return found;
    const items = item === undefined ? found.items : [item];
    for (const each of items) if (!this.remove(thing, each)) return refuse("not-there", `${thing} holds no ${each}.`);
    return { ok: true, items };
  }

  /** Flips the switch that a thing works, and says whether it is then on. */
  flip(id: string): Outcome<{ on: boolean }> {
    const thing = this.lookup.thing(id);
    const name = thing && switchOf(thing);
    if (name === undefined) return refuse("not-there", `There is no switch called ${id}.`);
    const refusal = this.refusalToUse(id);
    if (refusal) return refusal;
    step(this.state, { type: "flip", switch: name });
    return { ok: true, on: this.isOn(name) };
  }

  /** Opens a lock or a shortcut for good, or finds a secret door. The player keeps the key, unless the door spends it. */
  open(id: string): Outcome {
    const door = this.lookup.door(id);
    if (!door) return refuse("not-there", `There is no door called ${id}.`);
    if (this.state.opened.has(id) || !(isLatched(door) || door.secret)) return { ok: true };
    const reaches = this.doorsInReach().filter((reach) => reach.door === door);
    if (reaches.length === 0) return refuse("out-of-reach", `${id} is too far.`);
    const heading = reaches.find((reach) => opensTo(door, reach.heading))?.heading;
    const objection = step(this.state, { type: "open", door, heading });
    return objection ? refuseAt(door, objection) : { ok: true };
  }

  /** Takes the lift, stairs or pit on this cell. `to` chooses, where several leave from it. */
  ride(to?: Place): Outcome {
    const end = this.lookup.ridesFrom(this.place).find((each) => !to || stepsApart(each, to) === 0);
    if (!end) return refuse("not-there", to ? "Nothing here leads there." : "There is nothing to ride here.");
    if (!this.lookup.isClear(end)) return refuse("blocked", "The far end is blocked.");
    // Arriving with its key opens a door at the far end.
    const door = this.lookup.doorAt(end);
    const objection = door && step(this.state, { type: "pass", door });
    if (objection) return refuseAt(door, objection);
    this.place = end;
    return { ok: true };
  }

  /** Does what an action says. A walk stops at the first step that is refused. */
  act(action: Action): Outcome {
    if (action.type === "search") return this.search(action.thing);
    if (action.type === "take") return this.take(action.thing, action.item);
    if (action.type === "open") return this.open(action.door);
    if (action.type === "flip") return this.flip(action.thing);
    if (action.type === "ride") return this.ride(action.to);
    for (const place of action.path) {
      const outcome = this.moveTo(place);
      if (!outcome.ok) return outcome;
    }
    return { ok: true };
  }

  /** Whether the player stands in a door that can stop someone. Nothing is used from there. */
  get isInGate(): boolean {
    const door = this.lookup.doorAt(this.place);
    return door !== undefined && isGate(door);
  }

  private thingsInReach(): Thing[] {
    const near = [this.place, ...FACINGS.map((facing) => this.ahead(facing))];
    return [...new Set(near.flatMap((place) => this.lookup.thingsAt(place)))];
  }

  /** Those beside the player, and those at the far end of a link. */
  private doorsInReach(): { door: Door; heading?: Facing }[] {
    const reaches: { place: Place; heading?: Facing }[] = [
      ...FACINGS.map((heading) => ({ place: this.ahead(heading), heading })),
      ...this.lookup.ridesFrom(this.place).map((place) => ({ place })),
    ];
    return reaches.flatMap(({ place, heading }) => {
      const door = this.lookup.doorAt(place);
      return door ? { door, heading } : [];
    });
  }

  private refusalToUse(thing: string): Refusal | undefined {
    if (!this.thingsInReach().some(({ id }) => id === thing)) return refuse("out-of-reach", `${thing} is too far.`);
    return this.isInGate ? refuse("in-gate", "Step out of the doorway first.") : undefined;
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
