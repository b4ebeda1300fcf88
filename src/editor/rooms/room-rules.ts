// Sets one rule of a room, of one of its connectors, or of its sliding doors.
import type { Problem } from "../../core/input-error.ts";
import { templateSchema } from "../../layouts/assemble/read/template-options.ts";
import { valueAt } from "../../recipe/settings.ts";
import { vaultSchema } from "../../stages/vaults/options.ts";
import { refuse, soundPart, tableOf } from "../project-edit.ts";
import { isVault, type Room } from "./room.ts";
import { connectorNamed, pruned, withEntry, withWritten, writtenAllow } from "./room-settings.ts";
import type { Lists } from "./room-view.ts";

/** Whose rule it is. With neither, the room's. */
export interface RuleOwner {
  connector?: string;
  slide?: boolean;
}

/** How the recipe says "no rule" over a drawing that has one. */
const NO_RULE: Record<string, unknown> = {
  ...{ deny: [], count: "0+", depth: "0+", floor: "1+", tag: "", note: "" },
  ...{ decorative: false, required: false, width: 1, corner: 1 },
};

export function withRule(room: Room, { connector, slide }: RuleOwner, key: string, value: unknown): Room {
  function set(written: unknown): Room {
    if (connector) return withEntry(room, connector, { [key]: written });
    return withWritten(
      room,
      slide ? { slide: pruned({ ...tableOf(room.written.slide), [key]: written }) } : { [key]: written },
    );
  }
  const isNone = (each: unknown) => each === undefined || each === "" || (key === "deny" && String(each) === "");
  const after = set(isNone(value) ? undefined : key === "allow" ? writtenAllow(value as Lists["allow"]) : value);
  const problems: Problem[] = [];
  soundPart<unknown>(isVault(room) ? vaultSchema : templateSchema, after.written, problems);
  const bad = problems.find(({ setting }) => setting!.includes(key));
  if (bad) refuse(bad.message);
  const left = valueAt(connector ? connectorNamed(after, connector) : slide ? after.view.slide : after.view, [key]);
  const isDrawn =
    room.map && !isVault(room) && !isNone(left) && left !== false && key !== "enabled" && key !== "weight";
  if (!isNone(value) || !isDrawn) return after;
  return set(NO_RULE[key] ?? refuse(`${room.map!.path} sets "${key}" in its own properties; take it out there.`));
}
