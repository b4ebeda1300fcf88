import { Map as Maps, RNG } from "rot-js";

/** A map by rot-js as rows of text, with the boxes of its rooms where it knows them. */
export function rotMap(style: "digger" | "uniform" | "cellular" | "joined", seed: number, width = 80, height = 50) {
  RNG.setSeed(seed);
  const grid = Array.from({ length: height }, () => Array(width).fill("#"));
  const paint = (open: number) => (x: number, y: number, value: number) => {
    grid[y]![x] = value === open ? "." : "#";
  };
  let boxes: { x: number; y: number; width: number; height: number }[] = [];
  if (style === "digger" || style === "uniform") {
    const map = style === "digger" ? new Maps.Digger(width, height, {}) : new Maps.Uniform(width, height, {});
    map.create(paint(0));
    boxes = map.getRooms().map((room) => ({
      x: room.getLeft(),
      y: room.getTop(),
      width: room.getRight() - room.getLeft() + 1,
      height: room.getBottom() - room.getTop() + 1,
    }));
  } else {
    const map = new Maps.Cellular(width, height);
    map.randomize(0.5);
    // A plain cave has its live cells as walls, and so lies open at the edges.
    for (let round = 0; round < 4; round++) map.create(paint(style === "cellular" ? 0 : 1));
    if (style === "joined") map.connect(paint(1), 1);
  }
  return { text: grid.map((row) => row.join("")).join("\n"), boxes };
}
