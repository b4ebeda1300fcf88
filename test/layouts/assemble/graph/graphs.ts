// Rooms and planar graphs to lay out, for the tests and the benchmark.
import { streamFor } from "../../../../src/core/random.ts";

/** A walled room over the cells that pass a test. */
function outline(width, height, has = (_x, _y) => true) {
  const inside = (x, y) => x >= 0 && y >= 0 && x < width && y < height && has(x, y);
  const isFloor = (x, y) => [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => inside(x + dx, y + dy)));
  const cellAt = (x, y) => (isFloor(x, y) ? "." : inside(x, y) ? "#" : " ");
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y)).join("")).join(
    "\n",
  );
}

const slide = { width: 2, corner: 1 };
export const PLAIN = {
  closet: { slide, map: outline(7, 7) },
  chamber: { slide, map: outline(11, 11) },
  hall: { slide, map: outline(11, 17) },
};
export const SHAPED = {
  ...PLAIN,
  elbow: { slide, map: outline(13, 13, (x, y) => x < 6 || y < 6) },
  boot: { slide, map: outline(11, 19, (x, y) => x < 6 || y < 6) },
  tee: { slide, map: outline(19, 11, (x, y) => y < 6 || (x > 5 && x < 13)) },
};
const straight = (length) => ({ map: ["#+#", ...Array(length - 2).fill("#.#"), "#+#"].join("\n") });
export const CORRIDORS = {
  step: straight(2),
  short: straight(4),
  long: straight(7),
  bend: { map: "#+##\n#..+\n####" },
};
export const NARROW = Object.fromEntries(
  Object.entries(SHAPED).map(([name, { map }]) => [name, { map, slide: { corner: 2 } }]),
);
/** Rooms with a connector in the middle of each wall, and no sliding doors. */
export const FIXED = Object.fromEntries(
  [
    [7, 7],
    [7, 11],
    [11, 11],
    [9, 13],
  ].map(([width, height]) => {
    const rows = outline(width, height)
      .split("\n")
      .map((row) => [...row]);
    for (const y of [0, height - 1]) rows[y][width >> 1] = "+";
    for (const x of [0, width - 1]) rows[height >> 1][x] = "+";
    return [`room-${width}-${height}`, { map: rows.map((row) => row.join("")).join("\n") }];
  }),
);

export type Edges = [number, number][];

export function settingsOf(edges: Edges, templates: object = PLAIN, corridors?: object) {
  const count = Math.max(...edges.flat()) + 1;
  return {
    layout: "assemble",
    assemble: corridors ? { corridors: Object.keys(corridors) } : {},
    templates: { ...templates, ...corridors },
    graph: {
      start: "r0",
      goal: `r${count - 1}`,
      rooms: Object.fromEntries(Array.from({ length: count }, (_, room) => [`r${room}`, {}])),
      doors: edges.map((pair) => pair.map((room) => `r${room}`)),
    },
  };
}

export const ring = (count): Edges => Array.from({ length: count }, (_, room) => [room, (room + 1) % count]);

export const wheel = (spokes): Edges => [
  ...ring(spokes),
  ...ring(spokes).map(([room]): [number, number] => [room, spokes]),
];

export function grid(columns, rows): Edges {
  const edges: Edges = [];
  for (let room = 0; room < columns * rows; room++) {
    if (room % columns) edges.push([room - 1, room]);
    if (room >= columns) edges.push([room - columns, room]);
  }
  return edges;
}

/**
 * Rooms grown on a lattice as a tree, with more doors between neighbours for the loops. `diagonals` is the share of the
 * lattice's squares that may be crossed, which makes triangles and rooms with more than four doors.
 */
export function lattice(seed, count, loops, diagonals = 0): Edges {
  const random = streamFor(String(seed), "lattice");
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, -1],
  ];
  const isOpen = ([x, y], [dx, dy]) =>
    dx !== dy || streamFor(String(seed), Math.min(x, x + dx), Math.min(y, y + dy)).chance(diagonals);
  const places = [[0, 0]];
  const roomAt = (x, y) => places.findIndex((place) => place[0] === x && place[1] === y);
  const edges: Edges = [];
  while (places.length < count) {
    const from = random.chance(0.5) ? places.length - 1 : random.below(places.length);
    const step = random.pick(steps);
    const [x, y] = [places[from][0] + step[0], places[from][1] + step[1]];
    if (roomAt(x, y) < 0 && isOpen(places[from], step)) edges.push([from, places.push([x, y]) - 1]);
  }
  const others = places.flatMap((place, from) =>
    steps.flatMap((step): Edges => {
      const to = roomAt(place[0] + step[0], place[1] + step[1]);
      return to > from && isOpen(place, step) && !edges.some(([a, b]) => a === from && b === to) ? [[from, to]] : [];
    }),
  );
  return [...edges, ...random.shuffle(others).slice(0, loops)];
}

/**
 * Rooms of these sizes are heaped against each other, and some of the walls that they share become doors. So a layout
 * is sure to exist, though it may have triangles, loops within loops, and branches inside loops.
 */
export function heaped(
  seed,
  count,
  loops,
  sizes = [
    [7, 7],
    [11, 11],
    [11, 17],
    [17, 11],
  ],
): Edges {
  const random = streamFor(String(seed), "heaped");
  const boxes = [{ x: 0, y: 0, width: sizes[1][0], height: sizes[1][1] }];
  const [tree, others]: Edges[] = [[], []];
  while (boxes.length < count) {
    const [from, [width, height], side] = [random.below(boxes.length), random.pick(sizes), random.below(4)];
    const host = boxes[from];
    const x = host.x + (side & 1 ? [host.width, -width][side >> 1] : random.between(4 - width, host.width - 4));
    const y = host.y + (side & 1 ? random.between(4 - height, host.height - 4) : [-height, host.height][side >> 1]);
    const overlaps = boxes.map((box) => [
      Math.min(x + width, box.x + box.width) - Math.max(x, box.x),
      Math.min(y + height, box.y + box.height) - Math.max(y, box.y),
    ]);
    if (overlaps.some(([across, down]) => across > 0 && down > 0)) continue;
    const touched = [...boxes.keys()].filter(
      (each) => Math.min(...overlaps[each]) === 0 && Math.max(...overlaps[each]) >= 4,
    );
    if (touched.length < 2 && !random.chance(0.1)) continue;
    for (const each of touched) (each === from ? tree : others).push([each, boxes.length]);
    boxes.push({ x, y, width, height });
  }
  return [...tree, ...random.shuffle(others).slice(0, loops)];
}

/** As a designer might draw: loops of 3 to 9 rooms, each hung on the outside of what is there, and branches among them. */
export function sketched(seed, count, loops): Edges {
  const random = streamFor(String(seed), "sketched");
  const edges: Edges = [[0, 1]];
  const degreeOf = (room) => edges.filter((edge) => edge.includes(room)).length;
  let [outside, rooms] = [[0, 1], 2];
  for (let made = 0; rooms < count; ) {
    const at = random.below(outside.length);
    outside = [...outside.slice(at), ...outside.slice(0, at)];
    const isLoop = made < loops && random.chance((5 * (loops - made)) / (count - rooms));
    const skipped = isLoop ? random.between(1, Math.min(4, outside.length - 1)) : 0;
    const [from, to] = [outside[0], outside[skipped]];
    if (degreeOf(from) > 3 || degreeOf(to) > 3 || (isLoop && from === to)) continue;
    const added = Array.from({ length: Math.min(count - rooms, random.between(1, isLoop ? 4 : 2)) }, () => rooms++);
    const chain = [from, ...added, ...(isLoop ? [to] : [])];
    for (let index = 1; index < chain.length; index++) edges.push([chain[index - 1], chain[index]]);
    outside = [from, ...added, ...(isLoop ? [] : added.slice(0, -1).reverse()), ...outside.slice(skipped)];
    if (isLoop) made++;
  }
  return edges;
}
