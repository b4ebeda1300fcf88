// What a map remembers of being filled, in one of its own properties.
import { z } from "zod";
import { isWithin } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { parseJson } from "../../core/json.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { FILLED } from "../../layouts/world/plan.ts";

export interface FillMemory {
  seed: string;
  /** The chunks that are done, and the structures that reach out of them. */
  done: Box[];
  /** Where the person had drawn before the first fill. Placement keeps off these, the same way in every later fill. */
  avoid: Box[];
}

const boxes = z.array(
  z.tuple([z.int(), z.int(), z.int(), z.int()]).transform(([x, y, width, height]) => ({ x, y, width, height })),
);
const memorySchema = z.object({ seed: z.string(), done: boxes, avoid: boxes });

export function memoryOf({ properties, path }: Drawing): FillMemory | undefined {
  const property = properties.find(({ name }) => name === FILLED);
  if (!property) return undefined;
  const parsed = memorySchema.safeParse(parseJson(String(property.value), `${path} (property ${FILLED})`));
  if (parsed.success) return parsed.data;
  throw new InputError({
    file: path,
    message: `its property ${FILLED} is damaged; delete it, and what is drawn is kept`,
  });
}

export function remember(drawing: Drawing, { seed, done, avoid }: FillMemory): void {
  const rowOf = ({ x, y, width, height }: Box) => [x, y, width, height];
  const needed = done.filter((box, i) => !done.some((later, j) => j > i && isWithin(box, later)));
  const value = JSON.stringify({ seed, done: needed.map(rowOf), avoid: avoid.map(rowOf) });
  drawing.properties = [
    ...drawing.properties.filter(({ name }) => name !== FILLED),
    { name: FILLED, type: "string", value },
  ];
}
