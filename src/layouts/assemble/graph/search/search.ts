// Lays out the rooms of one floor. It places them one by one; where one does not fit, it takes back the rooms around
// that place, more of them the longer it has made no progress, and builds again with that room going earlier.
import { Board, type Effort, type Pose, poseOf } from "./board.ts";
import { Order } from "./order.ts";
import { Placer } from "./placer.ts";
import { type Body, type Node, weighTies } from "./web.ts";

/** The room that did not fit when the search had come furthest. */
export interface Impasse {
  node: Node;
  timesByRule: number[];
  shutOut?: Node;
}

export interface Layout {
  /** In the order in which they were placed. With an impasse, not all of the rooms are here. */
  poses: Pose[];
  impasse?: Impasse;
  /** For a trace: the first rooms that were taken back, each with the number of bodies that were left standing. */
  takenBack: (Pose & { after: number })[];
}

/** At each failure all rooms cool. The room that failed gains a unit of heat, and those involved gain less. */
const COOLING = 0.97;
const MOST_HEAT = 10;
const SHUT_OUT_HEAT = 0.7;
const RUIN_HEAT = 0.07;
/** After this many failures without a new record of rooms, it starts afresh. */
const PATIENCE = 36;
const PATIENCE_PER_RESTART = 3;
const PATIENCE_PER_ROOM = 1;
/** How many more rooms may be taken back for each of those failures, and the share that are taken for being in the way. */
const RUIN_PER_STALL = 0.3;
const IN_THE_WAY = 0.33;
const MOST_LOGGED = 400;

export function searchFloor(nodes: Node[], effort: Effort, isTraced: boolean): Layout {
  weighTies(nodes);
  const board = new Board(effort);
  const order = new Order(nodes, effort.random, board.usualPassage);
  const placer = new Placer(board, nodes);
  const takenBack: Layout["takenBack"] = [];
  let furthest: Layout & { rooms: number } = { poses: [], rooms: -1, takenBack };
  let [record, stalls, restarts] = [0, 0, 0];
  while (board.rooms < nodes.length) {
    const node = board.rooms ? order.next() : order.first();
    if (placer.place(node, order.goalsOf(node))) continue;
    const { timesByRule, shutOut } = placer;
    if (board.rooms > furthest.rooms) {
      const impasse = { node, timesByRule: timesByRule.slice(), shutOut };
      furthest = { poses: board.bodies.map(poseOf), rooms: board.rooms, impasse, takenBack };
    }
    if (effort.steps >= effort.budget) return furthest;
    if (board.rooms > record) [record, stalls] = [board.rooms, 0];
    for (const each of nodes) each.heat = Math.min(MOST_HEAT, each.heat * COOLING);
    node.heat++;
    if (shutOut) shutOut.heat += SHUT_OUT_HEAT;
    stalls++;
    const patience = PATIENCE + PATIENCE_PER_RESTART * restarts + PATIENCE_PER_ROOM * record;
    const count = stalls > patience ? nodes.length : 1 + effort.random.below(2 + Math.floor(stalls * RUIN_PER_STALL));
    const ruined = ruinAround(shutOut ? [node, shutOut] : [node], count, placer, board);
    const taken = takeBack(board, ruined);
    if (count < nodes.length) for (const each of ruined) each.heat += RUIN_HEAT;
    if (isTraced && takenBack.length < MOST_LOGGED)
      for (const body of taken) takenBack.push({ ...poseOf(body), after: board.bodies.length });
    if (board.rooms > 0) continue;
    [record, stalls] = [0, 0];
    restarts++;
  }
  return { poses: board.bodies.map(poseOf), takenBack };
}

/** Standing rooms, drawn from the neighbours of those that did not fit, the rooms in their way, and so on outwards. */
function ruinAround(stuck: Node[], count: number, { near }: Placer, { effort, bodies, rooms }: Board): Set<Node> {
  if (count >= rooms) return new Set(bodies.flatMap(({ node }) => node ?? []));
  const ruined = new Set<Node>();
  const edge: Node[] = [];
  const reachFrom = ({ ties }: Node) => {
    for (const { to } of ties) if (to.body.standing && !ruined.has(to)) edge.push(to);
  };
  stuck.forEach(reachFrom);
  while (ruined.size < count && edge.length > 0) {
    const inTheWay = near.length > 0 && effort.random.chance(IN_THE_WAY) ? effort.random.pick(near).node : null;
    const node = inTheWay ?? edge.splice(effort.random.below(edge.length), 1)[0]!;
    if (ruined.has(node)) continue;
    ruined.add(node);
    reachFrom(node);
  }
  return ruined;
}

/** Of the parts that are left, only the largest stays, since nothing holds the others in their places. */
function takeBack(board: Board, ruined: Set<Node>): Body[] {
  const { effort, bodies } = board;
  const seen = new Set(ruined);
  let largest: Node[] = [];
  for (const { node } of bodies) {
    if (!node || seen.has(node)) continue;
    const part = [node];
    seen.add(node);
    for (const { ties } of part) {
      for (const { to } of ties) {
        if (!to.body.standing || seen.has(to)) continue;
        seen.add(to);
        part.push(to);
      }
    }
    if (part.length > largest.length) largest = part;
  }
  effort.steps += bodies.length;
  const staying = new Set(largest);
  const taken = bodies.filter(({ node }) => node && !staying.has(node));
  for (const { shape } of taken) effort.takenBackByTemplate[shape.template]!++;
  board.keep((node) => staying.has(node));
  return taken;
}
