// Reads a finished search, and reports what it refused, what it drew and what it could not do.

import { formatRange, inRange } from "../../../core/range.ts";
import { countFrequency, countRefusal, type Finding, type Report } from "../../../core/report.ts";
import { NO_POOL, NOTHING } from "../blueprint.ts";
import { ANY_ROOM, MAIN, STAIR_ROOM, UNREACHABLE } from "../model.ts";
import { type Assembly, type Placed, RULES, type Socket } from "../search/assembly.ts";
import { cellOf, countOf } from "../search/fit.ts";
import { quoted } from "../wording.ts";
import { obstaclesAt, whyNoPath, whyRefused, whyTooFewFloors, whyTooFewLoops, whyTooFewRooms } from "./causes.ts";
import { floorAt, originOf, pieceId } from "./pieces.ts";

export function reportOn(assembly: Assembly, report: Report): void {
  const { model, refusals, countByTemplate } = assembly;
  const asked = askedByTemplate(assembly);
  for (let template = 0; template < model.templates.length; template++) {
    const { name } = model.templates[template]!;
    countFrequency(report, "templates", name, { asked: asked[template]!, placed: countByTemplate[template]! });
    for (let rule = 0; rule < RULES.length; rule++)
      countRefusal(report, name, RULES[rule]!, refusals[template * RULES.length + rule]);
    if (assembly.lacks(template)) report.findings.push(missingRoom(assembly, template));
    const oneOf = model.templates[template]!.shared?.oneOf;
    if (oneOf?.[0] === template && countOf(assembly, oneOf) === 0) report.findings.push(missingAll(assembly, oneOf));
  }
  report.findings.push(...unmetSettings(assembly));
}

/** Each draw asks for the rooms that were eligible, by weight. A planned room asks for itself, and a count bounds both. */
function askedByTemplate({ model, pieces }: Assembly): number[] {
  const asked = new Array<number>(model.templates.length).fill(0);
  const placed = new Array<number>(model.templates.length).fill(0);
  const weightFor = ({ permitted, depth }: Placed, template: number, weight: number) => {
    if (template === NOTHING || (permitted && !permitted[template])) return 0;
    const rules = model.templates[template]!;
    return placed[template]! < rules.count.max && inRange(depth, rules.depth) ? weight : 0;
  };
  for (const piece of pieces) {
    const candidates = piece.pool === NO_POOL ? [] : model.pools[piece.pool]!;
    let total = 0;
    for (const { template, weight } of candidates) total += weightFor(piece, template, weight);
    if (total === 0) asked[piece.template]!++;
    for (const { template, weight } of candidates) {
      const share = weightFor(piece, template, weight);
      if (share > 0) asked[template]! += share / total;
    }
    placed[piece.template]!++;
  }
  return asked.map((times, template) => {
    const { min, max } = model.templates[template]!.count;
    return Math.max(min, Math.min(max, times));
  });
}

function missingRoom(assembly: Assembly, template: number): Finding {
  const { name, count, depth, target } = assembly.model.templates[template]!;
  const why = whyRefused(assembly, [template]);
  const placed = `${assembly.countByTemplate[template]} of the ${count.min} required${depth.min > 1 ? ` at depth ${formatRange(depth)}` : ""}`;
  return stuckAt(assembly, target, {
    severity: template === assembly.model.goal ? "error" : "shortfall",
    rule: "count",
    subject: name,
    message: `"${name}" falls short of its count, with ${placed}. ${why}`,
    setting: ["templates", name, "count"],
  });
}

function missingAll(assembly: Assembly, oneOf: number[]): Finding {
  const rooms = oneOf.map((template) => assembly.model.templates[template]!);
  const { name, target } = rooms[0]!;
  const message = `The pack requires one of ${quoted(rooms.map((room) => room.name))}, and none was placed. ${whyRefused(assembly, oneOf)}`;
  return stuckAt(assembly, target, {
    severity: "shortfall",
    rule: "count",
    subject: name,
    message,
    setting: ["templates", name],
  });
}

function unmetSettings(assembly: Assembly): Finding[] {
  const { model, rooms, loops, floors, pieces, steps } = assembly;
  const findings: Finding[] = [];
  const short = (setting: string[], made: number, least: number, what: string, target: number, why: () => string) => {
    if (made >= least) return;
    const rule = setting[0]!;
    const message = `The level has ${made} of the ${least} ${what} asked for, after ${steps} steps. ${why()}`;
    const finding = { rule, subject: setting.at(-1)!, message, setting: ["assemble", ...setting] };
    findings.push(stuckAt(assembly, target, { severity: "shortfall", ...finding }));
  };
  short(["rooms"], rooms, model.rooms?.min ?? 0, "rooms", ANY_ROOM, () => whyTooFewRooms(assembly));
  short(["loops"], loops.length, model.loops, "loops", ANY_ROOM, () => whyTooFewLoops(assembly));
  short(["floors"], floors, model.floors.min, "floors", STAIR_ROOM, () => whyTooFewFloors(assembly));
  for (const [kind, { name, count, length, ends }] of model.paths.entries()) {
    const why = () => whyNoPath(assembly, kind);
    if (kind !== MAIN)
      short(["branches", name], assembly.branchesByPath[kind]!, count.min, `"${name}" branches`, ends, why);
    else
      short(
        ["path"],
        pieces.filter(({ path }) => path === MAIN).length,
        length.min,
        "rooms on the main path",
        ends,
        why,
      );
  }
  for (const socket of pieces[0]!.sockets) {
    const { mate, connector } = socket;
    const { required, name, template } = model.connectors[connector]!;
    if (mate || !required) continue;
    const subject = model.templates[template]!.name;
    const message = `Nothing could be attached to "${name}", a required connector of the start, "${subject}": ${obstaclesAt(assembly, [socket])}.`;
    findings.push({ severity: "shortfall", rule: "required", subject, message, setting: ["templates", subject] });
  }
  return findings;
}

/** Adds the unused connector that came closest to a target: the fewest rooms away from it, and then the deepest. */
function stuckAt(assembly: Assembly, target: number, finding: Finding): Finding {
  const { connectors, templates, targets } = assembly.model;
  const { hops } = targets[target]!;
  const cost = ({ connector, piece }: Socket) => hops[connector]! - piece.distance / (assembly.pieces.length + 1);
  const unused = assembly.sockets.filter(({ mate }) => !mate);
  const socket = unused.reduce<Socket | undefined>(
    (best, each) => (best && cost(best) <= cost(each) ? best : each),
    undefined,
  );
  const { piece } = socket ?? { piece: assembly.last };
  const where = `${pieceId(piece)} ("${templates[piece.template]!.name}", depth ${piece.depth})`;
  const [west, north] = originOf(assembly);
  const { x, y, z } = socket ? cellOf(socket) : piece;
  const ending = !socket
    ? `Every connector is used; the last room was ${where}.`
    : `It stuck at the connector "${connectors[socket.connector]!.name}" of ${where}${hops[socket.connector] === UNREACHABLE ? ", from which nothing leads there" : ""}.`;
  return {
    ...finding,
    message: `${finding.message} ${ending}`,
    at: { floor: floorAt(assembly, z), x: x - west, y: y - north },
  };
}
