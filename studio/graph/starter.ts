// The graph that a newcomer starts from: four rooms, a lock and its key.
import { SHIPPED } from "undercroft/project";

/** Built from the rooms of the gauntlet preset, in which a door can be cut almost anywhere. */
export const STARTER_GRAPH = `layout: assemble
content: fantasy
graph:
  start: gate
  goal: throne
  rooms:
    gate: { templates: [gatehouse] }
    hall: { templates: [great-hall] }
    armoury: { templates: [armoury], holds: [boss_key] }
    throne: { templates: [throne-room] }
  doors:
    - [gate, hall]
    - [hall, armoury]
    - { between: [hall, throne], key: boss_key }
assemble:
  folder: ${SHIPPED}/gauntlet # the rooms that come with Undercroft; name a folder of your own maps to use those
  turn: false # their art is seen from the south
  mirror: true
solid:
  layers: { furniture: column }
templates: # these are used only where the graph names them
  gatehouse: { weight: 0 }
  great-hall: { weight: 0 }
  throne-room: { weight: 0 }
tables:
  lamp: null # the rooms have their own torches
`;

const PLACING_RULES = ["count", "depth", "floor"];

/** The same graph, built from any of the rooms of another recipe. What the graph decides is taken out of that recipe. */
export function graphOver(recipe: string, templates: object = {}): string {
  const freed = Object.entries(templates).flatMap(([name, rules]) => {
    const nulls = PLACING_RULES.filter((key) => key in rules).map((key) => `${key}: null`);
    return nulls.length ? [`  ${JSON.stringify(name)}: { ${nulls.join(", ")} }\n`] : [];
  });
  return `extends: ${JSON.stringify(recipe)}
graph:
  start: entrance
  goal: end
  rooms:
    entrance: {}
    hall: {}
    store: { holds: [boss_key] }
    end: {}
  doors:
    - [entrance, hall]
    - [hall, store]
    - { between: [hall, end], key: boss_key }
# The graph decides these.
assemble: { style: null, rooms: null, loops: null, floors: null, stairs: null, chance: null, path: null, branches: null }
goal: null
locks: null
floors: null
${freed.length ? `templates:\n${freed.join("")}` : ""}`;
}
