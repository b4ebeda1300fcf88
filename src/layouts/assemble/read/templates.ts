import { UNLIMITED } from "../../../core/range.ts";
import { orientationsOf } from "../../../drawing/prefab.ts";
import { VOID } from "../../../level/cells.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { type ConnectorSpec, type Cuboid, type TemplateSpec, UP } from "../blueprint.ts";
import type { AssembleOptions } from "./assemble-options.ts";
import { type PoolsByRoom, tagOf } from "./matching.ts";
import type { Fit } from "./plugs.ts";
import type { RuledRoom } from "./room-source.ts";
import type { DrawnRoom } from "./rooms.ts";

export const ANY = { min: 0, max: UNLIMITED };
const ONCE = { min: 1, max: 1 };

/** The space that a room takes, and where each of its connectors lies. */
export interface Geometry extends Pick<TemplateSpec, "size" | "shape" | "asset"> {
  ports: Pick<ConnectorSpec, "side" | "top" | "min" | "size" | "aligned" | "required" | "selection" | "placement">[];
}

export function templateOf(
  { name, rules, connectors }: RuledRoom,
  { ports, ...space }: Geometry,
  pools: PoolsByRoom[number],
  settings: AssembleOptions,
  goal?: string,
): TemplateSpec {
  const isGoal = name === goal?.normalize();
  const count = rules.count ?? (isGoal ? ONCE : ANY);
  return {
    name,
    count: isGoal ? { min: Math.max(1, count.min), max: count.max } : count,
    depth: rules.depth ?? ANY,
    floor: rules.floor ?? ANY,
    ...space,
    orientations: orientationsOf({ turn: rules.turn ?? settings.turn, mirror: rules.mirror ?? settings.mirror }),
    connectors: connectors.map(({ name, rules, slides }, index) => ({
      name,
      slides,
      ...ports[index]!,
      ...pools[index]!,
      chance: rules.chance ?? settings.chance,
      required: ports[index]!.required || (rules.required ?? false),
    })),
  };
}

/** A flat room as the search sees it: a shape one step high. */
export function geometryOf({ sealed, connectors }: DrawnRoom): Geometry {
  return {
    size: [sealed.width, sealed.height, 1],
    shape: shapeOf(sealed),
    ports: connectors.map(({ side, x, y, width, height }) => ({
      side,
      top: 0,
      min: [x, y, 0],
      size: [width, height, 1],
      aligned: false,
      required: side >= UP,
    })),
  };
}

/** Connectors fit when they are as wide. Stairs have no width. */
export function fitsOf({ connectors }: DrawnRoom): Fit[] {
  return connectors.map(({ side, width, height, rules }) => {
    const across = side < UP ? String(side & 1 ? height : width) : "";
    return { side, offers: across, wants: across, tag: tagOf(rules) };
  });
}

/** The drawn cells as boxes: runs along each row, merged with the same run in the row above. */
export function shapeOf({ width, height, cells }: Pick<Sketch, "width" | "height" | "cells">): Cuboid[] {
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
