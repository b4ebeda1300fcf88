import type { Finding, Report } from "../../../core/report.ts";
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
import { withDeadEndsClosed } from "../search/dead-ends.ts";
import { holdsWhenFinished } from "./finished.ts";
import { QuickWalk, type Walked } from "./quick-walk.ts";
import { Site } from "./site.ts";

/** Assembles rooms of blocks, and walks them as a player would. */
const layOutBlocks: Run<AssemblePlan> = (draft, plan, job) => {
  const assembly = assemble(draft, plan, job, withDeadEndsClosed);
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
  const site = new Site(assembly, level, walk, job);
  draft.blocks = site;
  walkRooms(assembly, level.pieces, walk, site, job.report);
};
export default layOutBlocks;

function walkRooms(assembly: Assembly, pieces: Piece[], walk: WalkPlan, site: Site, { findings }: Report): void {
  const first = pieces[0]!;
  // In a pack, digging may be meant.
  const severity = walk.ofPack ? "note" : "shortfall";
  const walked = walkQuickly(assembly, pieces, walk) ?? walkBlocks(assembly, pieces, walk, site, findings);
  if (!walked) return void findings.push(spawnFinding(first, undefined, severity));
  first.spawn ??= { at: walked.spawn, facing: "north" };
  if (walked.home > 0) first.landing = { piece: pieces[walked.home]!.id, at: walked.at };
  findings.push(...findingsOfWalk(pieces, walked.visits, severity));
}

/** The walk that counts, which sets out from the piece `home`. */
type Verdict = Walked & { spawn: Walked["at"]; home: number };

/** Many packs drop the player down a shaft. To call every room unreachable for that would hide their real faults. */
function goOn(top: Walked, pieces: Piece[], { ofPack }: WalkPlan, from: (home: number) => Walked | undefined): Verdict {
  for (const piece of ofPack && staysAtStart(top.visits) ? shaftOf(pieces).slice(1) : []) {
    const home = pieces.indexOf(piece);
    const below = from(home);
    if (below) return { ...below, spawn: top.at, home };
  }
  return { ...top, spawn: top.at, home: 0 };
}

/** Undefined where only the blocks themselves can tell. */
function walkQuickly(assembly: Assembly, pieces: Piece[], walk: WalkPlan): Verdict | undefined {
  if (!walk.ofPack && walk.hasInnerDoors) return undefined;
  if (assembly.pieces.some(({ host, template }) => host && (!walk.ofPack || walk.rooms[template]!.shelter)))
    return undefined;
  if (pieces.some(({ ignoresBounds }) => ignoresBounds)) return undefined;
  const quick = new QuickWalk(assembly, pieces, walk.rooms);
  const top = quick.isSure && quick.from(0, walk.spawns[assembly.pieces[0]!.template] ?? undefined);
  if (!top) return undefined;
  const walked = goOn(top, pieces, walk, (home) => quick.from(home));
  // The quick walk crosses only at joins, so a shortfall is made sure of on the blocks themselves.
  const isSure = walk.ofPack
    ? holdsWhenFinished(walked, walked.home, assembly, pieces, walk)
    : !walked.visits.some((visit) => visit && faultOf(visit));
  return isSure ? walked : undefined;
}

function walkBlocks(assembly: Assembly, pieces: Piece[], walk: WalkPlan, site: Site, findings: Finding[]) {
  const first = pieces[0]!;
  const walkedBy = (tour: Tour | undefined): Walked | undefined =>
    tour && {
      at: site.ground.positionOf(tour.places[0]!),
      visits: assembly.pieces.map(({ host, template, index }) =>
        walk.rooms[template]![host ? "shelter" : "hollow"] ? tour.visitOf(pieces[index]!) : undefined,
      ),
    };
  const fromSpawn = first.spawn && site.tour();
  if (fromSpawn?.places.length === 0) {
    findings.push(spawnFinding(first, first.spawn!.at, "shortfall"));
    delete first.spawn;
  }
  const top = walkedBy(first.spawn ? fromSpawn : tourFromSafety(site.ground, pieces));
  return top && goOn(top, pieces, walk, (home) => walkedBy(tourFromSafety(site.ground, [pieces[home]!])));
}
