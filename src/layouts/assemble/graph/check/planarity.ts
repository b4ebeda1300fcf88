// The left-right test of de Fraysseix and Rosenstiehl: exact, and linear but for one sort.

/** Two different vertices, numbered from 0. */
export type Edge = readonly [number, number];

const NONE = -1;

/** Back edges that lie on one side of the tree, from the one that returns highest to the one that returns lowest. */
interface Interval {
  low: number;
  high: number;
}

/** Two intervals that must lie on opposite sides. */
type Conflict = [left: Interval, right: Interval];

/** A depth-first forest. Edges keep their numbers, and point away from the root or else back towards it. */
interface Forest {
  roots: number[];
  heightByVertex: number[];
  edgesByVertex: number[][];
  targetByEdge: number[];
  isTreeByEdge: boolean[];
  /** The least height that an edge, or anything beyond it, returns to. */
  lowByEdge: number[];
}

/** Whether the edges can be drawn on a plane with none crossing. No two may join the same pair. */
export function isPlanar(vertices: number, edges: readonly Edge[]): boolean {
  // The smallest graph that is not has nine.
  if (edges.length < 9) return true;
  if (edges.length > 3 * vertices - 6) return false;
  const forest = forestOf(vertices, edges);
  const sides = new Sides(forest);
  return forest.roots.every((root) => sides.fitAllFrom(root));
}

/** The numbers of some edges that cannot be drawn, but can be without any one of them. None if all can be drawn. */
export function findCrossing(vertices: number, edges: readonly Edge[]): number[] {
  const crosses = (some: number[]) =>
    !isPlanar(
      vertices,
      some.map((edge) => edges[edge]!),
    );
  let kept = [...edges.keys()];
  if (!crosses(kept)) return [];
  // Dropping many at a time first keeps the number of tests near the size of the answer.
  for (let run = 1 << (31 - Math.clz32(kept.length)); run > 0; run >>= 1) {
    for (let at = 0; at < kept.length; ) {
      const fewer = kept.toSpliced(at, run);
      if (crosses(fewer)) kept = fewer;
      else at += run;
    }
  }
  return kept;
}

function forestOf(vertices: number, edges: readonly Edge[]): Forest {
  const heightByVertex = new Array<number>(vertices).fill(NONE);
  const untriedByVertex = heightByVertex.map((): number[] => []);
  const edgesByVertex = heightByVertex.map((): number[] => []);
  for (const [edge, ends] of edges.entries()) for (const end of ends) untriedByVertex[end]!.push(edge);
  const targetByEdge = edges.map(() => NONE);
  const isTreeByEdge = edges.map(() => false);
  const [lowByEdge, nextLowByEdge, nestingByEdge] = [edges.map(() => 0), edges.map(() => 0), edges.map(() => 0)];
  const sourceOf = (edge: number) => edges[edge]![0] + edges[edge]![1] - targetByEdge[edge]!;

  const finish = (edge: number, parent: number | undefined) => {
    const [low, nextLow] = [lowByEdge[edge]!, nextLowByEdge[edge]!];
    nestingByEdge[edge] = 2 * low + Number(nextLow < heightByVertex[sourceOf(edge)]!);
    if (parent === undefined) return;
    const [known, nextKnown] = [lowByEdge[parent]!, nextLowByEdge[parent]!];
    nextLowByEdge[parent] = low < known ? Math.min(known, nextLow) : Math.min(nextKnown, low > known ? low : nextLow);
    lowByEdge[parent] = Math.min(low, known);
  };
  const roots: number[] = [];
  for (let root = 0; root < vertices; root++) {
    if (heightByVertex[root] !== NONE) continue;
    roots.push(root);
    heightByVertex[root] = 0;
    for (const path: number[] = []; path.length || untriedByVertex[root]!.length; ) {
      const vertex = path.length ? targetByEdge[path.at(-1)!]! : root;
      const edge = untriedByVertex[vertex]!.pop();
      if (edge === undefined) finish(path.pop()!, path.at(-1));
      if (edge === undefined || targetByEdge[edge] !== NONE) continue;
      const target = edges[edge]![0] + edges[edge]![1] - vertex;
      targetByEdge[edge] = target;
      edgesByVertex[vertex]!.push(edge);
      nextLowByEdge[edge] = heightByVertex[vertex]!;
      isTreeByEdge[edge] = heightByVertex[target] === NONE;
      lowByEdge[edge] = heightByVertex[isTreeByEdge[edge] ? vertex : target]!;
      if (isTreeByEdge[edge]) heightByVertex[target] = path.push(edge);
      else finish(edge, path.at(-1));
    }
  }
  for (const own of edgesByVertex) own.sort((a, b) => nestingByEdge[a]! - nestingByEdge[b]!);
  return { roots, heightByVertex, edgesByVertex, targetByEdge, isTreeByEdge, lowByEdge };
}

const emptyInterval = (): Interval => ({ low: NONE, high: NONE });
const isEmpty = ({ high }: Interval) => high === NONE;

/** Shares the back edges between the left and the right of the tree. */
class Sides {
  private readonly forest: Forest;
  private readonly conflicts: Conflict[] = [];
  /** The next back edge down its interval. */
  private readonly belowByEdge: number[];

  constructor(forest: Forest) {
    this.forest = forest;
    this.belowByEdge = forest.targetByEdge.map(() => NONE);
  }

  fitAllFrom(root: number): boolean {
    const { edgesByVertex, targetByEdge, isTreeByEdge, lowByEdge } = this.forest;
    const path = [{ vertex: root, parent: NONE, next: 0, bottom: 0 }];
    for (;;) {
      const step = path.at(-1)!;
      let edge = edgesByVertex[step.vertex]![step.next++];
      step.bottom = this.conflicts.length;
      if (edge === undefined) {
        edge = path.pop()!.parent;
        if (!path.length) return true;
        this.dropThoseEndingAt(path.at(-1)!.vertex);
      } else if (isTreeByEdge[edge]) {
        path.push({ vertex: targetByEdge[edge]!, parent: edge, next: 0, bottom: 0 });
        continue;
      } else this.conflicts.push([emptyInterval(), { low: edge, high: edge }]);
      const { parent, next, bottom } = path.at(-1)!;
      const returns = lowByEdge[edge]! < path.length - 1;
      if (returns && next > 1 && !this.fit(edge, parent, bottom)) return false;
    }
  }

  /** Puts all that returns from beyond an edge on one side, and what it would cross on the other. */
  private fit(edge: number, parent: number, bottom: number): boolean {
    const { conflicts } = this;
    const { lowByEdge } = this.forest;
    const [left, right] = [emptyInterval(), emptyInterval()];
    while (conflicts.length > bottom) {
      const [one, other] = conflicts.pop()!;
      if (!isEmpty(one) && !isEmpty(other)) return false;
      const own = isEmpty(one) ? other : one;
      if (lowByEdge[own.low]! > lowByEdge[parent]!) this.extend(right, own);
    }
    const isInTheWay = (interval: Interval) => !isEmpty(interval) && lowByEdge[interval.high]! > lowByEdge[edge]!;
    while (conflicts.at(-1)?.some(isInTheWay)) {
      const pair = conflicts.pop()!;
      const [crossed, clear] = isInTheWay(pair[1]) ? [pair[1], pair[0]] : pair;
      if (isInTheWay(clear)) return false;
      this.extend(right, clear);
      this.extend(left, crossed);
    }
    if (!isEmpty(left) || !isEmpty(right)) conflicts.push([left, right]);
    return true;
  }

  private extend(interval: Interval, lower: Interval): void {
    if (isEmpty(lower)) return;
    if (isEmpty(interval)) interval.high = lower.high;
    else this.belowByEdge[interval.low] = lower.high;
    interval.low = lower.low;
  }

  private dropThoseEndingAt(vertex: number): void {
    const { conflicts, belowByEdge } = this;
    const { targetByEdge } = this.forest;
    for (let top = conflicts.at(-1); top; top = conflicts.at(-1)) {
      for (const side of top)
        while (!isEmpty(side) && targetByEdge[side.high] === vertex) side.high = belowByEdge[side.high]!;
      if (!top.every(isEmpty)) return;
      conflicts.pop();
    }
  }
}
