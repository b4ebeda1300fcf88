// The ways to start a level of one's own.
import { SHIPPED } from "undercroft/project";

export interface Starter {
  title: string;
  about: string;
  /** The new recipe's file. */
  text: string;
  /** The tab in which the work begins. */
  tab: string;
}

const STARTER_GRAPH = `layout: assemble
content: fantasy
assemble: { folder: "${SHIPPED}/gauntlet", turn: false, mirror: true }
solid:
  layers: { furniture: column }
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
`;

const like = (preset: string) => ({ text: `extends: ${preset}\n`, tab: "Map" });

export const STARTERS: Starter[] = [
  {
    title: "Dungeon from a graph",
    about: "You say which rooms there are, how they join and what is locked.",
    text: STARTER_GRAPH,
    tab: "Map",
  },
  { title: "Dug dungeon", about: "Halls and tunnels, with keys, levers and switches.", ...like("temple") },
  { title: "Cave", about: "Winding caves with lakes, chasms and lava.", ...like("caverns") },
  { title: "Building", about: "A floor plan of furnished rooms along corridors.", ...like("offices") },
  { title: "Dungeon of drawn rooms", about: "Hand-made rooms, fitted together at random.", ...like("crypt") },
  { title: "World", about: "Land, rivers, roads and villages.", ...like("valley") },
];
