// Everything that there is to say of one cell.
import { ask, type Level, type Place, type Point } from "undercroft";
import { holds, isVault, partAt, type Story, zoneAt } from "undercroft/editor";

const answersByLevel = new WeakMap<Level, ReturnType<typeof ask>>();

/** `origin` is where the level's first cell lies, when it is a part of a world. Such a part has no story. */
export function probeCell(place: Place, level: Level, origin: Point, story: Story | undefined) {
  const floor = level.floors[place.floor];
  const [x, y] = [place.x - origin.x, place.y - origin.y];
  if (!answersByLevel.has(level)) answersByLevel.set(level, ask(level));
  const map = answersByLevel.get(level)!;
  const here = { floor: place.floor, x, y };
  const type = map.cellAt(here);
  if (!floor || !type) return undefined;
  const room = map.roomAt(here);
  const structure = floor.structures.find((box) => holds(box, x, y));
  const isHere = (end: Place) => end.floor === here.floor && end.x === x && end.y === y;
  const rides = level.links.flatMap(({ from, to, oneWay }) =>
    isHere(from) ? [to] : isHere(to) && !oneWay ? [from] : [],
  );
  return {
    place,
    cell: type.name,
    elevation: floor.outdoors && floor.outdoors.elevation[y * floor.width + x]! / 255,
    room,
    vault: room && isVault(room) && !floor.outdoors ? room.template : undefined,
    depth: level.pieces.find(({ id }) => id === room?.piece)?.depth,
    door: map.doorAt(here),
    things: map.thingsAt(here),
    structure: structure && { ...structure, x: structure.x + origin.x, y: structure.y + origin.y },
    town: floor.towns?.find(({ id }) => id === structure?.town),
    rides,
    ...(story && roleOf(story, place)),
  };
}

/** Its zone; and for a gate where what opens it lies, or for a key which gates it opens. */
function roleOf(story: Story, place: Place) {
  const part = partAt(story, place);
  const nameOf = (zone: string) => story.zones.find(({ id }) => id === zone)!.name;
  const finds = story.finds.filter(({ lock }) => part?.is === "way" && part.locks.includes(lock));
  const ways = story.ways.filter(({ locks }) => part?.is === "find" && locks.includes(part.lock));
  const zone = zoneAt(story, place);
  return {
    zone: story.zones.length > 1 && zone?.type === "ground" ? zone.name : undefined,
    openedFrom: [...new Set(finds.map(({ room, zone }) => room ?? nameOf(zone)))],
    opens: [...new Set(ways.map(({ to }) => nameOf(to)))],
  };
}

export type CellProbe = NonNullable<ReturnType<typeof probeCell>>;
