import { drawn } from "../play/drawn.ts";

/** A playable level with a lock, a stair, a room that is no rectangle, and names that need escaping. */
export function twoFloors() {
  const level = drawn(
    `############
     #@11+222A..#
     #11a#222#.v#
     #$##########
     ############`,
    `#######
     #^...>#
     #######`,
  );
  level.source = { recipe: "a & b", recipeHash: "abc", generator: 1, seed: "<7>", kinds: ["shrine"] };
  const [{ rooms, things }] = level.floors;
  Object.assign(rooms[0], {
    kind: "shrine",
    name: 'The "Old" <Hall> & 地下室',
    light: 0.5,
    properties: { music: { track: "a", loud: 2 } },
  });
  Object.assign(things[1], { name: "Coffre à jouets", light: 4 });
  level.floors[0].things.reverse();
  return level;
}
