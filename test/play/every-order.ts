// The rules of gates done the slow, plain way, with nothing from src: every state of cell, items, doors and switches.
import { nameOf, standable, thingsOf } from "./by-hand.ts";

const STEP_BY_FACING = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const BACK = { north: "south", east: "west", south: "north", west: "east" };
const isGate = (door) => !!door && !!(door.key !== null || door.opensFrom || door.oneWay || door.switch);
const isLatched = (door) => door.key !== null || !!door.opensFrom;

/**
 * `verdict` is safe, stuck or unreachable; `cells` names all that some play reaches; `shortest` counts the takes,
 * openings, flips and one-way crossings of the shortest play that loses. `isLost` judges a game as it stands.
 */
export function tryEveryOrder(level) {
  const cells = standable(level);
  const doors = level.floors.flatMap(({ doors }, floor) => doors.map((door) => ({ ...door, floor })));
  const doorByCell = new Map(
    doors.flatMap((door) => door.cells.map(([x, y]) => [nameOf({ floor: door.floor, x, y }), door])),
  );
  const things = thingsOf(level);
  const items = things.flatMap((thing) => (thing.contents ?? []).map((item) => ({ thing, item })));
  const keys = items.filter(({ item }) => doors.some(({ key }) => key === item));
  const switches = [...new Set([...things, ...doors].flatMap((each) => each.switch ?? []))];
  const bit = (list, member) => 1 << list.indexOf(member);
  const isBeside = (at, { floor, x, y, width, height }) =>
    at.floor === floor &&
    Math.max(0, x - at.x, at.x - x - width + 1) + Math.max(0, y - at.y, at.y - y - height + 1) <= 1;

  function* movesFrom(state) {
    const { at, taken, opened, on } = state;
    const here = doorByCell.get(nameOf(at));
    const held = (key) =>
      keys.filter((each) => each.item === key && taken & bit(keys, each)).length -
      doors.reduce(
        (sum, door) => sum + (door.key === key && door.spends && opened & bit(doors, door) ? (door.count ?? 1) : 0),
        0,
      );
    const ends = [
      ...Object.entries(STEP_BY_FACING).map(([way, [dx, dy]]) => ({
        way,
        to: { floor: at.floor, x: at.x + dx, y: at.y + dy },
      })),
      ...level.links.flatMap(({ from, to, oneWay }) => [
        ...(nameOf(from) === nameOf(at) ? [{ to, isPit: oneWay }] : []),
        ...(nameOf(to) === nameOf(at) && !oneWay ? [{ to: from }] : []),
      ]),
    ];
    for (const { way, to, isPit } of ends) {
      if (!cells.has(nameOf(to))) continue;
      const door = doorByCell.get(nameOf(to));
      if (door && isLatched(door) && !(opened & bit(doors, door))) {
        const isOnItsSide = !door.opensFrom || BACK[way] === door.opensFrom;
        if (isOnItsSide && (door.key === null || held(door.key) >= (door.count ?? 1)))
          yield [{ ...state, opened: opened | bit(doors, door) }, 1];
        continue;
      }
      if (door?.switch && !!(on & bit(switches, door.switch)) !== (door.openWhen === "on")) continue;
      const flows = [here?.oneWay, door?.oneWay].filter(Boolean);
      if (way && (door === here ? flows.includes(BACK[way]) : flows.some((flow) => flow !== way))) continue;
      yield [{ ...state, at: to }, isPit || (way && door !== here && door?.oneWay) ? 1 : 0];
    }
    if (isGate(here)) return;
    for (const each of keys)
      if (isBeside(at, each.thing) && !(taken & bit(keys, each)))
        yield [{ ...state, taken: taken | bit(keys, each) }, 1];
    for (const thing of things)
      if (thing.switch && isBeside(at, thing)) yield [{ ...state, on: on ^ bit(switches, thing.switch) }, 1];
  }

  const idOf = ({ at, taken, opened, on }) => `${nameOf(at)} ${taken} ${opened} ${on}`;
  const first = { state: { at: level.start, taken: 0, opened: 0, on: 0 }, sources: [], moves: [], length: 0 };
  const nodes = new Map([[idOf(first.state), first]]);
  for (const node of nodes.values()) {
    for (const [state, cost] of movesFrom(node.state)) {
      if (!nodes.has(idOf(state))) nodes.set(idOf(state), { state, sources: [], moves: [], length: Infinity });
      nodes.get(idOf(state)).sources.push(node);
      node.moves.push([nodes.get(idOf(state)), cost]);
    }
  }
  const queue = [first];
  for (const { moves, length } of queue)
    for (const [next, cost] of moves)
      if (length + cost < next.length) queue.push(Object.assign(next, { length: length + cost }));
  const winning = new Set([...nodes.values()].filter(({ state }) => nameOf(state.at) === nameOf(level.goal)));
  for (const { sources } of winning) for (const source of sources) winning.add(source);
  const lost = [...nodes.values()].filter((node) => !winning.has(node));

  const isLost = (game) => {
    const { at, taken, opened } = game.save();
    const state = { at, taken: 0, opened: 0, on: 0 };
    for (const [id, names] of taken)
      for (const name of names)
        state.taken |= bit(
          keys,
          keys.find((each) => each.thing.id === id && each.item === name && !(state.taken & bit(keys, each))),
        );
    for (const door of doors) if (isLatched(door) && opened.includes(door.id)) state.opened |= bit(doors, door);
    for (const name of switches) if (game.isOn(name)) state.on |= bit(switches, name);
    return lost.includes(nodes.get(idOf(state)));
  };
  return {
    verdict: winning.size === 0 ? "unreachable" : lost.length > 0 ? "stuck" : "safe",
    cells: new Set([...nodes.values()].map(({ state }) => nameOf(state.at))),
    shortest: lost.reduce((least, { length }) => Math.min(least, length), Infinity),
    isLost,
  };
}
