// The `legend` of a text map: characters of the designer's own.
import { z } from "zod";
import { choice, name } from "../core/schema.ts";
import { COMMON_LEGEND, FLOOR } from "../level/cells.ts";
import { THING_TYPES } from "./drawn-things.ts";
import type { Glyph } from "./text-map.ts";

const CELL_NAMES = COMMON_LEGEND.map((type) => type.name);

const glyphSchema = z
  .strictObject({
    cell: choice(CELL_NAMES as [string])
      .optional()
      .describe("The cell that it stands for; floor when left out."),
    thing: choice(THING_TYPES as [string])
      .optional()
      .describe("The type of a thing that stands on the cell."),
    variant: name.optional().describe("What exactly the thing is, such as altar or rat."),
    tier: z.int().min(1).max(999).optional().describe("The strength of a monster or a trap, or the worth of a chest."),
  })
  .refine(
    ({ thing, variant, tier }) => thing !== undefined || (variant ?? tier) === undefined,
    "a variant or a tier needs a thing",
  );

const isOneCharacter = (symbol: string) => [...symbol.normalize()].length === 1;

export const legendSchema = z.record(z.string(), glyphSchema).superRefine((legend, context) => {
  for (const symbol of Object.keys(legend).filter((each) => !isOneCharacter(each)))
    context.addIssue({ code: "custom", path: [symbol], message: "each entry of a legend is one character" });
});

export function glyphsOf(legend: z.output<typeof legendSchema>): Record<string, Glyph> {
  return Object.fromEntries(
    Object.entries(legend).map(([symbol, { cell, thing, variant = "", tier }]) => {
      const marker = thing ? { type: thing, name: variant, properties: tier ? { tier } : {} } : undefined;
      return [symbol.normalize(), { cell: cell ? CELL_NAMES.indexOf(cell) : FLOOR, marker, stands: Boolean(thing) }];
    }),
  );
}
