import { streamFor } from "../../core/random.ts";
import { Draft } from "../../pipeline/draft.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import { dressPieces } from "./emit/elements.ts";
import { reportOn } from "./emit/findings.ts";
import { layFloors } from "./emit/floors.ts";
import { fitPieces, listPieces } from "./emit/pieces.ts";
import { retell } from "./emit/retell.ts";
import type { AssemblePlan } from "./plan.ts";
import type { Assembly } from "./search/assembly.ts";
import { search } from "./search/search.ts";

export function assemble(
  draft: Draft,
  { model, looks, fittings, elements }: AssemblePlan,
  { seed, report, trace }: Job,
  finish = (found: Assembly) => found,
): Assembly {
  const assembly = finish(search(model, streamFor(seed, "assemble"), trace !== undefined));
  const own = new Draft();
  listPieces(assembly, own.level);
  if (looks) layFloors(assembly, looks, own);
  if (fittings) fitPieces(assembly, fittings, own.level);
  if (elements) dressPieces(assembly, elements, own.level, streamFor(seed, "elements"));
  reportOn(assembly, report);
  if (trace) retell(assembly, own.level, looks, trace);
  draft.layLevel(own.level, own.guardsByFloor);
  return assembly;
}

const layOutAssemble: Run<AssemblePlan> = assemble;
export default layOutAssemble;
