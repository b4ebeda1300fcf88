// What lies outside the chambers: passages, which are no rooms, and nooks and closets, which are.
import { CellBits } from "../../grid/cell-bits.ts";
import { Regions } from "../../grid/regions.ts";
import { DOORWAY, type Ground } from "./ground.ts";

/** A dead end of at most this many cells is part of its room, and so is a larger one that is shallow. */
const LARGEST_NOOK = 4;
/** A dead end of fewer cells than this is not worth a door. */
const LEAST_BLIND_PASSAGE = 10;
/** A ragged, plump dead end of at most this many cells is a lobe of its chamber. */
const LARGEST_LOBE = 40;
const LONGEST_CLOSET = 6;
const SEVERAL = -1;

class Passage {
  area = 0;
  /** The one room that it touches, 0 for none, or `SEVERAL`. */
  room = 0;
  contacts = 0;
  doors = 0;
  /** Squares of two by two, of which a thin passage has none. */
  squares = 0;
  west = 1 << 20;
  east = 0;
  north = -1;
  south = 0;
}

export interface Passages {
  /** The highest room number, closets included. */
  roomCount: number;
  /** Pairs of cells: one in a room, and the one beside it in a passage that leads somewhere. */
  mouths: number[];
}

export function sortPassages(ground: Ground, chamberCount: number): Passages {
  const { width, height, roomByCell, depthByCell, sortByCell } = ground;
  const bits = new CellBits(width, height);
  const cells: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = ground.cellAt(0, y); x < width; x++, cell++) {
      if (depthByCell[cell] === 0 || roomByCell[cell] !== 0) continue;
      bits.add(x, y);
      cells.push(cell);
    }
  }
  const regions = new Regions(bits);
  const passages: Passage[] = [];
  for (let region = 0; region < regions.count; region++) passages.push(new Passage());
  const steps = ground.offsetBySide;
  const passageByPlace = cells.map((cell) => {
    const x = ground.xOf(cell);
    const y = ground.yOf(cell);
    const passage = passages[regions.at(x, y)]!;
    passage.area++;
    if (bits.has(x + 1, y) && bits.has(x, y + 1) && bits.has(x + 1, y + 1)) passage.squares++;
    passage.west = Math.min(passage.west, x);
    passage.east = Math.max(passage.east, x);
    if (passage.north < 0) passage.north = y;
    passage.south = y;
    for (let side = 0; side < 4; side++) {
      const room = roomByCell[cell + steps[side]!]!;
      if (sortByCell[cell + steps[side]!] === DOORWAY) passage.doors++;
      if (room === 0) continue;
      passage.contacts++;
      passage.room = passage.room === 0 || passage.room === room ? room : SEVERAL;
    }
    return passage;
  });

  let roomCount = chamberCount;
  const mouths: number[] = [];
  for (const passage of passages) if (isCloset(passage)) passage.room = ++roomCount;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]!;
    const passage = passageByPlace[at]!;
    if (passage.room > chamberCount || isNook(passage)) roomByCell[cell] = passage.room;
    else if (passage.room === SEVERAL || passage.area >= LEAST_BLIND_PASSAGE)
      for (let side = 0; side < 4; side++)
        if (roomByCell[cell + steps[side]!] !== 0) mouths.push(cell + steps[side]!, cell);
  }
  return { roomCount, mouths };
}

function isNook({ room, area, contacts, doors, squares, west, east, north, south }: Passage): boolean {
  const isRagged = area < (east - west + 1) * (south - north + 1);
  if (room > 0 && doors === 0 && contacts > 1 && isRagged && area <= LARGEST_LOBE && 4 * squares >= area) return true;
  return room > 0 && (doors === 0 ? area <= Math.max(LARGEST_NOOK, 2 * contacts) : area < contacts);
}

/** A box two cells wide that has doors and no other way in. */
function isCloset({ room, area, doors, west, east, north, south }: Passage): boolean {
  const width = east - west + 1;
  const height = south - north + 1;
  const isSmallBox =
    area === width * height && Math.min(width, height) > 1 && Math.max(width, height) <= LONGEST_CLOSET;
  return room === 0 && doors > 0 && isSmallBox;
}
