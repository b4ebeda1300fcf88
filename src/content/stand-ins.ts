// Which art shows a name: the one rule behind both the pictures and the work list.
import type { ArtGroup, StandIns } from "../level/level.ts";

const allAs = (standIn: string, names: string[]) => Object.fromEntries(names.map((name) => [name, [standIn]]));

/** What stands in for a name after all that its recipe declares. */
export const BUILT_IN: Record<ArtGroup, Record<string, string[]>> = {
  cells: {
    corridor: ["floor"],
    tunnel: ["corridor", "floor"],
    anteroom: ["corridor", "floor"],
    door: ["floor"],
    rock: ["wall"],
    river: ["water"],
    bridge: ["deck"],
  },
  kinds: {},
  things: {
    door_wide: ["door"],
    door_locked: ["door"],
    door_locked_wide: ["door_locked", "door_wide", "door"],
    ...Object.fromEntries(
      ["door_small_key", "door_boss_key", "door_sealed", "portcullis"].flatMap((name) => [
        [name, ["door_locked", "door"]],
        [`${name}_wide`, [name, "door_locked_wide", "door_locked", "door_wide", "door"]],
      ]),
    ),
    door_secret: [],
    lever_pulled: ["lever"],
    switch_on: ["switch"],
    body_2: ["body_1"],
    body_3: ["body_1"],
    stairs_up: ["stairs"],
    stairs_down: ["stairs"],
    chest_fine: ["chest"],
    chest_grand: ["chest_fine", "chest"],
    ...allAs("monster", ["rat", "crawler", "slime", "ghoul", "brute", "horror"]),
    ...allAs("trap", ["snare", "spikes", "vent_trap"]),
    ...allAs("meat", ["meat_patch", "meat_growth"]),
    ...allAs("tree", ["oak", "pine", "palm", "dead_tree"]),
  },
};

export const own = <T>(table: Record<string, T> | undefined, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

/** A name and then what may stand in for it, closest first. */
export function namesFor(group: ArtGroup, name: string, standIns: StandIns): string[] {
  return [name, ...(own(standIns[group], name) ?? []), ...(own(BUILT_IN[group], name) ?? [])];
}
