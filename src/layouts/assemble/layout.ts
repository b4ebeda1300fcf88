import { streamFor } from "../../core/random.ts";
import { createLevel } from "../../level/level.ts";
import type { Draft, Layout } from "../../pipeline/pass.ts";
import { reportOn } from "./emit/findings.ts";
import { layFloors } from "./emit/floors.ts";
import { fitPieces, listPieces } from "./emit/pieces.ts";
import { retell } from "./emit/retell.ts";
import type { AssemblePlan } from "./plan.ts";
import { search } from "./search/search.ts";

export const layOutAssemble: Layout<AssemblePlan> = ({ model, looks, fittings }, { seed, report, trace }) => {
  const assembly = search(model, streamFor(seed, "assemble"), trace !== undefined);
  const draft: Draft = { level: createLevel([]), guardsByFloor: [] };
  listPieces(assembly, draft.level);
  if (looks) layFloors(assembly, looks, draft);
  if (fittings) fitPieces(assembly, fittings, draft.level);
  reportOn(assembly, report);
  if (trace) retell(assembly, draft.level, looks, trace);
  return draft;
};
