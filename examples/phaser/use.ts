// What the use key does, and what the player is told. Every rule is `Game`'s.
import type { Door, Thing } from "undercroft";
import type { Game } from "undercroft/play";

const plain = (name: string) => name.replaceAll("_", " ");
/** A chest's variant, such as `chest_grand`, names its picture. */
const nameOf = ({ name, variant, type }: Thing) => name ?? `the ${plain(type === "chest" ? type : (variant ?? type))}`;

export function describeBag({ inventory }: Game): string {
  const counts = new Map<string, number>();
  for (const item of inventory) if (!item.startsWith("lever-")) counts.set(item, (counts.get(item) ?? 0) + 1);
  return (
    [...counts].map(([item, count]) => (count > 1 ? `${plain(item)} ×${count}` : plain(item))).join(", ") || "nothing"
  );
}

function search(play: Game, thing: Thing): string {
  const taken = play.take(thing.id);
  if (!taken.ok) return taken.message;
  const items = taken.items.map(plain).join(", ");
  if (thing.type === "lever") return items ? "You pull the lever. Its portcullis can be raised." : "The lever is down.";
  if (thing.type === "key" && thing.contents?.[0] === thing.variant)
    return items ? `You take the ${items}.` : "It is gone.";
  return items ? `You search ${nameOf(thing)} and take: ${items}.` : `You search ${nameOf(thing)}. It is empty.`;
}

function open(play: Game, { id, spends, key }: Door): string {
  const opened = play.open(id);
  if (!opened.ok) return opened.message;
  return spends ? `The door opens. The ${plain(key!)} is spent.` : "The door opens.";
}

function flip(play: Game, { id }: Thing): string {
  const flipped = play.flip(id);
  return flipped.ok ? `The switch is ${flipped.on ? "on" : "off"}.` : flipped.message;
}

/**
 * Takes all that is in reach, which can do no harm. Otherwise it does one thing, beginning with the door ahead, so that
 * no key is spent on another by accident.
 */
export function use(play: Game, ahead: Door | undefined): string {
  const { containers, switches, doors, rides } = play.usable();
  const full = containers.filter(({ id }) => play.contents(id).length > 0);
  if (full.length > 0) return full.map((thing) => search(play, thing)).join(" ");
  if (ahead && (doors.includes(ahead) || ahead.secret)) return open(play, ahead);
  if (rides.length > 0) {
    const rode = play.ride();
    return rode.ok ? "You arrive." : rode.message;
  }
  if (switches[0]) return flip(play, switches[0]);
  if (doors[0]) return open(play, doors[0]);
  return containers[0] ? search(play, containers[0]) : "There is nothing here to use.";
}
