export type LocksPlan = Record<string, unknown>;
