// Shows sprites of the default art in each facing that differs: tsx scripts/sprites.ts OUT.png [NAME...]
import { writeFileSync } from "node:fs";
import { FACINGS, orientSize } from "../src/core/geometry.ts";
import { FLOOR, WALL } from "../src/level/cells.ts";
import { createFloor, createLevel } from "../src/level/level.ts";
import { inherited, SOURCE } from "../src/render/art/art-source.ts";
import { defaultTheme, encodePng, renderFloor } from "../src/render/index.ts";

const COLUMNS = 31;
const [out, ...asked] = process.argv.slice(2);
const { things } = defaultTheme();
const placed = [];
const shelves = [0];
let [x, depth] = [1, 1];
for (const variant of asked.length ? asked : Object.keys(things)) {
  const figure = things[variant];
  if (!figure) throw new Error(`There is no sprite called ${variant}.`);
  const mount = inherited(SOURCE.things[variant], SOURCE.things).mount ?? "floor";
  for (const side of [2, 1, 0].filter((each) => each === 2 || figure.byFacing[each] !== figure.byFacing[2])) {
    const size = orientSize(figure, { turn: side, mirror: false });
    if (x + size.width > COLUMNS) {
      shelves.push(shelves.at(-1) + depth + 1);
      [x, depth] = [1, 1];
    }
    const y = shelves.at(-1) + 1;
    placed.push({
      id: variant,
      type: "prop",
      variant,
      x,
      y,
      ...size,
      facing: FACINGS[side],
      mount,
      solid: true,
      room: null,
    });
    x += size.width + Number(side === 2 || figure.byJoin !== undefined);
    depth = Math.max(depth, size.height);
  }
}
const floor = { ...createFloor({ width: COLUMNS, height: shelves.at(-1) + depth + 2 }), things: placed };
floor.cells.fill(FLOOR);
for (const y of shelves) floor.cells.fill(WALL, y * COLUMNS, (y + 1) * COLUMNS);
writeFileSync(out, await encodePng(await renderFloor(createLevel([floor]), 0, { scale: 64 })));
