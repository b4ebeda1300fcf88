import { streamFor } from "../../src/core/random.ts";
import { fromLevelFile, toLevelFile } from "../../src/index.ts";
import { Game, verify } from "../../src/play/index.ts";
import { prove } from "../../src/play/prove.ts";
import { findWalkthrough } from "../../src/play/walkthrough.ts";
import { nameOf, standable } from "./by-hand.ts";
import { drawn, thing } from "./drawn.ts";
import { tryEveryOrder } from "./every-order.ts";

const FACINGS = ["north", "east", "south", "west"];

/** Small rooms in a grid, with gates of every kind in and around their walls. Each seed has its own mix of kinds. */
export function randomPuzzle(seed) {
  const rng = streamFor("puzzle", String(seed));
  const [columns, rows] = rng.pick([
    [2, 2],
    [3, 2],
    [3, 2],
    [4, 1],
    [5, 1],
    [4, 2],
  ]);
  const [side, wall] = rng.pick([
    [1, 1],
    [2, 1],
    [2, 1],
    [2, 2],
  ]);
  const pitch = side + wall;
  const [width, height] = [columns * pitch - wall, rows * pitch - wall];
  const picture = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (x % pitch < side && y % pitch < side ? "." : "#")),
  );
  const rooms = picture.flatMap((row, y) => row.flatMap((symbol, x) => (symbol === "." ? [{ floor: 0, x, y }] : [])));
  const odds = () => rng.pick([0, 0, 0.15, 0.4]);
  const mix = {
    small: rng.pick([0, 0.3, 0.5, 0.8]),
    kept: odds(),
    short: odds(),
    flow: odds(),
    switched: odds(),
    odd: odds(),
  };

  const gateFor = (axis) => {
    const facing = () => (rng.chance(0.95) ? rng.pick(axis) : rng.pick(FACINGS));
    const gate = { key: null };
    if (rng.chance(mix.small)) Object.assign(gate, { key: "small_key", spends: true });
    else if (rng.chance(mix.kept)) Object.assign(gate, { key: rng.pick(["bomb", "gem"]) });
    if (gate.key && rng.chance(mix.odd)) Object.assign(gate, rng.pick([{ count: 2 }, { spends: !gate.spends }]));
    if (rng.chance(mix.short)) Object.assign(gate, { opensFrom: facing() });
    if (rng.chance(mix.flow)) Object.assign(gate, { oneWay: facing() });
    if (rng.chance(mix.switched))
      Object.assign(gate, { switch: rng.pick(["red", "red", "blue"]), openWhen: rng.pick(["on", "off"]) });
    return rng.chance(0.1) ? { ...gate, secret: true } : gate;
  };
  const doors = [];
  const cut = (x, y, isEastward) => {
    const lanes = rng.chance(0.25) ? side : 1;
    const lane = lanes < side ? rng.between(0, side - 1) : 0;
    const cells = Array.from({ length: lanes * wall }, (_, i) => {
      const [along, across] = [i % wall, lane + Math.floor(i / wall)];
      return isEastward ? [x + along, y + across] : [x + across, y + along];
    });
    for (const [x, y] of cells) picture[y][x] = ".";
    // One wide or thick door, or a door on each cell: side by side and in a row.
    for (const own of cells.length <= 2 && rng.chance(0.4) ? cells.map((cell) => [cell]) : [cells])
      doors.push({
        id: `door-${doors.length}`,
        cells: own,
        ...gateFor(isEastward ? ["east", "west"] : ["north", "south"]),
      });
  };
  for (let y = 0; y < height; y += pitch) {
    for (let x = 0; x < width; x += pitch) {
      if (x + pitch < width && (rows === 1 || rng.chance(0.9))) cut(x + side, y, true);
      if (y + pitch < height && rng.chance(0.7)) cut(x, y + side, false);
    }
  }

  const level = drawn(picture.map((row) => row.join("")).join(" "));
  const [floor] = level.floors;
  floor.doors = doors;
  const anywhere = [...rooms, ...doors.map(({ cells: [[x, y]] }) => ({ floor: 0, x, y }))];
  const spot = () => rng.pick(rng.chance(0.93) ? rooms : anywhere);
  level.start = { ...rng.pick(rooms), facing: "east" };
  level.goal = spot();
  const place = (more, at = rng.chance(0.35) ? level.start : spot()) => {
    const there = floor.things.find(({ x, y }) => x === at.x && y === at.y);
    if (there) Object.assign(there, more, more.contents && { contents: [...(there.contents ?? []), ...more.contents] });
    else floor.things.push(thing(`thing-${floor.things.length}`, at.x, at.y, more));
  };
  const wanted = doors.flatMap(({ key, spends, count = 1 }) =>
    key && rng.chance(spends ? 0.85 : 0.7) ? Array(count).fill(key) : [],
  );
  for (const item of wanted.slice(0, 6)) place({ contents: [item, "coin"] });
  for (const name of doors.flatMap((door) => (door.switch && rng.chance(0.7) ? door.switch : [])))
    place({ type: "switch", switch: name });
  for (let links = rng.pick([0, 0, 0, 1, 2]); links > 0; links--)
    level.links.push({ from: spot(), to: spot(), oneWay: rng.chance(0.6) });
  const used = [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])].map(nameOf);
  for (const each of floor.things)
    each.solid = side > 1 && rng.chance(0.2) && !used.includes(nameOf({ floor: 0, ...each }));
  return fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(level))));
}

/** Plays actions, through a save at every step. Undefined if one is refused. */
function played(level, actions) {
  let game = new Game(level);
  for (const action of actions) {
    if (!game.act(action).ok) return undefined;
    game = Game.load(level, JSON.stringify(game.save()));
  }
  return game;
}

/** The brute force's verdict, and each way in which the proof, the walkthrough or the game disagrees with it. */
export function compareWithEveryOrder(level) {
  const truth = tryEveryOrder(level);
  const { ok, findings, losingPlay } = verify(level);
  const workings = {};
  prove(level, workings);
  const { network, solution } = workings;
  const stuck = findings.find(({ rule }) => rule === "stuck");
  const cells = [...standable(level).keys()];
  const placeOf = (name) => Object.fromEntries(name.split(/[:,]/).map((each, i) => [["floor", "x", "y"][i], +each]));
  const lost = stuck && played(level, losingPlay);
  const isWon = () => played(level, findWalkthrough({ ...level, losable: true }, workings))?.atGoal;
  const inDoor = new Set(
    level.floors[0].doors.flatMap(({ cells }) => cells.map(([x, y]) => nameOf({ floor: 0, x, y }))),
  );
  const checks = {
    verdict: !solution || solution.verdict === truth.verdict,
    stuck: !!stuck === (truth.verdict === "stuck"),
    ok: !ok || (truth.verdict === "safe" && cells.every((name) => truth.cells.has(name) || inDoor.has(name))),
    refused:
      ok ||
      truth.verdict !== "safe" ||
      truth.cells.size < cells.length ||
      findings.some(({ rule }) => /bypass|container|key/.test(rule)),
    reached:
      !solution || cells.every((name) => !!solution.reached[network.nodeOf(placeOf(name))] === truth.cells.has(name)),
    shortest: !stuck || stuck.order.length === truth.shortest,
    losingPlay: !stuck || (!!lost && truth.isLost(lost)),
    walkthrough: truth.verdict === "unreachable" || isWon(),
  };
  return { verdict: truth.verdict, ok, disagreements: Object.keys(checks).filter((name) => !checks[name]) };
}
