import type { Orientation } from "../../core/geometry.ts";
import { UNLIMITED } from "../../core/range.ts";
import { VOID } from "../../level/cells.ts";
import type { Sketch } from "../../level/sketch.ts";
import type { AssembleOptions } from "./assemble-options.ts";
import { type Cuboid, NO_POOL, type TemplateSpec, UP } from "./blueprint.ts";
import type { DrawnRoom } from "./rooms.ts";

export const ANY = { min: 0, max: UNLIMITED };

/** A flat room as the search sees it: a shape one step high. */
export function templateOf(room: DrawnRoom, pools: number[], settings: AssembleOptions, goal?: string): TemplateSpec {
  const { name, rules, sealed } = room;
  const count = rules.count ?? ANY;
  return {
    name,
    count: name === goal?.normalize() ? { min: Math.max(1, count.min), max: count.max } : count,
    depth: rules.depth ?? ANY,
    floor: rules.floor ?? ANY,
    size: [sealed.width, sealed.height, 1],
    shape: shapeOf(sealed),
    orientations: orientationsOf(rules.turn ?? settings.turn, rules.mirror ?? settings.mirror),
    connectors: room.connectors.map(({ name, side, x, y, width, height, rules }, index) => ({
      name,
      side,
      top: 0,
      min: [x, y, 0],
      size: [width, height, 1],
      pool: pools[index]!,
      fallback: NO_POOL,
      chance: rules.chance ?? settings.chance,
      required: side >= UP || (rules.required ?? false),
      aligned: false,
    })),
  };
}

function orientationsOf(turns: boolean, mirrors: boolean): Orientation[] {
  return (mirrors ? [false, true] : [false]).flatMap((mirror) =>
    (turns ? [0, 1, 2, 3] : [0]).map((turn) => ({ turn, mirror })),
  );
}

/** The drawn cells as boxes: runs along each row, merged with the same run in the row above. */
function shapeOf({ width, height, cells }: Sketch): Cuboid[] {
  const boxes: Cuboid[] = [];
  const lastByRun = new Map<number, Cuboid>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && cells[y * width + x] !== VOID) x++;
      if (x === first) continue;
      const run = first * (width + 1) + x;
      const above = lastByRun.get(run);
      if (above && above.min[1] + above.size[1] === y) above.size[1]++;
      else lastByRun.set(run, boxes[boxes.push({ min: [first, y, 0], size: [x - first, 1, 1] }) - 1]!);
    }
  }
  return boxes;
}
