import { drawn, thing } from "./drawn.ts";

/**
 * A corridor with `doors` small keys' doors along it, all open to choice at once. The goal is behind the last.
 * `inHall` keys lie in the corridor, and `behind` in the first closets.
 */
export function keyHall({ doors, inHall, behind = 0 }) {
  const row = (cell) => `#${`${cell}#`.repeat(doors)}`;
  const level = drawn(`@${".".repeat(2 * doors)} ${row("+")} ${row(".")} ${row(".")}`);
  const [floor] = level.floors;
  for (const door of floor.doors) Object.assign(door, { key: "small_key", spends: true });
  const key = (x, y) => floor.things.push(thing(`key-${x}-${y}`, x, y, { contents: ["small_key"] }));
  for (let i = 0; i < inHall; i++) key(2 * i, 0);
  for (let i = 0; i < behind; i++) key(2 * i + 1, 3);
  level.goal = { floor: 0, x: 2 * doors - 1, y: 3 };
  return level;
}
