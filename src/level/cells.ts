export interface CellType {
  /** One character, unique within its legend. */
  symbol: string;
  name: string;
  walkable: boolean;
  /** Absent where it is the opposite of `walkable`. Water states false, and a game's tall grass might state true. */
  blocksSight?: boolean;
  /** What a layout tells the stages about ground outside rooms. A finished level does not keep it. */
  role?: "passage" | "anteroom";
}

export const blocksSight = (type: CellType): boolean => type.blocksSight ?? !type.walkable;

/** In every file these names stop feet and not eyes, unless it says otherwise. */
const SEEN_ACROSS = ["water", "river", "cliff", "chasm", "lava"];

const blocksSightByName = ({ name, walkable }: CellType) => !walkable && !SEEN_ACROSS.includes(name);

/** What a file must say of a type's sight: nothing, where its name says enough. */
export const sightToWrite = (type: CellType): { blocksSight?: boolean } =>
  blocksSight(type) === blocksSightByName(type) ? {} : { blocksSight: blocksSight(type) };

/** A type that was read from a file, with its sight stated where that is needed. */
export function withSightRead({ blocksSight: written, ...type }: CellType): CellType {
  const blocks = written ?? blocksSightByName(type);
  return blocks === type.walkable ? { ...type, blocksSight: blocks } : type;
}

export const WALL = 0;
export const FLOOR = 1;
export const DOOR = 2;
export const COLUMN = 3;
/** Outside every room: nothing is drawn there. */
export const VOID = 4;
/** Planks over water. */
export const DECK = 5;

/** Every floor's legend begins with these, so the constants above hold everywhere. A layout appends its own. */
export const COMMON_LEGEND: readonly CellType[] = [
  { symbol: "#", name: "wall", walkable: false },
  { symbol: ".", name: "floor", walkable: true },
  { symbol: "+", name: "door", walkable: true },
  { symbol: "O", name: "column", walkable: false },
  { symbol: " ", name: "void", walkable: false },
  { symbol: "=", name: "deck", walkable: true },
];

const SPARE_SYMBOLS = "~-_%H!$&*?0123456789";

/** A type's place in a floor's legend, to which it is added if it is new there. If its symbol is taken, it gets another. */
export function legendIndexOf(floor: { legend: readonly CellType[] }, type: CellType): number {
  const { legend } = floor;
  const known = legend.findIndex(({ name }) => name === type.name);
  if (known >= 0) return known;
  const symbol = [type.symbol, ...SPARE_SYMBOLS].find((each) => legend.every((other) => other.symbol !== each));
  floor.legend = [...legend, { ...type, symbol: symbol ?? String.fromCodePoint(0x100 + legend.length) }];
  return legend.length;
}

/** 1 or 0 for each entry of a legend, for use in cell loops. */
export function walkableByType(legend: readonly CellType[]): Uint8Array {
  const walkable = new Uint8Array(legend.length);
  for (let type = 0; type < legend.length; type++) walkable[type] = legend[type]!.walkable ? 1 : 0;
  return walkable;
}
