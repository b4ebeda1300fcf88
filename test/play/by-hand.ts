// The level file's rules done the slow, plain way, with nothing from src: what the real code is judged against.
export const nameOf = ({ floor, x, y }) => `${floor}:${x},${y}`;

const around = ({ floor, x, y }) =>
  [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([dx, dy]) => ({ floor, x: x + dx, y: y + dy }));

const footprintOf = ({ floor, x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ floor, x: x + (i % width), y: y + Math.floor(i / width) }));

/** Every cell that one can stand on, with the key that it needs or null. */
export function standable(level) {
  const keyByCell = new Map();
  for (const [floor, { cells, legend, width, doors }] of level.floors.entries()) {
    for (const [i, type] of cells.entries())
      if (legend[type].walkable) keyByCell.set(nameOf({ floor, x: i % width, y: Math.floor(i / width) }), null);
    for (const door of doors) for (const [x, y] of door.cells) keyByCell.set(nameOf({ floor, x, y }), door.key);
  }
  for (const thing of thingsOf(level))
    if (thing.solid) for (const cell of footprintOf(thing)) keyByCell.delete(nameOf(cell));
  return keyByCell;
}

/** Steps to each cell that can be reached, passing the locks that `opens` accepts. */
export function flood(level, opens, from = level.start, keyByCell = standable(level)) {
  const steps = new Map([[nameOf(from), 0]]);
  const queue = [from];
  for (const place of queue) {
    const name = nameOf(place);
    const rides = level.links.flatMap(({ from, to }) =>
      nameOf(from) === name ? [to] : nameOf(to) === name ? [from] : [],
    );
    for (const next of [...around(place), ...rides]) {
      const key = keyByCell.get(nameOf(next));
      if (key === undefined || steps.has(nameOf(next)) || (key !== null && !opens(key))) continue;
      steps.set(nameOf(next), steps.get(name) + 1);
      queue.push(next);
    }
  }
  return steps;
}

export const thingsOf = (level) =>
  level.floors.flatMap(({ things }, floor) => things.map((thing) => ({ ...thing, floor })));
export const keysOf = (level) => thingsOf(level).filter(({ type }) => type === "key");

export function isPlayable(level) {
  const keyByCell = standable(level);
  const canUse = (thing, cells) =>
    footprintOf(thing)
      .flatMap((cell) => [cell, ...around(cell)])
      .some((place) => cells.has(nameOf(place)) && keyByCell.get(nameOf(place)) === null);
  let held = [];
  let cells = new Map();
  for (let before = -1; before < held.length; ) {
    before = held.length;
    cells = flood(level, (key) => held.includes(key));
    held = keysOf(level)
      .filter((key) => canUse(key, cells))
      .map(({ id }) => id);
  }
  const locks = new Set([...keyByCell.values()].filter(Boolean));
  const cuts = (lock) => {
    const open = flood(level, (key) => key !== lock);
    return [...keyByCell].some(([cell, key]) => key === null && !open.has(cell));
  };
  const containers = thingsOf(level).filter(({ contents }) => contents);
  return cells.size === keyByCell.size && containers.every((each) => canUse(each, cells)) && [...locks].every(cuts);
}
