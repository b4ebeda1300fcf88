// The ways to start a level of one's own.
import { STARTER_GRAPH } from "../graph/starter.ts";

export interface Starter {
  title: string;
  about: string;
  /** The new recipe's file. */
  text: string;
  /** The tab in which the work begins. */
  tab: string;
}

const like = (preset: string) => ({ text: `extends: ${preset}\n`, tab: "Map" });

export const STARTERS: Starter[] = [
  {
    title: "Dungeon from a graph",
    about: "You say which rooms there are, how they join and what is locked.",
    text: STARTER_GRAPH,
    tab: "Graph",
  },
  { title: "Dug dungeon", about: "Halls and tunnels, with keys, levers and switches.", ...like("temple") },
  { title: "Cave", about: "Winding caves with lakes, chasms and lava.", ...like("caverns") },
  { title: "Building", about: "A floor plan of furnished rooms along corridors.", ...like("offices") },
  { title: "Dungeon of drawn rooms", about: "Hand-made rooms, fitted together at random.", ...like("crypt") },
  { title: "World", about: "Land, rivers, roads and villages.", ...like("valley") },
];
