// What a mod may ask of the place where a piece is to stand. Depths are ours, counted from 1 at the start.

export type PieceCondition =
  | { type: "all" | "any" | "none"; of: PieceCondition[] }
  | { type: "chance"; chance: number }
  | { type: "depth"; min?: number; max?: number }
  | { type: "turn"; turns: number[] }
  /** One of these pieces, or any if none is named, lies so near. `sides` are north, east, south and west, unturned. */
  | { type: "near"; pieces: string[]; sides: number[]; below: number; above: number };

export const ALWAYS: PieceCondition = { type: "all", of: [] };
export const NEVER: PieceCondition = { type: "any", of: [] };

/** Once the dungeon is assembled, a piece for which the condition holds becomes one of the outputs, if any. */
export interface Modifier<Output> {
  condition: PieceCondition;
  outputs: Output[];
  /** From the piece's own corner before it is turned: east, south and up. */
  offset: [number, number, number];
  /** It is also laid after the other pieces. */
  delays: boolean;
}
