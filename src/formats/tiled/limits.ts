// What a Tiled map may hold, so that it can be read in a heap of 2 GB. The writers keep to the same limits.

export const MAX_OBJECTS = 1_000_000;
/** The tags and attributes that the XML parser sees, which is all but those of cells and plain objects. */
export const MAX_MARKUP = 4_000_000;

export const TOO_MANY_OBJECTS = `a map holds at most ${MAX_OBJECTS} objects`;
export const TOO_MUCH_MARKUP = `this map is over the limit of ${MAX_MARKUP} XML tags and attributes; as .tmj it has no such limit`;
