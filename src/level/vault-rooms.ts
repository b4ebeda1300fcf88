import type { Room } from "./level.ts";

/** A vault's rooms have a template, and belong to no assembled piece. */
export const isVault = (room: Room): boolean => room.template !== undefined && room.piece === undefined;
