import { z } from "zod";
import type { Amount } from "./amount.ts";
import { MAX_CELLS } from "./limits.ts";

const WRITTEN = /^\s*(\d{1,9}(?:\.\d{1,9})?)\s*(?:per|\/)\s*([1-9]\d{0,8})(?:\s*cells)?\s*$/i;
const HINT = 'expected a count, such as 12, or a count for each so many cells of the map, such as "3 per 1000"';

export const amount = z
  .union([z.int().min(0).max(MAX_CELLS), z.string().regex(WRITTEN, HINT)], { error: HINT })
  .transform((written): Amount => {
    if (typeof written === "number") return { count: written, perCells: 0 };
    const [, count, perCells] = WRITTEN.exec(written)!;
    return { count: Math.min(Number(count), Number(perCells)), perCells: Number(perCells) };
  });

export const percent = z.int().min(0).max(100);
