// A level as a graph in Graphviz's language.
import { bytesOf } from "../../core/files.ts";
import { append } from "../../core/lists.ts";
import { SEAL } from "../../core/seal.ts";
import { GATE_FIELDS } from "../../level/gates.ts";
import type { Door, Level } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { otherEnd, type Space, spacesOf, type Way } from "./spaces.ts";

type Attributes = Record<string, string | number | boolean | null | undefined>;

const COLORS = { start: "#c9ecc4", goal: "#f7c9c4", holder: "#fcefb4", lock: "#b8362e", other: "#2f66b3" };
/** Where a corridor serves more rooms, they are listed down the page, since labels are wider than they are high. */
const MOST_ABREAST = 10;
/** Graphviz refuses a quoted string of more than 16 kB, but joins strings with `+`. */
const PARTS = /.{1,2000}/gsu;

export const writeDot: LevelWriter = ({ level, path }) => [{ path, bytes: bytesOf(levelDot(level)) }];

function levelDot(level: Level): string {
  const spaces = nearestFirst(spacesOf(level));
  const linesByFloor = new Map<number, string[]>();
  for (const space of spaces) append(linesByFloor, space.floor, `${quoted(space.id)}${listed(looksOfSpace(space))};`);
  const nodes = [...linesByFloor].flatMap(([floor, lines]) =>
    level.floors.length > 1
      ? [`subgraph cluster_${floor + 1} {`, `  label="Floor ${floor + 1}";`, ...lines.map((line) => `  ${line}`), "}"]
      : lines,
  );
  // Graphviz ranks the first end of an edge before the second, so each is written leading away from the start.
  const written = new Set<Way>();
  const edges = spaces.flatMap((space) =>
    [...space.ways].flatMap((way) => {
      if (written.has(way)) return [];
      written.add(way);
      const arrow = way.door?.oneWay || way.door?.opensFrom || way.link?.oneWay;
      const [from, to] = arrow ? way.ends : [space, otherEnd(way, space)];
      const looks = { ...looksOfWay(way), ...(from !== space && { constraint: false }) };
      return `${quoted(from.id)} -- ${quoted(to.id)}${listed(looks)};`;
    }),
  );
  const isBroad = spaces.some(({ ways }) => ways.size > MOST_ABREAST);
  const head = [
    `graph [fontname="Helvetica", color="gray70", nodesep=0.3, ranksep=0.35, rankdir=${isBroad ? "LR" : "TB"}];`,
    'node [fontname="Helvetica", fontsize=11, shape=box, style="rounded,filled", fillcolor="gray95"];',
    'edge [fontname="Helvetica", fontsize=10];',
  ];
  return `// ${SEAL}\ngraph level {\n${[...head, ...nodes, ...edges].map((line) => `  ${line}\n`).join("")}}\n`;
}

function nearestFirst(spaces: Space[]): Space[] {
  const met = new Set(spaces.filter(({ isStart }) => isStart));
  for (const space of met) for (const way of space.ways) met.add(otherEnd(way, space));
  return [...new Set([...met, ...spaces])];
}

function looksOfSpace({ id, type, names, holds, switches, isStart, isGoal, door }: Space): Attributes {
  const countByItem = new Map<string, number>();
  for (const item of holds) countByItem.set(item, (countByItem.get(item) ?? 0) + 1);
  const lines = [
    ...(type === "room" && !names.length ? [id] : names),
    ...(door ? wordsFor(door) : []),
    ...(isStart ? ["(start)"] : []),
    ...(isGoal ? ["(goal)"] : []),
    ...[...countByItem].map(([item, count]) => `holds ${counted(item, count)}`),
    ...switches.map((name) => `switch ${name}`),
  ];
  if (!lines.length) return { shape: "point", width: 0.1, fillcolor: "black" };
  const holder = holds.length + switches.length > 0 ? COLORS.holder : undefined;
  return {
    label: lines.join("\n"),
    shape: { room: undefined, passage: "ellipse", gate: "octagon" }[type],
    fillcolor: isStart ? COLORS.start : isGoal ? COLORS.goal : holder,
    peripheries: isGoal && 2,
  };
}

function looksOfWay({ door, link }: Way): Attributes {
  if (link) return { label: link.oneWay ? " pit" : " stairs", style: "bold", dir: link.oneWay ? "forward" : undefined };
  if (!door) return {};
  const color = door.key === null ? COLORS.other : COLORS.lock;
  return {
    label: ` ${wordsFor(door).join("\n ")}`,
    color,
    fontcolor: color,
    penwidth: 2,
    style: door.secret ? "dotted" : door.opensFrom && "dashed",
    dir: (door.oneWay ?? door.opensFrom) && "forward",
    arrowhead: door.oneWay ? undefined : door.opensFrom && "empty",
    // Graphviz ignores these, and a program need not read the label.
    door: door.id,
    key: door.key,
    ...Object.fromEntries(GATE_FIELDS.map((field) => [field, door[field]])),
  };
}

const counted = (item: string, count = 1) => (count > 1 ? `${count} × ${item}` : item);

function wordsFor({ key, count, spends, opensFrom, oneWay, switch: name, openWhen = "on", secret }: Door): string[] {
  const words = [
    key !== null && `${spends ? "spends" : "needs"} ${counted(key, count)}`,
    name !== undefined && `while ${name} is ${openWhen}`,
    opensFrom && "shortcut",
    oneWay && "one way",
    secret && "secret",
  ];
  return words.filter((each) => typeof each === "string");
}

function listed(attributes: Attributes): string {
  const pairs = Object.entries(attributes).flatMap(([name, value]) => {
    if (value === undefined || value === null) return [];
    // Graphviz reads an entity in a label as the character that it stands for.
    return `${name}=${quoted(name === "label" ? String(value).replaceAll("&", "&amp;") : String(value))}`;
  });
  return pairs.length ? ` [${pairs.join(", ")}]` : "";
}

function quoted(text: string): string {
  const escaped = (part: string) =>
    part
      .replace(/["\\]/g, "\\$&")
      .replaceAll("\n", "\\n")
      .replace(/\p{Cc}/gu, " ");
  return (text.match(PARTS) ?? [""]).map((part) => `"${escaped(part)}"`).join(" + ");
}
