/** A user's theme with its tilesets read: plain data, like a drawing. */
export type Theme = Record<string, unknown>;
