/** Limits that several parts share. docs/limits.md lists every limit. */
export const MAX_SIDE = 4096;
export const MAX_FLOORS = 64;
/** Over all the floors of a level. */
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
