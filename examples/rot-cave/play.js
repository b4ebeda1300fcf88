// A cave by rot-js, given rooms, locks, furniture and monsters by Undercroft, and seen through rot-js's field of view.
import { emitKeypressEvents } from "node:readline";
import { FOV, Map as Maps, RNG } from "rot-js";
import { ask, defineRecipe, generate, levelText } from "undercroft";
import { Game, verify } from "undercroft/play";

const [width, height, seed] = [78, 36, Number(process.argv[2] ?? 1)];
RNG.setSeed(seed);
const cave = new Maps.Cellular(width, height);
cave.randomize(0.5);
const rows = Array.from({ length: height }, () => []);
for (let round = 0; round < 4; round++) cave.create((x, y, alive) => rows[y].splice(x, 1, alive ? "." : "#"));

const recipe = defineRecipe({
  layout: "drawn",
  drawn: { map: rows.map((row) => row.join("")).join("\n") },
  connect: {},
  mix: { cave: 10, burrow: 6, collapse: 4, shrine: 2 },
  goal: "farthest",
  locks: { count: 2 },
  furnish: {},
  populate: {},
});
const { level, report } = generate(recipe, { seed });
if (!level) throw new Error(report.findings.map(({ message }) => message).join("\n"));

const [game, answers, seen] = [new Game(level), ask(level), new Set()];
const symbols = levelText(level).split("\n");
const letsLightPass = (x, y) => !answers.blocksSight({ floor: 0, x, y }) && !game.shutDoorAt({ floor: 0, x, y });
const fov = new FOV.PreciseShadowcasting(letsLightPass);
const look = () => fov.compute(game.at.x, game.at.y, 8, (x, y) => seen.add(`${x},${y}`));
const symbolAt = (x, y) => (x === game.at.x && y === game.at.y ? "@" : symbols[y][x]?.replace("@", "."));

function show(message) {
  look();
  console.clear();
  for (const [y, row] of rows.entries())
    console.log(row.map((_, x) => (seen.has(`${x},${y}`) ? symbolAt(x, y) : " ")).join(""));
  console.log(game.atGoal ? "You have reached the goal." : message, `You carry: ${game.inventory.join(", ")}`);
  if (game.atGoal) process.exit();
}

if (process.stdin.isTTY) {
  emitKeypressEvents(process.stdin.setRawMode(true));
  process.stdin.on("keypress", (_, { name }) => {
    const facing = { up: "north", right: "east", down: "south", left: "west" }[name] ?? process.exit();
    for (const { id } of game.usable().doors) game.open(id);
    const outcome = game.move(facing);
    for (const { id } of game.usable().containers) game.take(id);
    show(outcome.message ?? answers.roomAt(game.at)?.name ?? "A passage.");
  });
} else {
  // With nobody at the keys, it follows the walkthrough that the proof gives.
  for (const action of verify(level).walkthrough)
    if (action.type !== "walk") game.act(action);
    else for (const place of action.path) if (game.moveTo(place).ok) look();
}
show("The arrow keys move, and any other key quits.");
