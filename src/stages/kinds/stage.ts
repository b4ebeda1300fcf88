import type { KindPlan } from "../../content/kinds.ts";
import type { Run } from "../../pipeline/pass.ts";
import { assignKinds } from "./assign.ts";
import { hasCounts, structuresOf } from "./by-structure.ts";
import { Chooser } from "./choose.ts";
import { goalCostByRoom } from "./goal-room.ts";

const chooseKinds: Run<KindPlan> = ({ level }, plan, job) =>
  assignKinds(level, plan, job, (index, mix) => {
    const floor = level.floors[index]!;
    if (floor.outdoors && !hasCounts(mix)) {
      for (const { id, floor: own, neighbours } of structuresOf(floor))
        new Chooser(own, index, plan, mix, { ...job, seed: `${job.seed}/${id}` }, neighbours).chooseAll(() => []);
    } else if (floor.rooms.some(({ kind }) => kind === null))
      new Chooser(floor, index, plan, mix, job).chooseAll(() => goalCostByRoom(level, index));
  });
export default chooseKinds;
