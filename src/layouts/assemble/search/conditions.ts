import type { PieceCondition } from "../../../content/piece-condition.ts";
import type { Assembly, Placed } from "./assembly.ts";

/** Whether a pack's condition holds for a piece among those that stand. */
export function holdsFor(
  condition: PieceCondition,
  piece: Pick<Placed, "variant" | "x" | "y" | "z" | "depth">,
  assembly: Assembly,
): boolean {
  const holds = (part: PieceCondition) => holdsFor(part, piece, assembly);
  const { turn, size } = piece.variant;
  switch (condition.type) {
    case "all":
      return condition.of.every(holds);
    case "any":
      return condition.of.some(holds);
    case "none":
      return !condition.of.some(holds);
    case "chance":
      return assembly.rng.chance(condition.chance);
    case "depth":
      return piece.depth >= (condition.min ?? 0) && piece.depth <= (condition.max ?? Infinity);
    case "turn":
      return condition.turns.includes(turn);
    case "near": {
      const { pieces, sides, below, above } = condition;
      const [north, east, south, west] = sides.map((_, side) => sides[(side - turn) & 3]!);
      const isWithin = (other: Placed, less: number[], more: number[]) =>
        [other.x - piece.x, other.y - piece.y, other.z - piece.z].every(
          (off, axis) => off < size[axis]! + (more[axis] ?? 0) && -off < other.variant.size[axis]! + (less[axis] ?? 0),
        );
      // A piece that overlaps it, as it does itself, does not count.
      return assembly.pieces.some(
        (other) =>
          (pieces.length === 0 || pieces.includes(assembly.model.templates[other.template]!.name)) &&
          isWithin(other, [west!, north!, below], [east!, south!, above]) &&
          !isWithin(other, [], []),
      );
    }
  }
}
