/** Covers a grid with few rectangles, each of one value. Zeros are left out, and the grid is all zeros afterwards. */
export function mergeRectangles(
  values: Int32Array,
  width: number,
  found: (value: number, x: number, y: number, toX: number, toY: number) => void,
): void {
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (value === 0) continue;
    const x = at % width;
    let across = 1;
    while (x + across < width && values[at + across] === value) across++;
    let row = at;
    for (let whole = true; whole; ) {
      for (let i = 0; i < across; i++) values[row + i] = 0;
      row += width;
      whole = row < values.length;
      for (let i = 0; whole && i < across; i++) whole = values[row + i] === value;
    }
    found(value, x, (at - x) / width, x + across, (row - x) / width);
  }
}
