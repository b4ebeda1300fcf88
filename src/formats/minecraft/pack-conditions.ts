// Reads the conditions and modifiers that mods put on an element.
import { z } from "zod";
import type { Limits } from "../../content/block-rooms.ts";
import { DEPTH_SHIFT } from "../../content/pack-limits.ts";
import { ALWAYS, type Modifier, NEVER, type PieceCondition } from "../../content/piece-condition.ts";
import { id } from "./processor-schema.ts";

const TURNS = ["none", "clockwise_90", "180", "counterclockwise_90"];
const LOADED = ["minecraft", "yungsapi", "lithostitched"];
const turn = z.enum(TURNS).transform((name) => TURNS.indexOf(name));
const blocks = z.int().default(0);

const conditionSchema = z.object({
  type: z.string(),
  min_required_depth: z.int().optional(),
  max_possible_depth: z.int().optional(),
  chance: z.number().default(1),
  modid: z.string().optional(),
  mod_id: z.string().optional(),
  pieces: z.array(id).default([]),
  range: blocks,
  horizontal_range: blocks,
  above_range: blocks,
  below_range: blocks,
  rotation: turn.default(0),
  rotations: z.array(turn).default([]),
  condition: z.unknown().optional(),
  conditions: z.array(z.unknown()).default([]),
  predicate: z.unknown().optional(),
  predicates: z.array(z.unknown()).default([]),
});

const plus = (depth: number | undefined, shift: number) => (depth === undefined ? undefined : depth + shift);

/** Folds away the parts that always hold or never do. */
export function joined(type: "all" | "any", parts: PieceCondition[]): PieceCondition {
  const [idle, decisive] = type === "all" ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
  const of = parts.filter((part) => part !== idle);
  return of.includes(decisive) ? decisive : of.length > 1 ? { type, of } : (of[0] ?? idle);
}

/**
 * Repurposed Structures gives a name, and YUNG's API and Lithostitched an object. A part that needs a world is named
 * in `unapplied`, and is taken to fall as `assumed`.
 */
export function conditionOf(written: unknown, unapplied: Set<string>, assumed = true): PieceCondition {
  if (written === undefined) return ALWAYS;
  const read = conditionSchema.safeParse(typeof written === "string" ? { type: written } : written).data;
  const each = read ?? conditionSchema.parse({ type: "of an element" });
  const pieces = each.pieces.includes("yungsapi:all") ? [] : each.pieces;
  const type = each.type.split(":").at(-1);
  switch (type) {
    case "true":
    case "always_true":
      return ALWAYS;
    case "always_false":
      return NEVER;
    case "mod_loaded":
      // The dungeon is for a game without the other mod, whose blocks such a piece would hold.
      return LOADED.includes(each.modid ?? each.mod_id ?? "") ? ALWAYS : NEVER;
    case "random_chance":
      return { type: "chance", chance: each.chance };
    case "depth":
      // Unlike an element, a condition counts the depth of the new piece itself.
      return { type: "depth", min: plus(each.min_required_depth, 1), max: plus(each.max_possible_depth, 1) };
    case "rotation":
      return { type: "turn", turns: each.rotations };
    case "piece_in_range":
      return {
        type: "near",
        pieces,
        sides: TURNS.map(() => each.horizontal_range),
        below: each.below_range,
        above: each.above_range,
      };
    case "piece_in_horizontal_direction":
      return {
        type: "near",
        pieces,
        sides: TURNS.map((_, side) => (side === each.rotation ? each.range : 0)),
        below: 0,
        above: 0,
      };
    case "all_of":
    case "any_of":
      return joined(
        type === "all_of" ? "all" : "any",
        [...each.conditions, ...each.predicates].map((part) => conditionOf(part, unapplied, assumed)),
      );
    case "not": {
      const inner = conditionOf(each.condition ?? each.predicate, unapplied, !assumed);
      return inner === ALWAYS ? NEVER : inner === NEVER ? ALWAYS : { type: "none", of: [inner] };
    }
    default:
      unapplied.add(`the condition ${each.type} (it keeps no piece out, and swaps none)`);
      return assumed ? ALWAYS : NEVER;
  }
}

/** An element's own depths, which are those of the piece before it. */
export const depthCondition = (min?: number, max?: number): PieceCondition =>
  (min ?? max) === undefined ? ALWAYS : { type: "depth", min: plus(min, DEPTH_SHIFT), max: plus(max, DEPTH_SHIFT) };

/** The depths outside which a condition cannot hold, as an element would give them, and whether it asks anything else. */
export function limitsOf(condition: PieceCondition): Pick<Limits, "minDepth" | "maxDepth" | "conditional"> {
  const partsOf = (each: PieceCondition): PieceCondition[] => (each.type === "all" ? each.of.flatMap(partsOf) : [each]);
  const parts = partsOf(condition);
  const ends = (end: "min" | "max") =>
    parts.flatMap((part) =>
      part.type === "depth" && part[end] !== undefined ? Math.max(0, part[end] - DEPTH_SHIFT) : [],
    );
  const [least, most] = [ends("min"), ends("max")];
  return {
    minDepth: least.length ? Math.max(...least) : undefined,
    maxDepth: most.length ? Math.min(...most) : undefined,
    conditional: parts.some(({ type }) => type !== "depth"),
  };
}

const actionSchema = z.object({
  type: z.string(),
  output: z.array(id).default([]),
  x_offset: blocks,
  y_offset: blocks,
  z_offset: blocks,
});

export const modifierSchema = z.object({
  condition: z.unknown().optional(),
  action: actionSchema.optional(),
  actions: z.array(actionSchema).default([]),
});

export function modifiersOf(written: z.output<typeof modifierSchema>[], unapplied: Set<string>): Modifier<string>[] {
  return written.flatMap(({ condition, action, actions }): Modifier<string>[] => {
    const all = [...actions, ...(action ? [action] : [])];
    const isDelay = ({ type }: { type: string }) => type.endsWith("delay_generation");
    for (const each of all)
      if (each.output.length === 0 && !isDelay(each)) unapplied.add(`the action ${each.type} (the piece is unchanged)`);
    const swap = all.findLast(({ output }) => output.length > 0);
    const delays = all.some(isDelay);
    if (!swap && !delays) return [];
    const { output: outputs = [], x_offset = 0, y_offset = 0, z_offset = 0 } = swap ?? {};
    return [
      { condition: conditionOf(condition, unapplied, false), outputs, offset: [x_offset, z_offset, y_offset], delays },
    ];
  });
}
