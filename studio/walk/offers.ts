// What the use key would do, and what the gate ahead wants.
import type { Door, LevelAnswers, Thing } from "undercroft";
import type { FloorMesh } from "undercroft/mesh";
import type { Action, Game } from "undercroft/play";
import { facingOf, type Pose, turnBetween, yawOf, yawTowards } from "./pose.ts";
import type { Travel } from "./props.ts";
import { isIn, nameOf, type Words } from "./words.ts";

export interface Offer {
  label: string;
  /** The label says what stands in the way, so there is nothing to press. */
  isBarred?: boolean;
  use(): void;
}

/** What an offer needs of a walker. */
interface Actor {
  game: Game;
  map: LevelAnswers;
  words: Words;
  pose: Pose;
  mesh: FloorMesh;
  travel?: Travel;
  broughtUp: string[];
  act(action: Action): unknown;
  say(message: string): void;
}

/** In radians from straight ahead: what is underfoot counts as a little to one side, and a whole building as more. */
const [UNDERFOOT, ALL_AROUND] = [0.8, 1.2];
/** A shut gate speaks up within this many metres and radians of the view. */
const [GATE_RANGE, GATE_ANGLE] = [2.2, 0.7];

/** It is itself the item that it gives, and no body or crate that holds one. */
const isLoose = ({ type, variant, body }: Thing) =>
  (type === "key" || type === "item") && !body && variant !== undefined && !/^(body_\d+|key_crate)$/.test(variant);

/** Of all that is within reach, what is most nearly ahead. */
export function bestOffer(walker: Actor): Offer | undefined {
  const { game, map, words, pose, mesh, travel } = walker;
  const yaw = yawOf(facingOf(pose.yaw));
  const { at, level } = game;
  const { containers, switches, doors, rides } = game.usable();
  const asideOf = (x: number, z: number) =>
    Math.floor(x) === at.x && Math.floor(z) === at.y
      ? UNDERFOOT
      : Math.abs(turnBetween(pose.yaw, yawTowards(pose.eye, x, z)));
  const offers: (Offer & { aside: number })[] = [];
  const offer = (aside: number, label: string, use: () => unknown) => offers.push({ aside, label, use });
  const bar = (aside: number, label: string) =>
    offers.push({ aside, label, isBarred: true, use: () => walker.say(label) });

  // Nobody expects to stand over a pit or a stairwell before taking it.
  const ahead = { ...at, x: at.x - Math.round(Math.sin(yaw)), y: at.y - Math.round(Math.cos(yaw)) };
  const from = rides.length > 0 || !game.isPassable(ahead) || map.doorAt(ahead) || game.isInGate ? at : ahead;
  for (const to of map.ridesFrom(from))
    offer(UNDERFOOT, words.riding(from, to), () => game.moveTo(from).ok && walker.act({ type: "ride", from, to }));
  for (const thing of new Set([...switches, ...containers])) {
    const { id } = thing;
    const aside = asideOf(thing.x + thing.width / 2, thing.y + thing.height / 2);
    const items = game.contents(id);
    const take = () => walker.act({ type: "take", thing: id });
    if (switches.includes(thing) && items.length === 0)
      offer(aside, `Turn the switch ${game.isOn(thing.switch!) ? "off" : "on"}`, () =>
        walker.act({ type: "flip", thing: id }),
      );
    else if (thing.type === "lever" || isLoose(thing)) {
      if (items.length) offer(aside, isLoose(thing) ? `Take the ${words.items(items)}` : "Pull the lever", take);
    } else {
      const label = `Search the ${thing.body ? "body" : nameOf(thing)}${items.length ? "" : " (empty)"}`;
      offer(aside, label, () => walker.act({ type: "search", thing: id }));
    }
  }
  const isNear = ({ cells }: Door) =>
    cells.some(([x, y]) => Math.hypot(x + 0.5 - pose.eye[0], y + 0.5 - pose.eye[2]) < GATE_RANGE);
  for (const { door } of mesh.doors) {
    if (!isNear(door) || (door.secret && !game.isOpened(door.id))) continue;
    const aside = Math.min(...door.cells.map(([x, y]) => asideOf(x + 0.5, y + 0.5)));
    const wants = words.wants(door);
    if (wants && (aside < GATE_ANGLE || doors.includes(door))) bar(aside + ALL_AROUND, wants);
    else if (doors.includes(door)) offer(aside, words.opening(door), () => walker.act({ type: "open", door: door.id }));
  }
  if (travel) {
    const { entrance } = level.floors[at.floor]!.structures.find((each) => each.entrance && isIn(each, at)) ?? {};
    const lacks = entrance?.needs?.filter((item) => !game.has(item) && !walker.broughtUp.includes(item)) ?? [];
    if (lacks.length) bar(ALL_AROUND, `This way down is sealed: it needs ${words.items(lacks)}.`);
    else if (entrance) offer(ALL_AROUND, `Go down into ${fileName(entrance.recipe)}`, () => travel.enter(entrance));
    const start = level.start!;
    const isAtStart = at.floor === start.floor && Math.abs(at.x - start.x) + Math.abs(at.y - start.y) <= 1;
    if (travel.above && (isAtStart || game.atGoal))
      offer(ALL_AROUND, `Go back up to ${fileName(travel.above)}`, travel.leave);
  }
  return offers.sort((a, b) => a.aside - b.aside)[0];
}

export const fileName = (recipe: string): string => recipe.replace(/^.*[/:]|\.\w+$/g, "");
