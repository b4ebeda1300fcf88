/** Among blocks, each lock has one of the game's dyes, and so a dungeon has at most this many. */
export const LOCK_COLOURS =
  "red blue yellow lime purple orange cyan pink green magenta light_blue brown white black gray light_gray".split(" ");
