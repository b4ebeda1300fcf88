import { streamFor } from "../../src/core/random.ts";

/** A graph of rooms with more small keys and one-way doors than a brute force over cells could bear. */
export function randomPlan(seed) {
  const rng = streamFor("plan", String(seed));
  const names = Array.from({ length: rng.between(5, 10) }, (_, i) => `r${i}`);
  const rooms = Object.fromEntries(names.map((name) => [name, { holds: [], switches: [] }]));
  const [small, flow, switched, odd] = [
    rng.pick([0.3, 0.7, 0.9]),
    rng.pick([0, 0, 0.3, 0.8]),
    rng.pick([0, 0, 0.2]),
    rng.pick([0, 0, 0.15]),
  ];
  const doors = [];
  const add = (from, to, flowShare) => {
    const door = { between: [names[from], names[to]] };
    if (rng.chance(small) && doors.filter(({ spends }) => spends).length < 6)
      Object.assign(door, { key: "small", spends: true });
    else if (rng.chance(0.4)) Object.assign(door, { key: rng.pick(["bomb", "bow"]) });
    if (door.key && rng.chance(odd)) Object.assign(door, rng.pick([{ count: 2 }, { spends: !door.spends }]));
    if (rng.chance(flowShare)) door.oneWay = true;
    else if (rng.chance(0.15)) door.shortcut = true;
    if (rng.chance(switched))
      Object.assign(door, { switch: rng.pick(["red", "blue"]), openWhen: rng.pick(["on", "off"]) });
    const somewhere = () => rooms[names[rng.between(0, rng.chance(0.7) ? from : names.length - 1)]];
    if (door.key && rng.chance(0.93)) somewhere().holds.push(door.key);
    if (door.switch) somewhere().switches.push(door.switch);
    doors.push(door);
  };
  for (let room = 1; room < names.length; room++) add(rng.between(0, room - 1), room, flow / 5);
  for (let loops = rng.between(0, 3); loops > 0; loops--) {
    const [from, to] = rng.shuffle([...names.keys()]);
    add(from, to, flow);
  }
  return { start: names[0], goal: names.at(-1), rooms, doors };
}

/** Every state of room, items, doors and switches, with nothing from src. */
export function tryEveryOrderOf({ start, goal, rooms, doors }) {
  const items = Object.entries(rooms).flatMap(([room, { holds }]) => holds.map((item) => ({ room, item })));
  const first = { room: start, taken: 0, opened: 0, on: 0, sources: [] };
  const states = new Map([[`${start} 0 0 0`, first]]);
  const bitOf = (name) => (name === "red" ? 1 : 2);
  for (const state of states.values()) {
    const { room, taken, opened, on } = state;
    const go = (change) => {
      const next = { room, taken, opened, on, ...change, sources: [] };
      const id = `${next.room} ${next.taken} ${next.opened} ${next.on}`;
      if (!states.has(id)) states.set(id, next);
      states.get(id).sources.push(state);
    };
    const held = (key) =>
      items.filter(({ item }, i) => item === key && taken & (1 << i)).length -
      doors.reduce(
        (sum, door, i) => sum + (door.key === key && door.spends && opened & (1 << i) ? (door.count ?? 1) : 0),
        0,
      );
    for (const [i, item] of items.entries())
      if (item.room === room && !(taken & (1 << i))) go({ taken: taken | (1 << i) });
    for (const name of rooms[room].switches) go({ on: on ^ bitOf(name) });
    for (const [i, door] of doors.entries()) {
      const side = door.between.indexOf(room);
      if (side < 0) continue;
      if ((door.key || door.shortcut) && !(opened & (1 << i))) {
        if (!(door.shortcut && side) && (!door.key || held(door.key) >= (door.count ?? 1)))
          go({ opened: opened | (1 << i) });
      } else if (!(door.oneWay && side) && (!door.switch || !!(on & bitOf(door.switch)) === (door.openWhen === "on")))
        go({ room: door.between[1 - side] });
    }
  }
  const winning = new Set([...states.values()].filter(({ room }) => room === goal));
  for (const { sources } of winning) for (const source of sources) winning.add(source);
  const reached = new Set([...states.values()].map(({ room }) => room));
  return {
    verdict: winning.size === 0 ? "unreachable" : winning.size < states.size ? "stuck" : "safe",
    unreached: Object.keys(rooms).filter((room) => !reached.has(room)),
  };
}
