/** No pass changes this cell's terrain: it is guaranteed, drawn, or closed on purpose. */
export const KEEP_TERRAIN = 1;
/** No pass puts a thing here: the designer drew something on it. */
export const KEEP_CLEAR = 2;
