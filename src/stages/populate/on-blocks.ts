import { weightAt } from "../../content/tiers.ts";
import { streamFor } from "../../core/random.ts";
import type { Piece } from "../../level/level.ts";
import type { BlockSite } from "../../pipeline/block-site.ts";
import type { Job } from "../../pipeline/pass.ts";
import { Pace } from "./pace.ts";
import type { SharesPlan } from "./plan.ts";

/** Puts chests and spawners on the spots that rooms mark: as many as each table's density gives the room's floor. */
export function populateBlocks(site: BlockSite, pieces: Piece[], plan: SharesPlan, { seed }: Job): void {
  if (plan.tables.length === 0) return;
  const tour = site.tour();
  const pace = new Pace(plan, { legs: [] });
  const farthest = Math.max(1, tour.steps.at(-1) ?? 0);
  for (const { type, entries, tiers, hostile, steady, allowances } of plan.tables) {
    const kind = type === "chest" ? "chest" : "spawner";
    const { rate, weightByEntry } = allowances[plan.kinds.length]!;
    for (const piece of hostile ? pieces.slice(1) : pieces) {
      const spots = site.freeSpots(piece, kind, tour);
      if (spots.length === 0) continue;
      const rng = streamFor(seed, "populate", type, piece.id);
      const share = (rate * tour.placesIn(piece).length) / spots.length;
      const luck = steady ? 0.5 : rng.fraction();
      let owed = luck;
      for (const at of rng.shuffle(spots)) {
        const steps = tour.steps[tour.indexByPlace.get(tour.placeBeside(at)!)!]!;
        if (hostile && steps <= plan.safeSteps) continue;
        owed += share * (hostile ? pace.thicknessAt(steps / farthest) : 1);
        if (owed < 1) continue;
        owed--;
        const suited =
          tiers.min + (hostile ? pace.gradeAt(steps / farthest) : steps / farthest) * (tiers.max - tiers.min);
        const entry =
          entries[rng.weighted(entries.map(({ tier }, index) => weightAt(weightByEntry[index]!, tier, suited)))];
        if (!entry) continue;
        const { variant, contents = [], properties } = entry;
        const mob = String(properties?.entity ?? variant);
        site.put(piece, kind, at, tour, kind === "chest" ? { variant, contents: [...contents] } : { mob });
      }
    }
  }
}
