import type { CompiledDrawings } from "../formats/tiled/compiled-drawing.ts";

/** Written by scripts/compile-drawings.ts, after the compiler has run. */
export declare const compiledDrawings: CompiledDrawings;
