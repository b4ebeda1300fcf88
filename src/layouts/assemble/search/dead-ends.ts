// YUNG's `deadend_pool`: a piece to which nothing came to be attached gives way to one from that pool.
import { Assembly, type Placed, type Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { countOf, isOpen } from "./fit.ts";

const FREELY = wishFor({ optional: true });
/** A dead end may name a pool of dead ends in its turn, even its own. */
const MOST_ROUNDS = 4;

export function withDeadEndsClosed(first: Assembly): Assembly {
  let assembly = first;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const gone = deadEndsOf(assembly);
    if (gone.size === 0) break;
    const [rest, twinOf] = without(assembly, gone);
    const kept = rest.sockets.length;
    for (const { from, candidate } of gone)
      attach(rest, twinOf(from!), wishFor({ optional: true, pool: candidate!.deadEnd }));
    for (let next = kept; next < rest.sockets.length; next++)
      if (isOpen(rest, rest.sockets[next]!)) attach(rest, rest.sockets[next]!, FREELY);
    assembly = rest;
  }
  return assembly;
}

/** A piece stays if the level would fall short without it. */
function deadEndsOf(assembly: Assembly): Set<Placed> {
  const { model, pieces } = assembly;
  const gone = new Set<Placed>();
  for (const piece of pieces) {
    const { candidate, sockets, depth, template, path } = piece;
    // The mod looks no further at a fallback beyond the depth limit.
    if (candidate?.deadEnd === undefined || sockets.length < 2 || depth > model.depthLimit || path >= 0) continue;
    if (sockets.some(({ mate }) => mate && mate !== piece.from)) continue;
    const { count, shared } = model.templates[template]!;
    const left = (among: number[]) =>
      countOf(assembly, among) - [...gone].filter((each) => among.includes(each.template)).length;
    const isNeeded =
      (count.min > 0 && left([template]) <= count.min) ||
      (shared?.oneOf.includes(template) && left(shared.oneOf) === 1) ||
      assembly.rooms - gone.size <= (model.rooms?.min ?? 0);
    if (!isNeeded) gone.add(piece);
  }
  return gone;
}

/** Only the last piece can be taken back, so the others are put down afresh. Also gives each socket's new self. */
function without(old: Assembly, gone: Set<Placed>): [Assembly, (socket: Socket) => Socket] {
  const rest = new Assembly(old.model, old.rng, old.log !== undefined);
  const { centre, steps, roomLimit, refusals, branchesByPath, loopTries } = old;
  const twins = new Map<Placed, Placed>();
  const twinOf = (socket: Socket) => twins.get(socket.piece)!.sockets[socket.piece.sockets.indexOf(socket)]!;
  for (const entry of old.log ?? old.pieces) {
    if ("rule" in entry) rest.log!.push(entry);
    else if (old.pieces[entry.index] === entry && !gone.has(entry)) {
      const { variant, x, y, z, from, sockets, candidate, path, branch } = entry;
      const twin = rest.place(variant, x, y, z, from && twinOf(from), from ? sockets.indexOf(from.mate!) : 0);
      rest.credit(Object.assign(twin, { candidate, path, branch }), entry.drawn, entry.pool, entry.permitted);
      twins.set(entry, twin);
    }
  }
  for (const { ends } of old.loops) rest.closeLoop(twinOf(ends[0]), twinOf(ends[1]));
  return [Object.assign(rest, { centre, steps, roomLimit, refusals, branchesByPath, loopTries }), twinOf];
}
