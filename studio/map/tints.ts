// The overlays that colour cells.
import type { Floor, Level, Room } from "undercroft";
import {
  Distances,
  fillBox,
  hashText,
  isTerrain,
  isVault,
  roomNumberByCell,
  type Story,
  walkableCells,
} from "undercroft/editor";
import { CATEGORY_COUNT, categoryColor, pixelOf, type Rgb, rampColor } from "./colors.ts";

export type Legend = [label: string, color: Rgb][];

export interface Tint {
  legend: Legend;
  /** A pixel for each cell of the floor; 0 leaves the art as it is. */
  pixels: Uint32Array;
}

const PARTS = ["dungeon", "labyrinth"];
const CAVE_PARTS = ["passage", "chamber", "built room"];
/** Indexes of the categories' colours, so that water is blue and lava red. */
const COLOR_BY_TERRAIN: Record<string, number> = { water: 0, shallows: 15, chasm: 4, lava: 3, bridge: 6 };

export const TINTS = {
  kinds: (level, floor) => byRoom(floor, ({ kind }) => kind, level.source.kinds),
  templates: (_, floor) => byRoom(floor, ({ template }) => template),
  vaults: (_, floor) => byRoom(floor, (room) => (isVault(room) ? room.template : undefined)),
  zones(level, floor, storyOf) {
    const [index, { zones, grounds }] = [level.floors.indexOf(floor), storyOf()];
    const here = zones.filter((zone) => zone.floor === index && zone.number);
    const byNumber = new Map(here.map(({ number }, at) => [number, pixelOf(categoryColor(at))]));
    return {
      legend: here.map(({ name }, at) => [name, categoryColor(at)]),
      pixels: new Uint32Array(grounds[index]!.numbers).map((number) => byNumber.get(number) ?? 0),
    };
  },
  caves(_, floor) {
    const { pixels } = byRoom(floor, ({ rough }) => (rough ? "chamber" : "built room"), CAVE_PARTS);
    const byType = floor.legend.map(({ walkable }) => (walkable ? pixelOf(categoryColor(0)) : 0));
    return {
      legend: CAVE_PARTS.map((part, index) => [part, categoryColor(index)]),
      pixels: pixels.map((pixel, cell) => pixel || byType[floor.cells[cell]!]!),
    };
  },
  /** With the share that each has of the open ground, which is what a recipe asks for. */
  terrain(_, { cells, legend }) {
    const counts = legend.map(() => 0);
    for (const type of cells) counts[type]!++;
    const open = legend.reduce((sum, type, index) => sum + (type.walkable || isTerrain(type) ? counts[index]! : 0), 0);
    const colors = legend.map((type) => (isTerrain(type) ? categoryColor(COLOR_BY_TERRAIN[type.name]!) : undefined));
    const byType = colors.map((color) => (color ? pixelOf(color) : 0));
    return {
      legend: colors.flatMap(
        (color, type): Legend =>
          color && counts[type] ? [[`${legend[type]!.name} ${(counts[type] / open).toFixed(2)}`, color]] : [],
      ),
      pixels: new Uint32Array(cells).map((type) => byType[type]!),
    };
  },
  /** In a part of a world a town's colour follows from its id, so that it is the same in the next part. */
  towns(_, { towns = [], structures, width, height, outdoors }) {
    const colorOf = (town: string) =>
      (outdoors?.isRegion ? hashText(town) >>> 0 : towns.findIndex(({ id }) => id === town)) % CATEGORY_COUNT;
    const numbers = new Uint8Array(width * height);
    for (const each of structures)
      if (each.town) fillBox(numbers, { x: 0, y: 0, width, height }, each, 1 + colorOf(each.town));
    return {
      legend: towns.map(({ id, name }) => [name, categoryColor(colorOf(id))]),
      pixels: new Uint32Array(numbers).map((number) => number && pixelOf(categoryColor(number - 1))),
    };
  },
  parts(_, floor) {
    const { pixels } = byRoom(floor, ({ part }) => part, PARTS);
    // Outside the rooms, what tunnelers dug is the dungeon, and the open ground between walls is the labyrinth.
    const partOf = (name: string) => (name === "tunnel" || name === "anteroom" ? 0 : 1);
    const byType = floor.legend.map(({ name, walkable }) =>
      walkable && name !== "door" ? pixelOf(categoryColor(partOf(name))) : 0,
    );
    return {
      legend: PARTS.map((part, index) => [part, categoryColor(index)]),
      pixels: pixels.map((pixel, cell) => pixel || byType[floor.cells[cell]!]!),
    };
  },
  depth: (level, floor) => (level.pieces.length ? byPieceDepth(level, floor) : bySteps(level, floor)),
  elevation(_, { outdoors, cells, legend }) {
    const heightAt = (cell: number) => (legend[cells[cell]!]!.name === "water" ? -1 : outdoors!.elevation[cell]!);
    return ramp(cells.length, heightAt, 255, (height) => (height / 255).toFixed(2));
  },
  biomes(_, { cells, legend }) {
    const isBuilt = ({ name }: { name: string }) => /^(wall|floor|door|column|void|deck|road|bridge)$/.test(name);
    const shown = legend.filter((type) => !isBuilt(type));
    const byType = legend.map((type) => (isBuilt(type) ? 0 : pixelOf(categoryColor(shown.indexOf(type)))));
    return {
      legend: shown.map(({ name }, index) => [name, categoryColor(index)]),
      pixels: new Uint32Array(cells).map((type) => byType[type]!),
    };
  },
} satisfies Record<string, (level: Level, floor: Floor, storyOf: () => Story) => Tint>;

/** `offered` keeps a name's colour the same from seed to seed. */
function byRoom(floor: Floor, nameOf: (room: Room) => string | null | undefined, offered: string[] = []): Tint {
  const used = [...new Set(floor.rooms.flatMap((room) => nameOf(room) ?? []))].sort();
  const names = [...new Set([...offered, ...used])];
  const colorOf = (name: string) => categoryColor(names.indexOf(name));
  const byNumber = [0, ...floor.rooms.map((room) => (nameOf(room) ? pixelOf(colorOf(nameOf(room)!)) : 0))];
  return {
    legend: used.map((name) => [name, colorOf(name)]),
    pixels: new Uint32Array(roomNumberByCell(floor)).map((number) => byNumber[number]!),
  };
}

/** Values below 0 get no colour. */
function ramp(count: number, valueAt: (cell: number) => number, most: number, label: (value: number) => string): Tint {
  const shades = Array.from({ length: 256 }, (_, shade) => pixelOf(rampColor(shade / 255)));
  const stops = new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * most)));
  return {
    legend: [...stops].map((value) => [label(value), rampColor(value / most)]),
    pixels: new Uint32Array(count).map((_, cell) =>
      valueAt(cell) < 0 ? 0 : shades[Math.round((valueAt(cell) * 255) / most)]!,
    ),
  };
}

function byPieceDepth({ pieces }: Level, floor: Floor): Tint {
  const depthById = new Map(pieces.map(({ id, depth }) => [id, depth]));
  const byNumber = [-1, ...floor.rooms.map(({ piece }) => (depthById.get(piece!) ?? 0) - 1)];
  const numbers = roomNumberByCell(floor);
  const deepest = pieces.reduce((most, { depth }) => Math.max(most, depth), 2);
  const depthAt = (cell: number) => byNumber[numbers[cell]!]!;
  return ramp(numbers.length, depthAt, deepest - 1, (below) => `depth ${below + 1}`);
}

/** From where the player arrives on the floor. */
function bySteps({ start, links, floors }: Level, floor: Floor): Tint {
  const { width, cells } = floor;
  const places = [start, ...links.flatMap(({ from, to }) => [from, to])];
  const arrival = places.find((place) => place && floors[place.floor] === floor);
  const steps = new Distances(walkableCells(floor), arrival ? [arrival] : []);
  const stepsAt = (cell: number) => steps.at(cell % width, Math.floor(cell / width));
  return ramp(cells.length, stepsAt, Math.max(1, steps.farthest), (count) => `${count} steps`);
}
