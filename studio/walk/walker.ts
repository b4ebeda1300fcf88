// A body in the level. Whether it may step, search, take, open or ride is always for the game to say.
import { signal } from "@preact/signals";
import { ask, type Door, type Place, type Thing } from "undercroft";
import { buildMesh, type FloorMesh, groundAt } from "undercroft/mesh";
import type { Action, Game, Outcome } from "undercroft/play";
import type { Art } from "undercroft/render";
import type { Steering } from "./controls.ts";
import { EYE_HEIGHT, facingOf, type Pose, steer, turnBetween, yawOf, yawTowards } from "./pose.ts";
import type { Visitor } from "./visitor.ts";

const METRES_A_SECOND = 3.2;
const RADIUS = 0.26;
/** Unlocked doors swing open for whoever is this near, and shut behind them. */
const DOOR_REACH = 2.4;
const SWINGS_A_SECOND = 3.5;
const MESSAGE_SECONDS = 4;

/** What the use key would do. */
export interface Offer {
  label: string;
  action: Action;
}

/** Leads the walker in place of the keys. It is given each frame's seconds. */
export type Guide = Generator<void, void, number>;

export const nameOf = ({ name, variant, type, body }: Thing): string =>
  body ? (name ?? "Body") : (name ?? (variant ?? type).replaceAll("_", " "));

/** It is itself the item that it gives, and no body or crate that holds one. */
const isLoose = ({ type, variant, body }: Thing) =>
  (type === "key" || type === "item") && !body && variant !== undefined && !/^(body_\d+|key_crate)$/.test(variant);

export class Walker implements Visitor {
  readonly game: Game;
  readonly pose: Pose = { eye: [0, 0, 0], yaw: 0, pitch: 0 };
  readonly changes = {
    openness: new Map<string, number>(),
    isTaken: (id: string) => this.game.has(id) || this.game.contents(id).length === 0,
  };
  mesh!: FloorMesh;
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
    this.pose.yaw = yawOf(game.facing);
    this.arrive();
  }

  advance(steering: Steering, seconds: number): void {
    const [east, south] = steer(this.pose, steering, METRES_A_SECOND * seconds);
    if (east || south) {
      this.guide.value = this.searching.value = undefined;
      this.move(east, south);
    } else if (this.guide.value?.next(seconds).done) this.guide.value = undefined;
    const { eye } = this.pose;
    const rise = groundAt(this.mesh, eye[0], eye[2]) + EYE_HEIGHT - eye[1];
    eye[1] += Math.abs(rise) < 0.005 ? rise : rise * Math.min(1, seconds * 12);
    this.game.facing = facingOf(this.pose.yaw);
    this.swingDoors(seconds);
    const offer = this.bestOffer();
    if (JSON.stringify(offer) !== JSON.stringify(this.offer.value)) this.offer.value = offer;
    this.messageSeconds -= seconds;
    if (this.messageSeconds < 0) this.message.value = "";
  }

  use(): void {
    this.guide.value = undefined;
    const offer = this.bestOffer();
    if (offer) this.act(offer.action);
  }

  act(action: Action): Outcome {
    const { game } = this;
    const outcome = game.act(action);
    if (!outcome.ok) this.say(outcome.message);
    else if (action.type === "search")
      this.searching.value = game.usable().containers.find(({ id }) => id === action.thing);
    else if (action.type === "open")
      this.say(ask(game.level).door(action.door)!.key ? "The key turns, and the door opens." : "The door opens.");
    else if (action.type === "flip") this.say("You flip the switch, and doors move.");
    else if (action.type === "ride") this.arrive();
    this.deeds++;
    this.revision.value++;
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

  private tryStep(east: number, south: number): void {
    const { game, pose } = this;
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
    const blocked = corners.filter((place) => !game.isPassable(place) && !isUnderfoot(place));
    for (const place of corners) {
      const hidden = game.hiddenDoorAt(place);
      if (hidden && game.open(hidden.id).ok) this.say("You find a secret door.");
    }
    for (const place of blocked) {
      const refusal = game.shutDoorAt(place) && game.moveTo(place);
      if (refusal && !refusal.ok && refusal.reason !== "out-of-reach") this.say(refusal.message);
    }
    const [from, to] = [game.at, placeAt(0, 0)];
    if (blocked.length > 0) return;
    const moved = game.moveTo(to);
    if (!moved.ok && moved.reason === "one-way") this.say(moved.message);
    if (!moved.ok) return;
    pose.eye[0] = x;
    pose.eye[2] = z;
    if (from.x === to.x && from.y === to.y) return;
    this.revision.value++;
    if (game.atGoal) this.say("You have reached the goal.");
  }

  private arrive(): void {
    const { at, level } = this.game;
    this.mesh = buildMesh(level, at.floor, this.art);
    this.pose.eye = [at.x + 0.5, groundAt(this.mesh, at.x, at.y) + EYE_HEIGHT, at.y + 0.5];
    this.changes.openness.clear();
    this.swingDoors(1);
    if (this.revision.value > 0) this.say(`Floor ${at.floor + 1}`);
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
      const opens = !isHeld && (staysOpen || isNear(door));
      const share = (openness.get(door.id) ?? 0) + (opens ? 1 : -1) * seconds * SWINGS_A_SECOND;
      if (share > 0) openness.set(door.id, Math.min(1, share));
      else openness.delete(door.id);
    }
  }

  /** Of all that is within reach, what is most nearly ahead. What is underfoot counts as a little to one side. */
  private bestOffer(): Offer | undefined {
    const { at } = this.game;
    const { containers, switches, doors, rides } = this.game.usable();
    const aside = (x: number, z: number) =>
      Math.floor(x) === at.x && Math.floor(z) === at.y
        ? 0.8
        : Math.abs(turnBetween(this.pose.yaw, yawTowards(this.pose.eye, x, z)));
    const offers = [
      ...rides.map((to) => ({
        aside: aside(at.x, at.y),
        label: to.floor === at.floor ? "Drop down" : `Go to floor ${to.floor + 1}`,
        action: { type: "ride", from: at, to } as const,
      })),
      ...doors.map(({ id, cells }) => ({
        aside: Math.min(...cells.map(([x, y]) => aside(x + 0.5, y + 0.5))),
        label: "Open the door",
        action: { type: "open", door: id } as const,
      })),
      ...switches.map(({ id, x, y }) => ({
        aside: aside(x + 0.5, y + 0.5),
        label: "Flip the switch",
        action: { type: "flip", thing: id } as const,
      })),
      ...containers
        .filter(({ type, id }) => type === "lever" && this.game.contents(id).length > 0)
        .map(({ id, x, y }) => ({
          aside: aside(x + 0.5, y + 0.5),
          label: "Pull the lever",
          action: { type: "take", thing: id } as const,
        })),
      ...containers
        .filter((thing) => isLoose(thing) && this.game.contents(thing.id).length > 0)
        .map((thing) => ({
          aside: aside(thing.x + 0.5, thing.y + 0.5),
          label: `Take the ${nameOf(thing)}`,
          action: { type: "take", thing: thing.id } as const,
        })),
      ...containers
        .filter((thing) => thing.type !== "lever" && !isLoose(thing))
        .map((thing) => ({
          aside: aside(thing.x + thing.width / 2, thing.y + thing.height / 2),
          label: `Search ${thing.body ? "the body" : `the ${nameOf(thing)}`}`,
          action: { type: "search", thing: thing.id } as const,
        })),
    ];
    const [best] = offers.sort((a, b) => a.aside - b.aside);
    return best && { label: best.label, action: best.action };
  }
}
