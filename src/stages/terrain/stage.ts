import { streamFor } from "../../core/random.ts";
import { Blobs } from "../../grid/blobs.ts";
import { Regions } from "../../grid/regions.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Job } from "../../pipeline/pass.ts";
import { Flooder } from "./bodies.ts";
import { Bridger } from "./bridges.ts";
import { openFords, sinkCrumbs, trimRooms } from "./pieces.ts";
import type { Cover, TerrainPlan } from "./plan.ts";
import { TerrainSite } from "./site.ts";

/** Less than this part of a share is a shortfall. */
const LEAST_PART = 0.75;

/** Lays lakes, streams and rifts, and then bridges and fords until all that could be walked between still can. */
export default function layTerrain(draft: Draft, plan: TerrainPlan, job: Job): void {
  for (const index of draft.level.floors.keys()) {
    const site = new TerrainSite(draft, index);
    const original = new Regions(site.groundBetweenDoors());
    const open = original.open.count();
    const blobs = new Blobs(site.floor, streamFor(job.seed, "terrain", index));
    for (const cover of plan.covers) {
      const name = cover.setting.at(-1)!;
      const wanted = Math.max(1, Math.round(cover.share * open));
      const flooder = new Flooder(site, cover, blobs, streamFor(job.seed, "terrain", index, name));
      const laid = flooder.flood(wanted, (cells) => site.show(cells, name, job.trace));
      if (laid < LEAST_PART * wanted) fallShort(cover, laid / open, draft, index, job);
    }
    keepWays(site, original, plan, job);
    trimRooms(site);
    site.claimCovered();
  }
}

function keepWays(site: TerrainSite, original: Regions, { covers, bridgeSaves }: TerrainPlan, { trace }: Job): void {
  let pieces = new Regions(site.groundBetweenDoors());
  const sunk = sinkCrumbs(site, pieces, original);
  site.show(sunk, "islands", trace);
  if (sunk.length > 0) pieces = new Regions(site.groundBetweenDoors());
  const bridger = new Bridger(site, original);
  const joins = bridger.joinPieces(pieces);
  if (pieces.count - joins > 1 && pieces.count - joins > regionsUnder(pieces, original)) {
    const shores = covers.flatMap(({ cell, shore }) =>
      shore ? [[site.typeOf(cell), site.typeOf(shore)] as const] : [],
    );
    site.show(openFords(site, original, new Map(shores)), "fords", trace);
  }
  bridger.shortenWalks(bridgeSaves);
  for (const cells of bridger.built) site.show(cells, "bridge", trace);
}

/** How many of the original regions have any ground left. */
function regionsUnder(pieces: Regions, original: Regions): number {
  const left = new Set<number>();
  pieces.open.forEachSpan((y, x) => left.add(original.at(x, y)));
  return left.size;
}

function fallShort({ setting, share }: Cover, reached: number, { level }: Draft, index: number, { report }: Job): void {
  const subject = setting.at(-1)!;
  const where = level.floors.length > 1 ? ` of floor ${index + 1}` : "";
  const message = `Only ${reached.toFixed(2)} of the open ground${where} is ${subject}, and ${share} should be: the rest is drawn, is beside doors or other terrain, or must stay dry for its room.`;
  report.findings.push({ severity: "shortfall", rule: "share", subject, message, setting: ["terrain", ...setting] });
}
