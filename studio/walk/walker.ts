// A body in the level. Whether it may step, search, take, open or ride is always for the game to say.
import { signal } from "@preact/signals";
import { ask, type Door, type Facing, type LevelAnswers, type Place, type Thing } from "undercroft";
import { buildMesh, type FloorMesh, groundAt } from "undercroft/mesh";
import type { Action, Game, Outcome } from "undercroft/play";
import type { Art } from "undercroft/render";
import type { Steering } from "./controls.ts";
import { Fate } from "./fate.ts";
import { bestOffer, type Offer } from "./offers.ts";
import { EYE_HEIGHT, facingOf, openestYaw, type Pose, steer } from "./pose.ts";
import type { Travel } from "./props.ts";
import type { Changes } from "./scenery.ts";
import type { Visitor } from "./visitor.ts";
import { isSamePlace, tally, Words } from "./words.ts";

const METRES_A_SECOND = 3.2;
const RADIUS = 0.26;
/** Unlocked doors swing open for whoever is this near, and shut behind them. */
const DOOR_REACH = 2.4;
const SWINGS_A_SECOND = 3.5;
const MESSAGE_SECONDS = 4;
/** How much faster a guide goes while Shift is held. */
const HURRIED_GUIDE = 5;

/** Leads the walker in place of the keys. It is given each frame's seconds. */
export type Guide = Generator<void, void, number>;

export class Walker implements Visitor {
  readonly game: Game;
  readonly map: LevelAnswers;
  readonly words: Words;
  readonly fate: Fate;
  readonly pose: Pose = { eye: [0, 0, 0], yaw: 0, pitch: 0 };
  readonly changes = {
    openness: new Map<string, number>(),
    isUsed: ({ id, switch: name }: Thing) =>
      name === undefined ? this.game.has(id) || this.game.contents(id).length === 0 : this.game.isOn(name),
  } satisfies Changes;
  mesh!: FloorMesh;
  /** Without it, entrances lead nowhere. */
  travel?: Travel;
  /** In a world: what the player has taken of the items that its dungeons hold. */
  broughtUp: string[] = [];
  /** Rises whenever the game changes. */
  readonly revision = signal(0);
  /** How many times the player has searched, taken, opened or ridden. */
  deeds = 0;
  readonly offer = signal<Offer | undefined>(undefined);
  readonly searching = signal<Thing | undefined>(undefined);
  readonly message = signal("");
  readonly guide = signal<Guide | undefined>(undefined);
  private readonly art: Art;
  private messageSeconds = 0;

  constructor(game: Game, art: Art) {
    this.game = game;
    this.art = art;
    this.map = ask(game.level);
    this.words = new Words(game, this.map);
    this.faceTheOpen(game.facing);
    this.arrive(true);
    this.fate = new Fate(game);
  }

  advance(steering: Steering, seconds: number): void {
    const [east, south] = steer(this.pose, steering, METRES_A_SECOND * seconds);
    if (east || south) {
      this.guide.value = this.searching.value = undefined;
      this.move(east, south);
    } else if (this.guide.value?.next(steering.hurry ? seconds * HURRIED_GUIDE : seconds).done)
      this.guide.value = undefined;
    const { eye } = this.pose;
    const rise = groundAt(this.mesh, eye[0], eye[2]) + EYE_HEIGHT - eye[1];
    eye[1] += Math.abs(rise) < 0.005 ? rise : rise * Math.min(1, seconds * 12);
    this.game.facing = facingOf(this.pose.yaw);
    this.swingDoors(seconds);
    const offer = bestOffer(this);
    if (offer?.label !== this.offer.value?.label) this.offer.value = offer;
    this.messageSeconds -= seconds;
    if (this.messageSeconds < 0) this.message.value = "";
  }

  get needsPointer(): boolean {
    return this.searching.value !== undefined;
  }

  press(code: string): boolean {
    const thing = this.searching.value;
    if (!thing) {
      if (code === "KeyE") this.use();
      return code === "KeyE";
    }
    const [item] = tally(this.game.contents(thing.id))[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1] ?? [];
    if (item !== undefined || code === "KeyT") this.take(thing, item);
    else if (code === "KeyE" || code === "Escape") this.searching.value = undefined;
    else return false;
    return true;
  }

  /** Takes every copy of an item, or else all that a thing holds. */
  take({ id }: Thing, item?: string): void {
    const copies = item === undefined ? [item] : this.game.contents(id).filter((each) => each === item);
    for (const each of copies) this.act({ type: "take", thing: id, item: each });
    if (item !== undefined) this.say(`Taken: ${this.words.items(copies as string[])}.`);
  }

  use(): void {
    this.guide.value = undefined;
    bestOffer(this)?.use();
  }

  act(action: Action): Outcome {
    const { game, words, map } = this;
    const floor = game.at.floor;
    const door = action.type === "open" ? map.door(action.door) : undefined;
    if (door?.spends || action.type === "ride") this.fate.risk();
    const outcome = game.act(action);
    const thing = "thing" in action ? map.thing(action.thing) : undefined;
    if (!outcome.ok) this.say((door && words.wants(door)) ?? outcome.message);
    else if (door) this.say(words.opened(door));
    else if (action.type === "search") this.searching.value = thing!.type === "lever" ? undefined : thing;
    else if (action.type === "flip") this.say(words.flipped(thing!.switch!));
    else if (action.type === "take")
      this.tellTaken(thing!, (outcome as Outcome<{ items: string[] }> & { ok: true }).items);
    else if (action.type === "ride") {
      this.arrive(game.at.floor !== floor);
      this.faceTheOpen();
      this.say(game.at.floor === floor ? "You land." : `Floor ${game.at.floor + 1}`);
    }
    this.deeds++;
    this.moveOn();
    return outcome;
  }

  /** Slides along whatever is in the way, in steps too short to pass through it. */
  move(east: number, south: number): void {
    const steps = Math.ceil(Math.hypot(east, south) / (RADIUS / 2));
    for (let step = 0; step < steps; step++) {
      this.tryStep(east / steps, 0);
      this.tryStep(0, south / steps);
    }
  }

  say(message: string): void {
    this.message.value = message;
    this.messageSeconds = MESSAGE_SECONDS;
  }

  private tellTaken({ type }: Thing, items: string[]): void {
    if (type === "lever") this.say("You pull the lever. Its portcullis will rise when you come to it.");
    else if (items.length) this.say(`Taken: ${this.words.items(items)}.`);
  }

  private moveOn(): void {
    if (this.game.atGoal) this.say("You have reached the goal.");
    this.fate.judge();
    this.revision.value++;
  }

  private tryStep(east: number, south: number): void {
    const { game, pose, map, words } = this;
    const [x, z] = [pose.eye[0] + east, pose.eye[2] + south];
    const placeAt = (dx: number, dz: number): Place => ({
      floor: game.at.floor,
      x: Math.floor(x + dx),
      y: Math.floor(z + dz),
    });
    const corners = [-RADIUS, RADIUS].flatMap((dx) => [placeAt(dx, -RADIUS), placeAt(dx, RADIUS)]);
    // A switch may shut a door that the body already leans into, and it must be free to step back.
    const isUnderfoot = (place: Place) =>
      game.shutDoorAt(place)?.switch &&
      Math.abs(place.x + 0.5 - pose.eye[0]) < 0.5 + RADIUS &&
      Math.abs(place.y + 0.5 - pose.eye[2]) < 0.5 + RADIUS;
    const isBeside = (place: Place) => Math.abs(place.x - game.at.x) + Math.abs(place.y - game.at.y) === 1;
    for (const place of corners.filter(isBeside)) {
      const door = game.hiddenDoorAt(place) ?? game.shutDoorAt(place);
      if (!door) continue;
      const wants = words.wants(door);
      // Nothing is spent without asking, but for a secret door, which cannot be asked about.
      const opensByItself = door.secret || (words.leverItems.has(door.key!) && !door.spends);
      if (wants && !isUnderfoot(place)) this.say(wants);
      else if (opensByItself && !game.isOpened(door.id)) this.act({ type: "open", door: door.id });
    }
    if (corners.some((place) => !game.isPassable(place) && !isUnderfoot(place))) return;
    const [from, to] = [game.at, placeAt(0, 0)];
    const [left, entered] = [map.doorAt(from), map.doorAt(to)];
    if (entered?.oneWay && entered !== left) this.fate.risk();
    const moved = game.moveTo(to);
    if (!moved.ok)
      return void (moved.reason === "one-way" && this.say((entered && words.wants(entered)) ?? moved.message));
    pose.eye[0] = x;
    pose.eye[2] = z;
    if (!isSamePlace(from, to)) this.moveOn();
  }

  private faceTheOpen(wanted?: Facing): void {
    const { game, pose } = this;
    // A chest or a shut door is worth facing, though it is in the way.
    const isWall = (place: Place) => !this.map.cellAt(place)?.walkable || game.hiddenDoorAt(place) !== undefined;
    const isClear = (place: Place) => !isWall(place) && (wanted !== undefined || game.isPassable(place));
    pose.yaw = openestYaw(game.at, isClear, wanted);
    pose.pitch = 0;
  }

  private arrive(isNewFloor: boolean): void {
    const { at, level } = this.game;
    if (isNewFloor) this.mesh = buildMesh(level, at.floor, this.art);
    this.pose.eye = [at.x + 0.5, groundAt(this.mesh, at.x, at.y) + EYE_HEIGHT, at.y + 0.5];
    this.changes.openness.clear();
    this.swingDoors(1);
  }

  private swingDoors(seconds: number): void {
    const { openness } = this.changes;
    const { eye } = this.pose;
    const isNear = ({ cells }: Door) =>
      cells.some(([x, y]) => Math.hypot(x + 0.5 - eye[0], y + 0.5 - eye[2]) < DOOR_REACH);
    for (const { door } of this.mesh.doors) {
      const [x, y] = door.cells[0]!;
      const place = { floor: this.game.at.floor, x, y };
      const isHeld = this.game.shutDoorAt(place) ?? this.game.hiddenDoorAt(place);
      const staysOpen = door.key !== null || door.opensFrom || door.switch || door.secret;
      // A one-way door stays shut to whoever has been through it.
      const opens = !isHeld && (staysOpen || (isNear(door) && !(door.oneWay && this.words.wants(door))));
      const share = (openness.get(door.id) ?? 0) + (opens ? 1 : -1) * seconds * SWINGS_A_SECOND;
      if (share > 0) openness.set(door.id, Math.min(1, share));
      else openness.delete(door.id);
    }
  }
}
