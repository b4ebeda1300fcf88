// The rooms that plain doors join into one whole, with what the search wants to know of their connections.
import type { Shape } from "../kit.ts";

/** A room or a corridor. It stands on the board while `standing`, with its least corner at x, y. */
export interface Body {
  shape: Shape;
  x: number;
  y: number;
  standing: boolean;
  /** The room that it is; a corridor has none. */
  node: Node | null;
}

export interface Node {
  /** In the graph's rooms. */
  room: number;
  body: Body;
  /** Those that it may take, smallest first, and the odds of each. */
  shapes: Shape[];
  weights: number[];
  /** The longest side of any of its shapes, and the mean of a usual one's. */
  longest: number;
  usual: number;
  ties: Tie[];
  /** How many of its neighbours stand. */
  anchors: number;
  /** It rises whenever the room does not fit. A hot room goes earlier, and is left more space. */
  heat: number;
  /** How much free ground its unmade doors want around it. */
  need: number;
  /** A place where it was last seen to fit, while it does not stand. */
  witness: Body;
  /** For walks: the number of the last walk that came here, and in how many doors and cells. */
  visit: number;
  hops: number;
  span: number;
}

/** One door, seen from one of its rooms. */
export interface Tie {
  /** In the graph's doors. */
  door: number;
  to: Node;
  /** Both of a door's ties share it. It stands only in a kit with corridors. */
  corridor: Body;
  onLoop: boolean;
  /** For a door that is on no loop: the rooms beyond it, and the doors on loops among them. */
  beyond: number;
  loopsBeyond: number;
}

export const bodyOf = (shape: Shape, node: Node | null): Body => ({ shape, x: 0, y: 0, standing: false, node });

export function areNear(a: Body, b: Body, margin: number): boolean {
  return (
    a.x < b.x + b.shape.width + margin &&
    b.x < a.x + a.shape.width + margin &&
    a.y < b.y + b.shape.height + margin &&
    b.y < a.y + a.shape.height + margin
  );
}

export function nodeOf(room: number, shapes: Shape[], weights: number[]): Node {
  let [longest, sides, total] = [0, 0, 0];
  for (let index = 0; index < shapes.length; index++) {
    const { width, height } = shapes[index]!;
    longest = Math.max(longest, width, height);
    sides += (width + height) * weights[index]!;
    total += 2 * weights[index]!;
  }
  const [body, witness] = [bodyOf(shapes[0]!, null), bodyOf(shapes[0]!, null)];
  const usual = sides / total;
  body.node = {
    room,
    body,
    shapes,
    weights,
    longest,
    usual,
    ties: [],
    anchors: 0,
    heat: 0,
    need: 0,
    witness,
    visit: 0,
    hops: 0,
    span: 0,
  };
  return body.node;
}

export function tie(door: number, a: Node, b: Node): void {
  const corridor = bodyOf(a.body.shape, null);
  a.ties.push({ door, to: b, corridor, onLoop: false, beyond: 0, loopsBeyond: 0 });
  b.ties.push({ door, to: a, corridor, onLoop: false, beyond: 0, loopsBeyond: 0 });
}

const backOf = ({ to, door }: Tie): Tie => to.ties.find((each) => each.door === door)!;

/** Marks the doors that lie on loops, and weighs what lies beyond each of the others. */
export function weighTies(nodes: Node[]): void {
  const order = [nodes[0]!];
  const upByNode = new Map<Node, Tie | null>([[nodes[0]!, null]]);
  for (const node of order) {
    for (const down of node.ties) {
      if (upByNode.has(down.to)) continue;
      upByNode.set(down.to, backOf(down));
      down.to.hops = node.hops + 1;
      order.push(down.to);
    }
  }
  let loops = 0;
  for (const node of order) {
    for (const across of node.ties) {
      const { door, to } = across;
      if (across.onLoop || upByNode.get(node)?.door === door || upByNode.get(to)?.door === door) continue;
      across.onLoop = backOf(across).onLoop = true;
      loops++;
      node.span++;
      for (let [a, b] = [node, to]; a !== b; ) {
        if (a.hops < b.hops) [a, b] = [b, a];
        const up = upByNode.get(a)!;
        up.onLoop = backOf(up).onLoop = true;
        a = up.to;
      }
    }
  }
  for (const node of order) node.hops = 1;
  for (const node of order.slice(1).reverse()) {
    const up = upByNode.get(node)!;
    const down = backOf(up);
    up.to.hops += node.hops;
    up.to.span += node.span;
    if (up.onLoop) continue;
    [down.beyond, down.loopsBeyond] = [node.hops, node.span];
    [up.beyond, up.loopsBeyond] = [nodes.length - node.hops, loops - node.span];
  }
}
