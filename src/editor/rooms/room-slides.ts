// The stretches of a room's wall in which a door may be cut.
import { gapBetween, isWithin } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { boxAlong } from "../../layouts/assemble/read/stretches.ts";
import { refuse, tableOf } from "../project-edit.ts";
import type { Room } from "./room.ts";
import { withObjects } from "./room-objects.ts";
import { alongOf, pruned, withWritten, writtenAllow } from "./room-settings.ts";

function checkSlides({ view }: Room): void {
  if (view.isVault) refuse("A vault is joined by its own doors, so it has no sliding ones.");
  if (view.source === "blocks") refuse("Only a flat room takes sliding doors.");
}

function withAlong(room: Room, along: unknown[]): Room {
  const slide = pruned({ ...tableOf(room.written.slide), along: along.length ? along : undefined });
  return withWritten(room, { slide });
}

/** The rules that the objects held go into the recipe, so that the doors which are left keep them. */
function withoutObjects(room: Room, isGone: (box: Box) => boolean): Room {
  const without = withObjects(room, (object, marker) =>
    marker.type === "slide" && isGone(marker) ? undefined : object,
  );
  if (without === room) return room;
  const { width, corner, tag, allow, deny } = room.view.slide!;
  const rules = pruned({ width, corner, tag, allow: writtenAllow(allow), deny: deny.length ? deny : undefined });
  return withWritten(without, { slide: { ...rules, ...tableOf(room.written.slide) } });
}

/** Every straight wall may be cut, or none. */
export function setSliding(room: Room, isOn: boolean): Room {
  checkSlides(room);
  const bare = withoutObjects(room, () => true);
  return isOn ? withAlong(bare, []) : withWritten(bare, { slide: undefined });
}

/** One cell of a marked stretch takes that stretch away. Anything else marks a new one. */
export function toggleStretch(room: Room, box: Box): Room {
  checkSlides(room);
  const { marked = [] } = room.view.slide ?? {};
  const isUnder = (other: Box) => gapBetween(other, box) < 0;
  const others = alongOf(room).filter((ends) => !isUnder(boxAlong(ends)));
  if (box.width * box.height === 1 && marked.some(isUnder)) {
    if (marked.every(isUnder)) return setSliding(room, false);
    return withAlong(withoutObjects(room, isUnder), others);
  }
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const to = [Math.min(room.view.width, box.x + box.width) - 1, Math.min(room.view.height, box.y + box.height) - 1];
  if (to[0]! < x || to[1]! < y) refuse("That lies outside the room.");
  // Stretches that meet at a corner share its cell, and both stay.
  const kept = alongOf(room).filter((ends) => others.includes(ends) || isAcross(boxAlong(ends), box));
  // Under a larger object it would add nothing, so it takes that one's place.
  const narrowed = withoutObjects(room, (other) => isWithin(box, other));
  const after = withAlong(narrowed, [...kept, { from: [x, y], to }]);
  const fault = after.view.problems.find((each) => each.includes(`in the stretch at ${x},${y}:`));
  return fault ? refuse(fault.replace(/^slide: no/, "No")) : after;
}

const isAcross = (a: Box, b: Box) => a.width > a.height !== b.width > b.height;
