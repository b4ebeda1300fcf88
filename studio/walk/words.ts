// What the player is told about items, gates and places.
import type { Door, LevelAnswers, Place, Room, Thing } from "undercroft";
import { BOMB, itemOf, lockColorsOf, lockOfSwitch } from "undercroft/editor";
import { lockLooksOf } from "undercroft/mesh";
import type { Game } from "undercroft/play";

const spaced = (name: string): string => name.replaceAll("_", " ");
export const capital = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());
const titled = (name: string) => capital(name.replace(/[-_]/g, " "));

export const nameOf = ({ name, variant, type, body }: Thing): string =>
  name ?? (body ? "Body" : spaced(type === "chest" ? type : (variant ?? type)));

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Each different item, with how many of it there are. */
export const tally = (items: string[]): [item: string, count: number][] =>
  [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);

export class Words {
  readonly leverItems: Set<string>;
  /** The items that some door wants. */
  readonly keys: Set<string | null>;
  private readonly game: Game;
  private readonly map: LevelAnswers;
  private readonly lookByKey: ReturnType<typeof lockLooksOf>;
  private readonly colourByKey: Map<string, number[]>;

  constructor(game: Game, map: LevelAnswers) {
    this.game = game;
    this.map = map;
    this.lookByKey = lockLooksOf(game.level);
    this.colourByKey = lockColorsOf(game.level);
    this.leverItems = new Set([...this.lookByKey].flatMap(([item, { isLever }]) => (isLever ? item : [])));
    this.keys = new Set(game.level.floors.flatMap(({ doors }) => doors.map(({ key }) => key)));
  }

  /** In CSS, that of the doors which an item or a switch works. */
  colourOf({ key, switch: name }: { key?: string | null; switch?: string }): string | undefined {
    const colour = this.colourByKey.get(key ?? lockOfSwitch(name ?? ""));
    return colour && `rgb(${colour})`;
  }

  /** A key or a lever with no name of its own goes by its id and its colour. */
  item(item: string): string {
    const look = this.lookByKey.get(item);
    const floor = /^floor-(\d+)\//.exec(item)?.[1];
    const isElsewhere = floor !== undefined && Number(floor) !== this.game.at.floor + 1;
    const name = spaced(itemOf(item)!) + (isElsewhere ? ` of floor ${floor}` : "");
    return look && this.map.thing(item) ? `${name} (${look.colour})` : name;
  }

  counted(item: string, count: number): string {
    return this.item(item) + (count > 1 ? ` ×${count}` : "");
  }

  items(items: string[]): string {
    return listed(tally(items).map(([item, count]) => this.counted(item, count)));
  }

  /** Why a door stops the player where they stand, if it does. */
  wants(door: Door): string | undefined {
    const { game } = this;
    const { key, count = 1, spends, opensFrom, oneWay, openWhen = "on" } = door;
    const isLatched = (key !== null || opensFrom) && !game.isOpened(door.id);
    const side = this.sideOf(door);
    if (oneWay && side === oneWay) return `This door is one way: it lets you through only going ${oneWay}.`;
    if (isLatched && opensFrom && side !== opensFrom) return "This is a shortcut, and it opens from the other side.";
    if (isLatched && key !== null && game.count(key) < count) {
      if (this.leverItems.has(key))
        return count > 1
          ? `The portcullis is down: it needs ${count} of the levers ${this.item(key)}, and you have pulled ${game.count(key)}.`
          : `The portcullis is down: it needs ${this.item(key)} to be pulled.`;
      const state = itemOf(key) === BOMB ? "The wall is cracked" : "The door is locked";
      const needs =
        count > 1 ? `${count} of ${this.item(key)}, and you hold ${game.count(key)}` : this.withArticle(key);
      return `${state}: it needs ${needs}.${spends ? ` Opening it uses ${count > 1 ? "them" : "that"} up.` : ""}`;
    }
    if (door.switch !== undefined && game.isOn(door.switch) !== (openWhen === "on"))
      return `This gate is open only while ${this.switch(door.switch)} is ${openWhen}.`;
    return undefined;
  }

  /** What the use key would do to a door that will open. */
  opening({ key, count = 1, spends }: Door): string {
    if (key === null) return "Open the shortcut";
    if (this.leverItems.has(key)) return "Raise the portcullis";
    const verb = itemOf(key) === BOMB ? "Blow the wall open" : "Unlock the door";
    const cost = spends ? ` (uses up ${count} of your ${this.game.count(key)})` : "";
    return `${verb} with ${count > 1 ? `${count} of ${this.item(key)}` : this.withArticle(key)}${cost}`;
  }

  opened({ key, spends, secret }: Door): string {
    const left =
      key !== null && spends
        ? ` You have ${this.game.count(key) || "no"} ${this.item(key)}${this.game.count(key) === 1 ? "" : "s"} left.`
        : "";
    if (secret) return `You find a secret door.${left}`;
    if (key === null) return "You lift the bar, and the shortcut is open for good.";
    if (this.leverItems.has(key)) return `The portcullis rises.${left}`;
    return `${itemOf(key) === BOMB ? "The wall falls." : "The lock turns, and the door opens."}${left}`;
  }

  flipped(name: string): string {
    const isOn = this.game.isOn(name);
    const doors = this.game.level.floors.flatMap((floor) => floor.doors.filter((door) => door.switch === name));
    const open = doors.filter(({ openWhen }) => (openWhen !== "off") === isOn).length;
    const gates = (count: number, verb: string) =>
      count ? [count > 1 ? `${count} gates ${verb}` : `1 gate ${verb}s`] : [];
    const moved = listed([...gates(open, "open"), ...gates(doors.length - open, "shut")]);
    return `You flip it, and ${this.switch(name)} is ${isOn ? "on" : "off"}${moved && `: ${moved}`}.`;
  }

  riding(at: Place, to: Place): string {
    const { level } = this.game;
    const goes = (from: Place, end: Place) => isSamePlace(from, at) && isSamePlace(end, to);
    const where = to.floor === at.floor ? "" : ` to floor ${to.floor + 1}`;
    if (level.links.some((link) => link.oneWay && goes(link.from, link.to)))
      return `Drop into the pit${where} (one way)`;
    return `Take the ${this.map.thingsAt(at).some(({ type }) => type === "lift") ? "lift" : "stairs"}${where}`;
  }

  /** What a player would call where they stand. */
  place(room: Room | null): string {
    const { at, level } = this.game;
    const { outdoors, structures, towns } = level.floors[at.floor]!;
    if (room?.name || room?.kind) return room.name || titled(room.kind!);
    if (outdoors) {
      const structure = structures.find((box) => isIn(box, at));
      const town = towns?.find(({ id }) => id === structure?.town)?.name;
      return structure ? titled(structure.prefab) + (town ? `, ${town}` : "") : titled(this.map.cellAt(at)!.name);
    }
    const node = level.pieces.find(({ id }) => id === room?.piece)?.node;
    return node ? titled(node) : room && hasElbowRoom(room) ? "Room" : "Passage";
  }

  private switch(name: string): string {
    return /switch/i.test(name) ? this.item(name) : `the switch ${this.item(name)}`;
  }

  private withArticle(item: string): string {
    const name = this.item(item);
    return /\d|\(|s$/.test(name) ? name : `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
  }

  private sideOf({ cells }: Door) {
    const { x, y } = this.game.at;
    const [xs, ys] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
    const isClear = (dx: number, dy: number) =>
      cells.some(([east, south]) => {
        const place = { floor: this.game.at.floor, x: east + dx, y: south + dy };
        return this.map.isClear(place) && !this.map.doorAt(place);
      });
    if (y < Math.min(...ys) && isClear(0, -1)) return "north";
    if (y > Math.max(...ys) && isClear(0, 1)) return "south";
    return x < Math.min(...xs) ? "west" : x > Math.max(...xs) ? "east" : undefined;
  }
}

export const isSamePlace = (a: Place, b: Place): boolean => a.floor === b.floor && a.x === b.x && a.y === b.y;

export const isIn = (box: Pick<Thing, "x" | "y" | "width" | "height">, { x, y }: Place): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** Somewhere in it are three rows of three cells. */
function hasElbowRoom({ spans }: Room): boolean {
  const wide = spans.filter(([, first, last]) => last - first >= 2);
  return wide.some(([row]) => [1, 2].every((down) => wide.some(([other]) => other === row + down)));
}
