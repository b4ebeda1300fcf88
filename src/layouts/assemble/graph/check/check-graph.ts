// Proves a graph before there is any geometry, in every form that a seed can give it.
import type { Finding } from "../../../../core/report.ts";
import { formOf, isSpecial, type VariedGraph, type VariedRoom } from "../forms.ts";
import type { Kit } from "../kit.ts";
import type { RoomGraph } from "../room-graph.ts";
import { doorName, findingOf, type GraphFault } from "./fault.ts";
import { crossingFaults, doorCountFaults } from "./geometry.ts";
import { playFaults } from "./play.ts";
import { writtenFaults } from "./written.ts";

/** Each optional room doubles the forms of its graph. */
export const MOST_FORMS = 1024;

const isOptional = ({ chance }: VariedRoom) => chance !== undefined && chance > 0;

/** The length of a chain changes neither play nor what crosses, so it makes no form to prove. */
export const countForms = ({ rooms }: VariedGraph): number =>
  rooms.reduce((forms, room) => (isOptional(room) ? 2 * forms : forms), 1);

export function checkGraph(graph: VariedGraph, kit: Kit): Finding[] {
  const findings = writtenFaults(graph).map((fault) => findingOf(graph, fault));
  if (findings.some(({ rule }) => rule === "optional")) return findings;
  // Every other form can be drawn within the fullest.
  const fullest = formOf(graph, ({ chance }) => Number(chance !== 0));
  const crossings = crossingFaults(fullest);
  if (crossings.length) return [...findings, ...crossings.map((fault) => findingOf(fullest, fault))];

  // The rooms behind a faulty gate would only be its echo.
  const told = new Set<string>(findings.some(({ rule }) => rule === "gate") ? ["reachable"] : []);
  for (const absent of absencesOf(graph.rooms.filter(isOptional))) {
    const formWith = (length: (room: VariedRoom) => number | undefined) =>
      formOf(graph, (room) => (room.chance === 0 || absent.includes(room) ? 0 : (length(room) ?? 1)));
    const tell = (form: RoomGraph, faults: GraphFault[]) => {
      for (const fault of faults) {
        const finding = findingOf(form, fault);
        // The first form in which a rule fails lacks the fewest rooms, and later ones mostly repeat it.
        const about = fault.rule === "doors" ? `doors ${finding.subject}` : fault.rule;
        if (told.has(about)) continue;
        told.add(about);
        if (absent.length)
          finding.message = `without ${absent.map(({ name }) => name).join(" and ")}, ${fault.message}`;
        findings.push(finding);
      }
    };
    const plain = formWith(() => 1);
    tell(plain, mergedGates(plain, graph));
    if (!(told.has("not-proved") || (told.has("stuck") && !graph.losable))) tell(plain, playFaults(plain));
    const ends = graph.rooms.some(({ chain }) => chain) ? (["min", "max"] as const) : [];
    for (const form of ends.length ? ends.map((end) => formWith(({ chain }) => chain?.[end])) : [plain])
      tell(form, doorCountFaults(form, kit));
  }
  return findings;
}

/** Every choice among the rooms, the smallest first. */
function absencesOf(rooms: VariedRoom[]): VariedRoom[][] {
  const choices: VariedRoom[][] = [[]];
  for (const room of rooms) choices.push(...choices.map((choice) => [...choice, room]));
  return choices.sort((a, b) => a.length - b.length);
}

/** Two doors become one where the room between them is left out, and only one of them can keep its gate. */
function mergedGates(form: RoomGraph, graph: VariedGraph): GraphFault[] {
  return form.doors
    .filter(({ written }) => written.filter((index) => isSpecial(graph.doors[index]!)).length > 1)
    .map((door) => ({
      rule: "optional",
      doors: [door],
      message: `${doorName(form, door)} would stand for two doors that are gates or stairs: make one of them plain`,
    }));
}
