// Reports what the graph search refused, what it drew, and what it could not do.
import { formatRange, inRange } from "../../../../core/range.ts";
import { countFrequency, countRefusal, type Finding, type Report } from "../../../../core/report.ts";
import { quoted } from "../../wording.ts";
import { isInPlace } from "../cast.ts";
import { findingOf } from "../check/fault.ts";
import { BOUNDS, CROWDING, type Effort, RULES } from "../search/board.ts";
import type { Impasse } from "../search/search.ts";
import type { Node } from "../search/web.ts";
import type { Stack } from "./stack.ts";

const MOST_LOOP_ROOMS_NAMED = 16;

export function reportOn(stack: Stack, cast: number[][], effort: Effort, report: Report): void {
  const { kit, graph, storeys, layouts, partByRoom, fault } = stack;
  const impasse = layouts.find((layout) => layout.impasse)?.impasse;
  if (impasse) report.findings.push(impasseFinding(stack, impasse, effort));
  if (fault) report.findings.push(findingOf(graph, { rule: "bounds", message: fault }));

  const [asked, placed] = [kit.templates.map(() => 0), kit.templates.map(() => 0)];
  const ask = (templates: number[], times: number) => {
    const total = templates.reduce((sum, each) => sum + kit.templates[each]!.weight, 0);
    for (const each of templates)
      asked[each]! += times * (total ? kit.templates[each]!.weight / total : 1 / templates.length);
  };
  for (const templates of cast) ask(templates, 1);
  ask(kit.corridors, graph.doors.filter(({ stairs }) => !stairs).length);
  for (const parts of stack.partsByWing) for (const { shape } of parts) placed[shape.template]!++;
  for (const [template, { name, count }] of kit.templates.entries()) {
    countFrequency(report, "templates", name, {
      asked: Math.min(count.max, asked[template]!),
      placed: placed[template]!,
    });
    for (let rule = 0; rule < RULES.length; rule++)
      countRefusal(report, name, RULES[rule]!, effort.refusals[template * RULES.length + rule]);
    countRefusal(report, name, "backtrack", effort.takenBackByTemplate[template]);
    if (impasse || inRange(placed[template]!, count)) continue;
    const why =
      placed[template]! < count.min
        ? "too few rooms of the graph may be built from it"
        : "that many rooms of the graph can be nothing else";
    const message = `The level has ${placed[template]} of "${name}", whose count is ${formatRange(count)}: ${why}.`;
    report.findings.push({
      severity: "shortfall",
      rule: "count",
      subject: name,
      message,
      setting: ["templates", name, "count"],
    });
  }
  for (const [room, { name }] of graph.rooms.entries()) {
    const template = kit.templates[partByRoom[room]?.shape.template ?? -1];
    if (!template || isInPlace(template, graph, storeys, room)) continue;
    const place = `depth ${storeys.depthByRoom[room]} on floor ${1 + Math.abs(storeys.wingByRoom[room]!.z)}`;
    const message = `"${name}" lies at ${place}, which none of its templates allows, so it is built from "${template.name}" all the same.`;
    report.findings.push({
      severity: "shortfall",
      rule: "depth",
      subject: name,
      message,
      setting: ["templates", template.name],
    });
  }
}

function impasseFinding(stack: Stack, impasse: Impasse, effort: Effort): Finding {
  const { graph, partByRoom } = stack;
  const { node, timesByRule, shutOut } = impasse;
  const nameOf = ({ room }: Node) => graph.rooms[room]!.name;
  const rule = RULES.findLastIndex((_, each) => timesByRule[each]! > 0);
  // A room that had places, all of which would have shut out another, is not the one to blame.
  const blamed = rule === CROWDING ? shutOut! : node;
  const neighbours = blamed.ties.map(({ to }) => to).filter((each) => partByRoom[each.room] || each === node);
  const loop = shortestLoop(blamed);
  const around = quoted(neighbours.map(nameOf));
  const causes = [
    `no connector or sliding door of its templates joins one of ${around}${stack.kit.corridors.length ? " through a corridor" : ""}: widths, tags or lists differ, or they face the wrong ways`,
    `none of its templates reaches ${around} at once`,
    `other rooms are in the way wherever it would join ${around}`,
    "it would pass the level's size",
    "its templates are at their counts",
    `no corridor fits between it and ${around}`,
    "a required connector would be left unused",
    neighbours.length > 1
      ? `wherever "${nameOf(node)}" stands, none of its templates can join ${around} at once`
      : `wherever "${nameOf(node)}" stands, it has no place beside ${around}`,
  ];
  const named = loop?.map(nameOf);
  if (named && named.length > MOST_LOOP_ROOMS_NAMED) named.splice(MOST_LOOP_ROOMS_NAMED, named.length, "...");
  const what = named ? `The loop ${named.join(" - ")} does not close at` : "There is no place for";
  const placed = partByRoom.filter(Boolean).length;
  const isCramped = effort.refusals.some((times, index) => times > 0 && index % RULES.length === BOUNDS);
  const advice = isCramped
    ? `Raise the level's size, ${effort.extent.width}x${effort.extent.height}, or assemble.steps.`
    : `Give these rooms larger or more templates, sliding doors or ${stack.kit.corridors.length ? "more " : ""}corridors, or raise assemble.steps.`;
  const near = neighbours.map(({ room }) => partByRoom[room]).find(Boolean);
  const message = `${what} "${nameOf(blamed)}": ${causes[rule]}. At most ${placed} of the ${graph.rooms.length} rooms were placed, in ${effort.steps} steps. ${advice}`;
  const rooms = (loop ?? [blamed]).map(({ room }) => room);
  const finding = findingOf(graph, { rule: loop ? "loop" : "fit", message, rooms });
  if (near) finding.at = { floor: near.floor, x: near.x + near.look.middle.x, y: near.y + near.look.middle.y };
  return finding;
}

/** From the room round to itself. */
function shortestLoop(from: Node): Node[] | undefined {
  let shortest: Node[] | undefined;
  for (const { to, door, onLoop } of from.ties) {
    const beforeByNode = new Map([[to, from]]);
    for (const [node] of onLoop ? beforeByNode : [])
      for (const tie of node.ties) if (tie.door !== door && !beforeByNode.has(tie.to)) beforeByNode.set(tie.to, node);
    if (!beforeByNode.has(from)) continue;
    const loop = [from];
    do loop.push(beforeByNode.get(loop.at(-1)!)!);
    while (loop.at(-1) !== from);
    if (!shortest || loop.length < shortest.length) shortest = loop;
  }
  return shortest;
}
