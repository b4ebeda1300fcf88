// Decides which surface shows on each cell, before any tile is picked.
import type { Surface } from "../../content/theme.ts";
import type { Box } from "../../core/geometry.ts";
import { DX_BY_BIT, DY_BY_BIT, maskAround } from "../../grid/neighbours.ts";
import { isCavern } from "../../level/cavern.ts";
import { COLUMN, COMMON_LEGEND, DECK, DOOR, FLOOR, VOID, WALL } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { isGulf, spanOf } from "../../level/terrain-cells.ts";
import { nearestCell, roomNumbersIn } from "../window.ts";
import type { Looks, ThemeLook } from "./looks.ts";
import type { StampCover } from "./stamp-cover.ts";

/** A wall takes after the room to its south, which sees its face, and otherwise after any that it touches. */
export const BITS_BY_CLAIM = [4, 2, 6, 0, 3, 5, 1, 7];
/** How far to look for the ground that lies under a cliff or a building. */
const GROUND_REACH = 24;

/** Its grids cover `frame`. Surfaces are given as indices into `surfaces`, whose first entry is empty. */
export interface CellSurvey {
  frame: Box;
  surfaces: ThemeLook<Surface>[];
  types: Uint8Array;
  rooms: Uint32Array;
  ground: Uint16Array;
  /** What stands or lies on the ground: a wall, a column, a deck. */
  upper: Uint16Array;
  /** Indoors, the surfaces that blend into the ground beside them: terrain, and the passages of a cavern. */
  blended: number[];
  /** The type of a bridge indoors, or -1. */
  bridge: number;
  /** For a wall, the mask of the neighbours that its tile must join. */
  wallsAround(at: number): number;
}

export function surveyOf(floor: Floor, frame: Box, looks: Looks, cover: StampCover): CellSurvey {
  const stamped = cover.isStampedByCell;
  const { legend, cells } = floor;
  const outdoors = floor.outdoors !== undefined;
  const hasTunnels = legend.some(({ name }) => name === "tunnel");
  const indexByLook = new Map<ThemeLook<Surface> | undefined, number>([[undefined, 0]]);
  const indexOf = (look: ThemeLook<Surface> | undefined) => {
    if (!indexByLook.has(look)) indexByLook.set(look, indexByLook.size);
    return indexByLook.get(look)!;
  };
  const terrain = new Set<number>();
  const bridge = outdoors ? -1 : legend.findIndex(({ name }) => name === "bridge");
  const byType = legend.map(({ name, walkable }, type) => {
    const laid = !outdoors && type >= COMMON_LEGEND.length && name !== "tunnel" && looks.terrain(name);
    if (laid && type !== bridge && (laid.rank || name === "shallows" || isGulf(legend[type]!))) {
      terrain.add(indexOf(laid));
      return { ground: indexOf(laid), upper: 0, wall: indexOf(looks.cell(hasTunnels ? "rock" : "wall")), lends: false };
    }
    const plain = walkable ? (outdoors ? "grassland" : "floor") : outdoors ? "cliff" : "wall";
    const look = type === VOID ? undefined : (looks.cell(name, outdoors) ?? looks.cell(plain));
    const isUpper = type === WALL || type === COLUMN || type === bridge || look?.under !== undefined;
    const under = look?.under ? looks.cell(look.under) : undefined;
    const wall =
      name === "tunnel" || (name === "anteroom" && hasTunnels) ? looks.cell("rock") : looks.cell("wall", outdoors);
    const lends = !isUpper && walkable && (outdoors ? type >= COMMON_LEGEND.length : type !== DOOR);
    return { ground: indexOf(isUpper ? under : look), upper: isUpper ? indexOf(look) : 0, wall: indexOf(wall), lends };
  });
  const blended = [...terrain];
  if (isCavern(floor)) {
    blended.push(indexOf(looks.room("floor", null, true)));
    const rock = indexOf(looks.room("wall", null, true));
    Object.assign(byType[FLOOR]!, { ground: indexOf(looks.room("floor", null, true)), wall: rock });
    byType[WALL]!.upper = rock;
    for (const style of byType) if (terrain.has(style.ground)) style.wall = rock;
  }
  const byRoom: { ground: number; wall: number }[] = [];
  const ofRoom = (number: number) => {
    const { kind, rough } = floor.rooms[number - 1]!;
    return { ground: indexOf(looks.room("floor", kind, rough)), wall: indexOf(looks.room("wall", kind, rough)) };
  };

  const { width, height } = frame;
  const types = new Uint8Array(width * height);
  // Rooms that stand in the void have it all round them; anything else goes on past its edge.
  const floats = !outdoors && cells.includes(VOID);
  for (let y = frame.y, at = 0; y < frame.y + height; y++) {
    for (let x = frame.x; x < frame.x + width; x++) {
      const isBeyond = x < 0 || y < 0 || x >= floor.width || y >= floor.height;
      types[at++] = floats && isBeyond ? VOID : cells[nearestCell(floor, x, y)]!;
    }
  }
  const rooms = roomNumbersIn(floor, frame);
  const styleAt = (at: number) => {
    const room = outdoors ? 0 : rooms[at]!;
    if (room) byRoom[room] ??= ofRoom(room);
    return room ? byRoom[room]! : byType[types[at]!]!;
  };

  function groundNear(x: number, y: number): number {
    for (let reach = 1; reach <= GROUND_REACH; reach++) {
      for (const bit of BITS_BY_CLAIM) {
        const near = byType[cells[nearestCell(floor, x + DX_BY_BIT[bit]! * reach, y + DY_BY_BIT[bit]! * reach)]!]!;
        if (near.lends && !isPath.has(near)) return near.ground;
      }
    }
    return indexOf(looks.cell("grassland"));
  }
  const isPath = new Set(byType.filter((_, type) => ["road", "ramp"].includes(legend[type]!.name)));

  const ground = new Uint16Array(types.length);
  const upper = new Uint16Array(types.length);
  const steps = BITS_BY_CLAIM.map((bit) => DY_BY_BIT[bit]! * width + DX_BY_BIT[bit]!);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const type = types[at]!;
      const plain = byType[type]!;
      ground[at] = plain.lends ? styleAt(at).ground : plain.ground;
      upper[at] = plain.upper;
      if (outdoors) {
        const built = stamped[at] && type < COMMON_LEGEND.length;
        if (built) upper[at] = 0;
        if (!ground[at] || (built && type !== DECK)) ground[at] = groundNear(frame.x + x, frame.y + y);
      } else if (type === bridge) {
        const { crossed } = spanOf(floor, nearestCell(floor, frame.x + x, frame.y + y));
        ground[at] = crossed === undefined ? indexOf(looks.terrain("water")) : byType[crossed]!.ground;
      } else if (plain.upper && !plain.ground) {
        let side = 0;
        while (side < 8 && !byType[types[at + steps[side]!]!]!.lends) side++;
        if (side === 8 && terrain.size > 0)
          side = steps.findIndex((step) => terrain.has(byType[types[at + step]!]!.ground));
        if (side === 8 || side < 0) continue;
        // A room keeps its own walls where a passage runs along their back.
        const roomSide = side === 0 ? 0 : steps.findIndex((step) => rooms[at + step]);
        if (roomSide > 0) side = roomSide;
        const style = styleAt(at + steps[side]!);
        ground[at] = style.ground;
        if (type === WALL) upper[at] = style.wall;
      }
    }
  }

  const surfaces = [...indexByLook.keys()] as ThemeLook<Surface>[];
  // A floor that can outline only rectangles would lose its shape under the walls, where it meets its neighbours'.
  const stops = surfaces.map((look) => look?.wang?.outlines === "rectangles");
  if (stops.includes(true) && !outdoors)
    for (let at = 0; at < types.length; at++)
      if (types[at] === WALL && stops[ground[at]!]) ground[at] = byType[FLOOR]!.ground;

  // The default walls fade into the bedrock that lies round them, as those of the shipped rooms do. Other walls go
  // all round their room, and join none of a drawing beside it, whose tiles do not join them in turn.
  const fades = floats && looks.cell("wall")!.isDefault;
  const { numberByCell } = cover;
  const wallsAround = (at: number) => {
    const walls = maskAround(types, at, width, WALL);
    if (!floats) return walls;
    return fades
      ? walls | maskAround(types, at, width, VOID)
      : walls & maskAround(numberByCell, at, width, numberByCell[at]!);
  };
  return { wallsAround, frame, surfaces, types, rooms, ground, upper, blended, bridge };
}
