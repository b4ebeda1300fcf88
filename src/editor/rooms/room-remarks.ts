// What the recipe's faults and the level's report say of one room, and how often it was placed.
import type { Problem } from "../../core/input-error.ts";
import type { Finding, Report, Severity } from "../../core/report.ts";
import type { Level } from "../../level/level.ts";
import { valueAt } from "../../recipe/settings.ts";
import type { RoomView } from "./room-view.ts";

export interface Remark {
  severity: Severity;
  message: string;
  /** The room's rule that it is about. */
  key?: string;
}

/** What the present recipe and seed came to: its faults or, when it has none, the report. */
export interface Outcome {
  problems: Problem[];
  report?: Report;
}

const ORDER: Severity[] = ["error", "shortfall", "note"];
const NEVER_PLACED = /never (placed|appears)/;
const CAUSE_BY_RULE: Record<string, string> = {
  overlap: "another room was in the way",
  depth: "its depth forbade it",
  floor: "its floor forbade it",
  rooms: "the rooms left were kept for minimums",
  bounds: "it would pass the level's bounds",
  required: "its stairs or a required connector could not be joined",
  backtrack: "it was taken back",
};

const isUnder = ({ setting }: Problem | Finding, entry: RoomView["setting"]) =>
  entry.every((key, depth) => setting?.[depth] === key);

/** A fault of the whole, such as too many minimums, names the rooms that bring it about. */
function isAbout(room: RoomView, each: Problem | Finding): boolean {
  const { name, file, setting } = room;
  if (isUnder(each, setting) || (file !== undefined && "file" in each && each.file === file)) return true;
  if ("subject" in each) return each.severity !== "note" && each.subject === name;
  const isOfAnother = each.setting?.[0] === "templates" && each.setting.length > 1;
  const counted = each.message.match(/\d+ [\p{L}\p{N}_-]+(?=[,);]|$)/gu) ?? [];
  const isNamed = each.message.includes(`"${name}"`) || counted.some((part) => part.split(" ")[1] === name);
  return !isOfAnother && (isNamed || (file !== undefined && each.message.includes(`(in ${file})`)));
}

/** The gravest first. A room's own faults stand alone, since the recipe's would only repeat them. */
export function remarksOn(room: RoomView, { problems, report }: Outcome): Remark[] {
  if (room.problems.length)
    return room.problems.map((message) => ({ severity: room.enabled ? "error" : "note", message }));
  const said = [...problems.filter(({ message }) => message !== "named here"), ...(report?.findings ?? [])];
  const remarks = said
    .filter((each) => isAbout(room, each))
    .map((each): Remark => {
      const { message, setting } = each;
      const stated = "severity" in each ? each.severity : "error";
      const key = isUnder(each, room.setting) ? setting![room.setting.length]?.toString() : undefined;
      return { severity: stated === "note" && NEVER_PLACED.test(message) ? "shortfall" : stated, message, key };
    });
  return remarks.sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
}

/** Why a level has no copy of a room that no remark accounts for. */
export function whyUnplaced({ name, enabled, weight, isVault }: RoomView, level: Level, { refusals }: Report): string {
  if (!enabled) return "It is not in use.";
  if (level.pieces.some(({ node }) => node)) return "No room of the graph was built from it at this seed.";
  if (weight === 0) return "Its weight is 0, so it is placed only to meet a minimum.";
  const [[rule, times] = []] = Object.entries(Object.hasOwn(refusals, name) ? refusals[name]! : {}).sort(
    (a, b) => b[1] - a[1],
  );
  if (!rule) return `It was not drawn at this seed. ${isVault ? "Tick Required" : "Give it a count"} to be sure of it.`;
  return `It was turned away ${times === 1 ? "once" : `${times} times`}: ${CAUSE_BY_RULE[rule] ?? `by the rule ${rule}`}.`;
}

export function countPlaced({ name, isVault }: RoomView, level: Level, { frequencies }: Report): number {
  if (isVault) return Number(valueAt(frequencies, ["vaults", name, "placed"]) ?? 0);
  return level.pieces.filter(({ template }) => template === name).length;
}
