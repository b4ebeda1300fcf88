import { z } from "zod";
import { choice } from "../core/schema.ts";

const cell = choice(["wall", "floor", "door", "column", "deck", "ignore"]);
const names = z.array(z.union([z.string(), z.int()]).transform(String));
const cellByName = z.record(z.string(), cell);

/** The recipe's `solid` section, which overrides the conventions that say which drawn cells block the way. */
export const solidSchema = z.strictObject({
  layers: cellByName
    .optional()
    .describe("What every tile or object of a layer or group is, by its name. `ignore` leaves the layer out."),
  tiles: cellByName
    .optional()
    .describe("What a tile is, by its class or as `tileset:id`; what an IntGrid value is, by its name or number."),
  properties: names
    .optional()
    .describe(
      "The properties that make a tile, object or layer solid, in place of `solid`, `collides`, `collision` and `blocked`.",
    ),
  shapes: z
    .boolean()
    .optional()
    .describe("Whether a tile with a collision shape is solid. It is unless this is false."),
  empty: choice(["void", "floor", "wall"])
    .optional()
    .describe(
      "What a cell with no tile is: outside the drawing (`void`) unless the drawing has an IntGrid, when it is floor.",
    ),
});
export type SolidRules = z.output<typeof solidSchema>;
