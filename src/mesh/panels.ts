// The faces that bound a floor's open space, on a lattice of half cells and of `RISE`.
import type { Material, Vector } from "./mesh.ts";
import { mergeRectangles } from "./rectangles.ts";
import type { Panel } from "./stitch.ts";
import { type MeshSurvey, RISE, type Space } from "./survey.ts";

/** The height of a facet of rough wall. */
const COURSE = 17;

export function panelsOf(survey: MeshSurvey): { panels: Panel[]; materials: Material[] } {
  const panels: Panel[] = [];
  const materialByFinish = new Map<string, number>();
  const add = (space: Space, finish: string, from: Vector, to: Vector, axis: number, positive: boolean) => {
    const material = materialByFinish.get(finish) ?? materialByFinish.size;
    materialByFinish.set(finish, material);
    panels.push({ from, to, axis, positive, material, zone: space.zone, foot: space.level * RISE, rough: space.rough });
  };

  mergeRectangles(survey.spaceByQuarter.slice(), survey.stride, (index, west, north, east, south) => {
    const space = survey.spaces[index]!;
    const { floor, ceiling, rough } = space;
    for (let z = north, toZ = 0; z < south; z = toZ) {
      toZ = rough ? Math.min(south, (z | 1) + 1) : south;
      for (let x = west, toX = 0; x < east; x = toX) {
        toX = rough ? Math.min(east, (x | 1) + 1) : east;
        add(space, space.underfoot, [x, floor, z], [toX, floor, toZ], 1, true);
        if (!space.style.isOpenAir) add(space, space.style.ceiling, [x, ceiling, z], [toX, ceiling, toZ], 1, false);
      }
    }
  });

  const addUpright = (space: Space, finish: string, edge: Edge, bottom: number, top: number) => {
    const { axis, line, start, end } = edge;
    for (let y = bottom, toY = 0; y < top; y = toY) {
      toY = space.rough && top - y > COURSE * 1.5 ? y + COURSE : top;
      for (let from = start, to = 0; from < end; from = to) {
        to = space.rough ? from + 1 : end;
        const positive = space === edge.after;
        if (axis === 0) add(space, finish, [line, y, from], [line, toY, to], axis, positive);
        else add(space, finish, [from, y, line], [to, toY, line], axis, positive);
      }
    }
  };
  const addSide = (edge: Edge, space: Space | undefined, beyond: Space | undefined) => {
    if (!space) return;
    const { floor, ceiling, style } = space;
    const last = edge.axis === 0 ? survey.stride : survey.floor.height * 2;
    if (style.isOpenAir && (edge.line === 0 || edge.line === last)) return;
    if (!beyond) return addUpright(space, style.wall, edge, floor, ceiling);
    addUpright(space, beyond.floor - floor > COURSE ? style.wall : "step", edge, floor, beyond.floor);
    addUpright(space, style.wall, edge, beyond.ceiling, ceiling);
  };
  for (const edge of [...edgesOf(survey, 0), ...edgesOf(survey, 2)]) {
    addSide(edge, edge.before, edge.after);
    addSide(edge, edge.after, edge.before);
  }
  return {
    panels,
    materials: [...materialByFinish.keys()].map((finish) => ({ name: finish, finish, tint: [1, 1, 1] })),
  };
}

/** A stretch of a lattice line with one space before it and another after it, along `axis`. */
interface Edge {
  axis: number;
  line: number;
  start: number;
  end: number;
  before: Space | undefined;
  after: Space | undefined;
}

function edgesOf({ spaceByQuarter, stride, spaces }: MeshSurvey, axis: number): Edge[] {
  const rows = spaceByQuarter.length / stride;
  const [lines, length, across, along] = axis === 0 ? [stride, rows, 1, stride] : [rows, stride, stride, 1];
  const edges: Edge[] = [];
  for (let line = 0; line <= lines; line++) {
    let [start, before, after] = [0, 0, 0];
    for (let end = 0, at = line * across; end <= length; end++, at += along) {
      const nextBefore = line > 0 && end < length ? spaceByQuarter[at - across]! : 0;
      const nextAfter = line < lines && end < length ? spaceByQuarter[at]! : 0;
      if (nextBefore === before && nextAfter === after) continue;
      if (before !== after) edges.push({ axis, line, start, end, before: spaces[before], after: spaces[after] });
      start = end;
      before = nextBefore;
      after = nextAfter;
    }
  }
  return edges;
}
