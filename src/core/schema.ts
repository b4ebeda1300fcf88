// The vocabulary of option schemas. Only files named `*options.ts` and readers import this: `generate` loads no zod.
import { z } from "zod";
import type { Size } from "./geometry.ts";
import { parseRange, type Range } from "./range.ts";
import { foldName } from "./suggest.ts";

/** The parsed values of the top-level recipe keys that one layout or stage owns. */
export type Section<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export const name = z.string().regex(/^[\p{L}\p{N}_-]+$/u, "a name holds only letters, digits, _ and -");
export const weight = z.number().min(0).max(1_000_000);
export const share = z.number().min(0).max(1);

/** One of a few words, in any letter case and with any of space, `_` and `-`. */
export function choice<const Words extends readonly [string, ...string[]]>(words: Words) {
  const spelled = (written: Words[number]) =>
    typeof written === "string" ? (words.find((word) => foldName(word) === foldName(written)) ?? written) : written;
  return z.preprocess(spelled, z.enum(words));
}

/** A range as users write it. `vet` may refuse one by returning the reason. A `grain` of 1 means whole numbers. */
export function rangeOf(grain: number, vet?: (range: Range, written: string) => string | undefined) {
  return z
    .union([z.number(), z.string()], { error: 'expected a range, such as 3, 2-5, 2+ or "<=5"' })
    .meta({ format: "range" })
    .transform((written, context): Range => {
      const parsed = parseRange(written, grain);
      const message = typeof parsed === "string" ? parsed : vet?.(parsed, String(written).trim());
      if (message === undefined) return parsed as Range;
      context.issues.push({ code: "custom", message, input: written });
      return z.NEVER;
    });
}

export const range = rangeOf(1);

const SIZE = /^\s*(\d+)\s*[xX×*]\s*(\d+)\s*$/;
const SIZE_HINT = "expected a width and a height, such as 80x50";

export const size = z
  .string({ error: SIZE_HINT })
  .regex(SIZE, SIZE_HINT)
  .transform((written): Size => {
    const [, width, height] = SIZE.exec(written)!;
    return { width: Number(width), height: Number(height) };
  });

/** A file or folder that a recipe names. The project reads it before the recipe is planned. */
export class FileRef {
  /** A `floor` is a map too, or else text. */
  readonly holds: "maps" | "floor" | "datapack" | "theme";
  /** As written: relative to the file that names it. */
  readonly path: string;

  constructor(holds: FileRef["holds"], path: string) {
    this.holds = holds;
    this.path = path;
  }
}

export function fileOf(holds: FileRef["holds"]) {
  return z
    .string()
    .min(1)
    .meta({ format: "path" })
    .transform((path) => new FileRef(holds, path));
}
