// The conventions that say what a drawn tile, object or layer is. docs/drawings.md lists them.
import { COLUMN, DECK, DOOR, FLOOR, VOID, WALL } from "../level/cells.ts";
import { AUTO_LAYER, type FoundTile, type Layer, type Property } from "./drawing.ts";
import { fold, plainName, roleOf } from "./layer-roles.ts";
import type { SolidRules } from "./solid-options.ts";

/** A cell of the common legend; `VOID` to be left out; undefined where nothing is said. */
export type Meaning = number | undefined;

const SOLID_PROPERTIES = ["solid", "collides", "collision", "blocked"];

const CELL_BY_WORD = new Map<string, number>([
  ...["wall", "walls", "solid", "obstacle"].map((word) => [word, WALL] as const),
  ...["floor", "walkable"].map((word) => [word, FLOOR] as const),
  ["door", DOOR],
  ["doors", DOOR],
  ["column", COLUMN],
  ["deck", DECK],
  ["ignore", VOID],
]);

/** A property that is on or off, whether it was given the type bool or left as text or a number. */
function flagOf(properties: Property[], names: string[]): boolean | undefined {
  const found = properties.find(({ name }) => names.includes(fold(name)));
  return found && !["false", "0", "no"].includes(fold(String(found.value)));
}

export const valueIn = (tile: FoundTile["tile"]) => tile?.properties.find(({ name }) => name === "value")?.value;

export function conventionsOf(rules: SolidRules) {
  const tableOf = (written: Record<string, string> = {}) =>
    new Map(Object.entries(written).map(([name, word]) => [fold(name), CELL_BY_WORD.get(word)]));
  const [cellByLayer, cellByTile] = [tableOf(rules.layers), tableOf(rules.tiles)];
  const solidNames = rules.properties?.map(fold) ?? SOLID_PROPERTIES;

  function ofProperties(properties: Property[]): Meaning {
    if (flagOf(properties, ["door"])) return DOOR;
    const walkable = flagOf(properties, ["walkable"]);
    const solid = flagOf(properties, solidNames) ?? (walkable === undefined ? undefined : !walkable);
    return solid === undefined ? undefined : solid ? WALL : FLOOR;
  }

  /** A class says which kind of solid or walkable cell it is, unless a property contradicts it. */
  function ofThing(className: string, properties: Property[]): Meaning {
    const [named, stated] = [CELL_BY_WORD.get(plainName(className)), ofProperties(properties)];
    const agree = stated === WALL ? named === COLUMN : stated === FLOOR && (named === DECK || named === DOOR);
    return stated === undefined || agree || named === DOOR ? named : stated;
  }

  return {
    ofThing,

    /** `binding` is a meaning that its tiles cannot overrule. */
    ofLayer({ name, properties, class: kind }: Layer): { meaning: Meaning; binding: boolean } {
      if (cellByLayer.has(fold(name))) return { meaning: cellByLayer.get(fold(name)), binding: true };
      const role = kind === AUTO_LAYER ? undefined : roleOf(name);
      const named = role && { collision: WALL, wall: WALL, door: DOOR, fringe: VOID, ground: undefined }[role];
      const meaning = ofProperties(properties) ?? named;
      return { meaning, binding: role === "collision" || meaning === VOID };
    },

    /** What the recipe says of a tile, which nothing overrules. */
    ruleFor({ tileset, id, tile }: FoundTile, intGrid: boolean): Meaning {
      const value = intGrid ? valueIn(tile) : undefined;
      const keys = [`${tileset.name}:${id}`, tile?.class, value].filter((key) => key !== undefined);
      return keys.map((key) => cellByTile.get(fold(String(key)))).find((cell) => cell !== undefined);
    },

    ofTile({ tile }: FoundTile): Meaning {
      if (!tile) return undefined;
      const shaped = rules.shapes !== false && tile.collision?.objects.length;
      return ofThing(tile.class ?? "", tile.properties) ?? (shaped ? WALL : undefined);
    },
  };
}
