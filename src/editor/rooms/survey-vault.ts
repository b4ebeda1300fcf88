// Reads one vault with the stage's own readers, and keeps whatever they find even when they refuse it.
import { planTextMap } from "../../content/legend-options.ts";
import type { Problem } from "../../core/input-error.ts";
import { formatRange } from "../../core/range.ts";
import { markFaultsOf } from "../../drawing/drawn-gates.ts";
import { vaultSchema } from "../../stages/vaults/options.ts";
import { reachedIn, withConnectorsOpen } from "../../stages/vaults/shape-options.ts";
import { soundPart } from "../project-edit.ts";
import type { RoomParts } from "./room.ts";
import { viewOfRules } from "./room-view.ts";
import { pocketsOf, surveyDrawing } from "./survey-marks.ts";

export function surveyVault({ draft, written, map }: RoomParts, problems: Problem[]) {
  const options = soundPart(vaultSchema, written, problems);
  const { required, furnish, floors, name: title, legend } = options;
  const rules = {
    ...viewOfRules(options),
    vault: { required, furnish, floors: floors && formatRange(floors), title },
  };
  const sketch =
    options.map === undefined
      ? map && withConnectorsOpen(map.sketch)
      : planTextMap({ text: options.map, legend, setting: ["map"] }, draft.planning(problems, {}));
  if (!sketch) {
    if (!problems.length) problems.push({ message: "a vault has either a map or a file" });
    return rules;
  }
  const [judged, reached] = [reachedIn(sketch, options.decorative), reachedIn(sketch, true)];
  const faults = [...markFaultsOf(sketch), ...(typeof judged === "string" ? [judged] : [])];
  problems.push(...faults.map((message) => ({ message })));
  const pockets = typeof reached === "string" ? [] : pocketsOf(sketch, reached);
  return { ...rules, ...surveyDrawing({ sketch, map }, legend), pockets };
}
