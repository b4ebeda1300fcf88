import type { Report } from "../../../core/report.ts";
import type { Piece } from "../../../level/level.ts";
import type { Tour } from "../../../level/walk/tour.ts";
import {
  faultOf,
  findingsOfWalk,
  shaftOf,
  spawnFinding,
  staysAtStart,
  tourFromSafety,
} from "../../../level/walk/verdict.ts";
import type { Run } from "../../../pipeline/pass.ts";
import { joinedSockets } from "../emit/pieces.ts";
import { assemble } from "../layout.ts";
import type { AssemblePlan, WalkPlan } from "../plan.ts";
import type { Assembly, Socket } from "../search/assembly.ts";
import { QuickWalk, type Walked } from "./quick-walk.ts";
import { Site } from "./site.ts";

/** Assembles rooms of blocks, and walks them as a player would. */
const layOutBlocks: Run<AssemblePlan> = (draft, plan, job) => {
  const assembly = assemble(draft, plan, job);
  const { level } = draft;
  if (level.pieces.length === 0) return;
  const walk = plan.walk!;
  if (walk.ofPack) level.pieces[0]!.ofPack = true;
  const jointOf = ({ piece: { template }, connector }: Socket): Piece["min"] => {
    const joint = walk.rooms[template]!.joints[connector - plan.model.templates[template]!.firstConnector]!;
    return [joint[0] / 2, joint[1] / 2, joint[2] / 2];
  };
  for (const [index, [one, other]] of joinedSockets(assembly).entries())
    level.joins[index]!.meet = [jointOf(one), jointOf(other)];
  const site = new Site(assembly, level, walk.rooms, job.trace);
  draft.blocks = site;
  walkRooms(assembly, level.pieces, walk, site, job.report);
};
export default layOutBlocks;

function walkRooms(assembly: Assembly, pieces: Piece[], walk: WalkPlan, site: Site, { findings }: Report): void {
  const first = pieces[0]!;
  // In a pack, digging may be meant.
  const severity = walk.ofPack ? "note" : "shortfall";
  const given = walk.spawns[assembly.pieces[0]!.template] ?? undefined;
  const isPlain = walk.ofPack || !(walk.hasInnerDoors || pieces.some(({ decoration }) => decoration));
  const quick = isPlain ? new QuickWalk(assembly, pieces, walk.rooms) : undefined;
  const walkBlocks = (tour: Tour | undefined): Walked | undefined =>
    tour && {
      at: site.ground.positionOf(tour.places[0]!),
      visits: assembly.pieces.map(({ host, template, index }) =>
        !host && walk.rooms[template]!.hollow ? tour.visitOf(pieces[index]!) : undefined,
      ),
    };

  let walked = quick?.isSure ? quick.from(0, given) : undefined;
  // The quick walk crosses only at joins, so a shortfall is made sure of on the blocks themselves.
  if (!walked || (!walk.ofPack && walked.visits.some((visit) => visit && faultOf(visit)))) {
    const fromSpawn = first.spawn && site.tour();
    if (fromSpawn?.places.length === 0) {
      findings.push(spawnFinding(first, first.spawn!.at, "shortfall"));
      delete first.spawn;
    }
    walked = walkBlocks(first.spawn ? fromSpawn : tourFromSafety(site.ground, pieces));
  }
  if (!walked) return void findings.push(spawnFinding(first, undefined, severity));
  first.spawn ??= { at: walked.at, facing: "north" };

  // Many packs drop the player down a shaft. To call every room unreachable for that would hide their real faults.
  for (const piece of walk.ofPack && staysAtStart(walked.visits) ? shaftOf(pieces).slice(1) : []) {
    const below = quick!.isSure ? quick!.from(pieces.indexOf(piece)) : walkBlocks(tourFromSafety(site.ground, [piece]));
    if (!below) continue;
    first.landing = { piece: piece.id, at: below.at };
    walked = below;
    break;
  }
  findings.push(...findingsOfWalk(pieces, walked.visits, severity));
}
