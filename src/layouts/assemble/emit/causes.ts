// Why a search fell short, in words.
import { formatRange, inRange } from "../../../core/range.ts";
import { NOTHING, opposite } from "../blueprint.ts";
import { LONGEST_CHAIN } from "../compile/displacements.ts";
import { candidatesAt, connectorsOf } from "../compile/reach.ts";
import { type Candidate, LOOP_ROOM, MAIN, type Model, STAIR_ROOM } from "../model.ts";
import { ALLOWED, type Assembly, COUNT, RULES, type Socket } from "../search/assembly.ts";
import { isOpen, poolAt, ruleAgainst, ruleAt } from "../search/fit.ts";
import { SHORTEST_CYCLE } from "../search/loop-ends.ts";
import { firstFew, quoted } from "../wording.ts";

/** The newest of a large level's unused connectors stand for them all. */
const SOCKETS_EXAMINED = 64;

const MEANING_BY_RULE: Record<(typeof RULES)[number], string> = {
  overlap: "another room was in the way",
  depth: "its depth forbade it there",
  count: "it was at its count",
  floor: "its floor forbade it there",
  bounds: "it would pass the level's size, floors or stairs",
  rooms: "the limit on rooms left none for it",
  required: "its stairs or a required connector could not be joined",
  backtrack: "it was taken back when something else could not be done",
  condition: "its pack's condition did not hold there",
};

const membersOf = ({ targets }: Model, target: number): number[] =>
  [...targets[target]!.members.keys()].filter((template) => targets[target]!.members[template]);

const namesOf = ({ templates }: Model, among: number[]) => quoted(among.map((template) => templates[template]!.name));

/** What turned some templates away during the search, the commonest first. */
export function whyRefused({ model, refusals }: Assembly, templates: number[]): string {
  const timesOf = (rule: number) => templates.reduce((sum, each) => sum + refusals[each * RULES.length + rule]!, 0);
  const rules = [...RULES.keys()].filter((rule) => rule !== COUNT && timesOf(rule) > 0);
  if (rules.length === 0) {
    const takers = [...model.templates.keys()].filter((each) => takesAny(model, each, templates));
    const which = takers.length ? `, and only ${namesOf(model, takers)} can` : "";
    return `No connector that takes ${namesOf(model, templates)} was ever open${which}.`;
  }
  const causes = rules
    .sort((a, b) => timesOf(b) - timesOf(a))
    .map((rule) => `${RULES[rule]} (${timesOf(rule)}): ${MEANING_BY_RULE[RULES[rule]!]}`);
  return `${templates.length > 1 ? "A room for it" : namesOf(model, templates)} was refused for ${causes.join("; ")}.`;
}

function takesAny(model: Model, giver: number, takers: number[]): boolean {
  const byPools = new Map(
    connectorsOf(model, giver).map((each) => [
      `${model.connectors[each]!.pool} ${model.connectors[each]!.fallback}`,
      each,
    ]),
  );
  return [...byPools.values()].some((each) =>
    candidatesAt(model, each).some(({ template }) => takers.includes(template)),
  );
}

/** What keeps rooms from some unused sockets of the finished layout, the commonest first. */
export function obstaclesAt(assembly: Assembly, sockets: Socket[], permitted?: number[]): string {
  const timesByObstacle = new Map<string, number>();
  for (const socket of sockets.slice(-SOCKETS_EXAMINED))
    for (const obstacle of new Set(obstaclesAtOne(assembly, socket, permitted)))
      timesByObstacle.set(obstacle, (timesByObstacle.get(obstacle) ?? 0) + 1);
  return firstFew(
    [...timesByObstacle].sort((a, b) => b[1] - a[1]).map(([obstacle]) => obstacle),
    "; ",
  );
}

function obstaclesAtOne(assembly: Assembly, socket: Socket, permitted: number[] | undefined): string[] {
  const { model, countByTemplate } = assembly;
  if (!isOpen(assembly, socket)) return ["another room is in the way"];
  // A room that may only start is no one's idea of what should have gone here.
  const isWanted = ({ template }: Candidate) =>
    template !== NOTHING && model.templates[template]!.depth.max > 1 && (permitted?.includes(template) ?? true);
  const matching = candidatesAt(model, socket.connector).filter(isWanted);
  const candidates = [0, 1].flatMap((choice) => model.pools[poolAt(model, socket, choice)] ?? []).filter(isWanted);
  if (matching.length > 0 && candidates.length === 0) return ["the pack's depth is reached"];
  const obstacles = candidates.map((candidate) => obstacleTo(assembly, socket, candidate));
  if (candidates.some(({ template }) => countByTemplate[template]! < model.templates[template]!.count.max))
    return obstacles;
  const { name } = model.templates[socket.piece.template]!;
  const copy =
    model.style === "exhaust" || matching.some(({ template }) => template === socket.piece.template)
      ? ""
      : ", which does not join its own copy";
  return [...obstacles, `no other ${permitted ? "permitted " : ""}room matches "${name}"${copy}`];
}

function obstacleTo(assembly: Assembly, socket: Socket, { template, entrance, weight }: Candidate): string {
  const { model } = assembly;
  const { name, count, depth, floor, demanding } = model.templates[template]!;
  const ways = model.entrances[entrance]!.waysBySide[opposite(socket.side)]!;
  if (ways.length === 0) return `"${name}" may not turn to face the connector`;
  let rule = ruleAgainst(assembly, socket, template);
  const mayStand = rule === ALLOWED;
  for (let way = 0; mayStand && way < ways.length && (way === 0 || rule !== ALLOWED); way += 2) {
    const variant = model.variants[ways[way]!]!;
    const { x, y, z } = variant.ports[ways[way + 1]!]!;
    rule = ruleAt(assembly, socket, variant, (socket.x - x) >> 1, (socket.y - y) >> 1, (socket.z - z) >> 1);
  }
  switch (RULES[rule]) {
    case "count":
      return `"${name}" is at its count of ${count.max}`;
    case "depth":
      return `"${name}" needs a depth of ${formatRange(depth)}`;
    case "floor":
      return `"${name}" must be on floor ${formatRange(floor)}`;
    case "rooms":
      return "the limit on rooms is reached";
    case "overlap":
      return "another room is in the way";
    case "bounds":
      return `a room would pass the bounds of the level, at most ${model.extent.slice(0, 2).join("x")}`;
  }
  if (weight === 0) return `"${name}" has a weight of 0`;
  if (demanding) return `"${name}" has stairs or a required connector to be joined as well`;
  if (model.style === "branching") return "a room fits, but no whole path or branch that the recipe allows was found";
  return socket.wanted || model.style === "sprawl"
    ? "a room fits, but assemble.steps ran out"
    : "the pool drew nothing";
}

export function whyTooFewRooms(assembly: Assembly): string {
  const { model, sockets, countByTemplate } = assembly;
  const unused = sockets.filter(({ mate }) => !mate);
  if (unused.length) return `At the unused connectors, ${obstaclesAt(assembly, unused)}.`;
  const leadingOn = [...model.templates.keys()].filter((template) => model.templates[template]!.connectorCount > 1);
  const spent = leadingOn.filter((template) => countByTemplate[template] === model.templates[template]!.count.max);
  return `Dead ends closed every way${spent.length ? `, and the count allows no more of ${namesOf(model, spent)}` : ""}.`;
}

export function whyTooFewFloors(assembly: Assembly): string {
  const { model, countByTemplate } = assembly;
  const stairs = membersOf(model, STAIR_ROOM);
  const spent = stairs.filter((template) => countByTemplate[template] === model.templates[template]!.count.max);
  return spent.length ? `The count allows no more of ${namesOf(model, spent)}.` : whyRefused(assembly, stairs);
}

export function whyTooFewLoops({ model, loopTries, loops }: Assembly): string {
  const { unmatched, shortcuts, closed } = loopTries;
  const shortened = `${model.paths.length ? "the main path, or " : ""}the way to a room with a least depth`;
  const outcomes: [times: number, outcome: string][] = [
    [shortcuts, `would have shortened ${shortened}`],
    [unmatched, "met at connectors whose widths, tags or lists disagree, or at two copies of one room"],
    [closed - loops.length, "closed, but left no way to meet the other rules within the limit on rooms"],
  ];
  const told = outcomes.filter(([times]) => times > 0).sort((a, b) => b[0] - a[0]);
  if (told.length) return `Of the loops that were tried, ${told.map((each) => each.join(" ")).join("; ")}.`;
  const links = membersOf(model, LOOP_ROOM);
  if (links.length === 0) return "No room that a loop may use has two connectors and no stairs.";
  const chain = `No chain of up to ${LONGEST_CHAIN} rooms (${namesOf(model, links)})`;
  return `${chain} fitted between two open connectors, in a cycle of ${SHORTEST_CYCLE} or more; short corridors and bends help.`;
}

export function whyNoPath(assembly: Assembly, kind: number): string {
  const { model, sockets, countByTemplate } = assembly;
  const { length, depth, fromAny, rooms, ends } = model.paths[kind]!;
  const [through, last] = [membersOf(model, rooms), membersOf(model, ends)];
  const starts = kind === MAIN ? [assembly.pieces[0]!.template] : [];
  const between = length.min - 1 - starts.length;
  const passable = through.filter((template) => model.templates[template]!.connectorCount > 1);
  const most = passable.reduce((sum, template) => sum + model.templates[template]!.count.max, 0);
  if (most < between)
    return `It must pass through ${between} rooms, and those that it may use have the connectors and counts for ${most}.`;
  const unmatched = "widths, tags and lists must agree, and a room never joins its own copy";
  if (between > 1 && !passable.some((template) => takesAny(model, template, passable)))
    return `None of its rooms (${namesOf(model, passable)}) can follow another: ${unmatched}.`;
  if (between > 0 && !passable.some((template) => takesAny(model, template, last)))
    return `None of its rooms takes its end (${namesOf(model, last)}): ${unmatched}.`;
  if (last.every((template) => countByTemplate[template] === model.templates[template]!.count.max))
    return `The count allows no more of its end (${namesOf(model, last)}).`;

  const mayLeave = ({ piece, mate }: Socket) =>
    !mate && (kind === MAIN ? piece.index === 0 : (fromAny || piece.path === MAIN) && inRange(piece.depth, depth));
  const roots = sockets.filter(mayLeave);
  if (roots.length === 0)
    return `No room ${fromAny ? "" : "on the main path "}${depth.min > 0 ? `at a depth of ${formatRange(depth)} ` : ""}has a connector left for it.`;
  const permitted = [...new Set([...(length.max > 1 ? through : []), ...last])];
  return `Where it could begin, ${obstaclesAt(assembly, roots, permitted)}. ${whyRefused(assembly, permitted)}`;
}
