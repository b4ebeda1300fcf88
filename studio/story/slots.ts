// Hangs a diagram's nodes in a tree, and gives each a row and a column.

export interface DiagramNode {
  id: string;
  height: number;
  /** It goes below all that comes before it, as the first room of a floor does. */
  startsRow?: boolean;
}

export interface DiagramEdge {
  from: string;
  to: string;
  /** A way back, such as a shortcut. A node hangs from it only if nothing else leads there. */
  isAside?: boolean;
}

export interface Hanging {
  /** Branches wrap to keep to this many columns, where they can. */
  columns?: number;
  start?: string;
  goal?: string;
}

export interface Slot {
  node: DiagramNode;
  row: number;
  column: number;
  /** The index of the edge that it hangs from. */
  edge?: number;
  parent?: Slot;
  /** The child that goes on in its column comes last. */
  children: Slot[];
  /** The fewest columns in which it fits with all that hangs from it. */
  needs: number;
  size: number;
  /** It has so many branches that they fill its own column too, and the way to the lower ones goes round them. */
  isHub?: boolean;
}

/** Branches are read in the order of `nodes`. */
export function slotsOf(nodes: DiagramNode[], edges: DiagramEdge[], options: Hanging): Map<string, Slot> {
  const { start, goal, columns = Infinity } = options;
  const slots = hang(nodes, edges, start);
  const toGoal = new Set<Slot>();
  for (let slot = slots.get(goal!); slot; slot = slot.parent) toGoal.add(slot);
  const turnByNode = new Map(nodes.map((node, turn) => [node, turn]));
  const leads = (slot: Slot) => Number(toGoal.has(slot));
  for (const slot of [...slots.values()].reverse()) {
    const { children } = slot;
    const main = children.toSorted((a, b) => leads(b) - leads(a) || b.needs - a.needs || b.size - a.size)[0];
    const turnOf = (child: Slot) => (child === main ? nodes.length : turnByNode.get(child.node)!);
    children.sort((a, b) => turnOf(a) - turnOf(b));
    for (const child of children) {
      slot.size += child.size;
      slot.needs = Math.max(slot.needs, child.needs + Number(child !== children.at(-1)));
    }
  }

  /** Side by side from `left`, on as many shelves as it takes. */
  const shelve = (branches: Slot[], left: number, top: number) => {
    const reach = { right: left - 1, bottom: top - 1 };
    let [column, row] = [left, top];
    for (const branch of branches) {
      if (column > left && column + branch.needs > columns) [column, row] = [left, reach.bottom + 1];
      const { right, bottom } = place(branch, column, row);
      column = right + 1;
      reach.right = Math.max(reach.right, right);
      reach.bottom = Math.max(reach.bottom, bottom);
    }
    return reach;
  };
  const place = (head: Slot, column: number, top: number) => {
    const reach = { right: column, bottom: top };
    for (let slot: Slot | undefined = head; slot; slot = slot.children.at(-1)) {
      const row = reach.bottom;
      Object.assign(slot, { column, row });
      const next = slot.children.at(-1);
      const branches = slot.children.slice(0, -1);
      slot.isHub = branches.length > 1 && branches.reduce((sum, { needs }) => sum + needs, column) > columns;
      const { right, bottom } = shelve(branches, slot.isHub ? column : column + 1, row + 1);
      reach.right = Math.max(reach.right, right);
      if (next) reach.bottom = slot.isHub || next.node.startsRow ? bottom + 1 : Math.max(bottom, row + 1);
    }
    return reach;
  };
  const roots = [...slots.values()].filter(({ parent }) => !parent);
  shelve(roots, 0, 0);
  return slots;
}

/** Breadth first from the start, and then from whatever it does not reach. Parents come before their children. */
function hang(nodes: DiagramNode[], edges: DiagramEdge[], start: string | undefined): Map<string, Slot> {
  const nodeById = new Map(nodes.map((node) => [node.id, node]));
  const edgesById = new Map(nodes.map(({ id }) => [id, [] as number[]]));
  for (const [index, { from, to }] of edges.entries())
    if (nodeById.has(from) && nodeById.has(to)) for (const id of [from, to]) edgesById.get(id)!.push(index);
  const slots = new Map<string, Slot>();
  type Offer = { id: string; parent?: Slot; edge?: number };
  const spread = (root: Offer, asides: Offer[]) => {
    const offers = [root];
    for (const { id, parent, edge } of offers) {
      if (slots.has(id) || !nodeById.has(id)) continue;
      const slot: Slot = { node: nodeById.get(id)!, row: 0, column: 0, edge, parent, children: [], needs: 1, size: 1 };
      slots.set(id, slot);
      parent?.children.push(slot);
      for (const index of edgesById.get(id)!) {
        const { from, to, isAside } = edges[index]!;
        (isAside ? asides : offers).push({ id: from === id ? to : from, parent: slot, edge: index });
      }
    }
  };
  for (const id of [start ?? [], ...nodeById.keys()].flat()) {
    const asides: Offer[] = [{ id }];
    for (const offer of asides) spread(offer, asides);
  }
  return slots;
}
