import type { KindPlan } from "../../content/kinds.ts";
import { streamFor } from "../../core/random.ts";
import type { Stage } from "../../level/pass.ts";

export const assignKinds: Stage<KindPlan> = ({ level }, { kinds, mixes }, { seed }) => {
  const rng = streamFor(seed, "kinds");
  for (const room of level.floors.flatMap(({ rooms }) => rooms)) {
    const kind = room.kind === null ? kinds[rng.weighted(mixes[0]!.weightByKind)] : undefined;
    if (kind) Object.assign(room, { kind: kind.id, name: rng.pick(kind.names), step: kind.step });
  }
};
