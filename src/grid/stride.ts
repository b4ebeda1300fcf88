/** 32-bit cells in a line of the processor's cache. */
const LINE = 16;
const WIDEST_UNPADDED = 240;

/**
 * The row length for a grid of 32-bit cells that is at least this wide. Rows about a power of two apart compete for the
 * same few places in the cache, so a wide grid's are an odd number of lines long.
 */
export const strideFor = (width: number): number =>
  width <= WIDEST_UNPADDED ? width : (((((width + LINE - 1) / LINE) | 0) + 2) | 1) * LINE;
