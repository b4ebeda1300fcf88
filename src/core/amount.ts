/** A count that is fixed or, when `perCells` is above 0, grows with the map. */
export interface Amount {
  count: number;
  perCells: number;
}

export function countOn(cells: number, { count, perCells }: Amount): number {
  return perCells ? Math.ceil((count * cells) / perCells) : count;
}
