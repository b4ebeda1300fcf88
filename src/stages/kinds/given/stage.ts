// The stage for a level whose layout has given every room its kind.
import type { KindPlan } from "../../../content/kinds.ts";
import type { Run } from "../../../pipeline/pass.ts";
import { assignKinds } from "../assign.ts";

const nameRooms: Run<KindPlan> = ({ level }, plan, job) => assignKinds(level, plan, job);
export default nameRooms;
