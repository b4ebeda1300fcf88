// Turns rectangles on a lattice into triangles with no cracks: wherever a corner of one lies on an edge of another,
// both get a vertex there. Bending the lattice afterwards cannot part them.
import { FINISH_METRES } from "./finishes.ts";
import type { Part, Shell, Vector } from "./mesh.ts";
import type { Face } from "./solids.ts";

/** `from` and `to` are its least and greatest corners, which agree along the axis that it faces. */
export interface Panel {
  from: Vector;
  to: Vector;
  axis: number;
  /** It faces up its axis, not down. */
  positive: boolean;
  zone: number;
  material: number;
  /** The height in metres at which a wall's texture begins. */
  foot: number;
  /** It may be bent, so each of its triangles has a normal of its own. */
  rough: boolean;
}

export interface Lattice {
  width: number;
  depth: number;
  /** Where a point of the lattice lies, in metres. */
  locate(x: number, y: number, z: number): Vector;
}

const NONE = -1;

/** The corners of all panels, as a list from the bottom up for each upright line of the lattice. */
class Corners {
  private readonly lattice: Lattice;
  private readonly lowestByLine: Int32Array;
  private readonly above: number[] = [];
  private readonly heights: number[] = [];
  private readonly points: Vector[] = [];

  constructor(lattice: Lattice) {
    this.lattice = lattice;
    this.lowestByLine = new Int32Array((lattice.width + 1) * (lattice.depth + 1)).fill(NONE);
  }

  add(x: number, y: number, z: number): void {
    const line = z * (this.lattice.width + 1) + x;
    let below = NONE;
    let next = this.lowestByLine[line]!;
    for (; next !== NONE && this.heights[next]! < y; next = this.above[next]!) below = next;
    if (next !== NONE && this.heights[next] === y) return;
    if (below === NONE) this.lowestByLine[line] = this.points.length;
    else this.above[below] = this.points.length;
    this.above.push(next);
    this.heights.push(y);
    this.points.push(this.lattice.locate(x, y, z));
  }

  /** Adds the corners on a level edge, from its first point up to but without its last. */
  alongLevel(face: Face, x: number, y: number, z: number, toX: number, toZ: number): void {
    const stride = this.lattice.width + 1;
    const step = Math.sign(toX - x) + Math.sign(toZ - z) * stride;
    for (let line = z * stride + x, last = toZ * stride + toX; line !== last; line += step)
      for (let corner = this.lowestByLine[line]!; corner !== NONE; corner = this.above[corner]!)
        if (this.heights[corner] === y) face.push(this.points[corner]!);
  }

  alongUpright(face: Face, x: number, y: number, z: number, toY: number): void {
    const start = face.length;
    const lowest = this.lowestByLine[z * (this.lattice.width + 1) + x]!;
    for (let corner = lowest; corner !== NONE; corner = this.above[corner]!) {
      const height = this.heights[corner]!;
      if (height >= y && height < toY) face.push(this.points[corner]!);
      else if (height <= y && height > toY) face.splice(start, 0, this.points[corner]!);
    }
  }
}

export function stitch(unsorted: Panel[], lattice: Lattice): Shell {
  const corners = new Corners(lattice);
  for (const { from, to, axis } of unsorted) {
    corners.add(from[0], from[1], from[2]);
    corners.add(to[0], to[1], to[2]);
    corners.add(from[0], to[1], axis === 1 ? to[2] : from[2]);
    corners.add(to[0], from[1], axis === 1 ? from[2] : to[2]);
  }
  const panels = inOrderOfPart(unsorted);
  const outlines = panels.map((panel) => outlineOf(panel, corners));
  const writer = new ShellWriter(panels, outlines);
  for (let index = 0; index < panels.length; index++) writer.add(panels[index]!, outlines[index]!);
  return writer.shell;
}

function inOrderOfPart(panels: Panel[]): Panel[] {
  const byZone: Panel[][][] = [];
  for (const panel of panels) {
    byZone[panel.zone] ??= [];
    const byMaterial = byZone[panel.zone]!;
    byMaterial[panel.material] ??= [];
    byMaterial[panel.material]!.push(panel);
  }
  const ordered: Panel[] = [];
  for (const byMaterial of byZone)
    for (const part of byMaterial ?? []) if (part) for (const panel of part) ordered.push(panel);
  return ordered;
}

function outlineOf({ from, to, axis, positive }: Panel, corners: Corners): Face {
  const face: Face = [];
  if (axis === 1) {
    corners.alongLevel(face, from[0], from[1], from[2], from[0], to[2]);
    corners.alongLevel(face, from[0], from[1], to[2], to[0], to[2]);
    corners.alongLevel(face, to[0], from[1], to[2], to[0], from[2]);
    corners.alongLevel(face, to[0], from[1], from[2], from[0], from[2]);
  } else {
    corners.alongLevel(face, from[0], from[1], from[2], to[0], to[2]);
    corners.alongUpright(face, to[0], from[1], to[2], to[1]);
    corners.alongLevel(face, to[0], to[1], to[2], from[0], from[2]);
    corners.alongUpright(face, from[0], to[1], from[2], from[1]);
  }
  // A copy has no spare capacity, which matters when a cave keeps tens of thousands of them.
  return positive === (axis === 0) ? face.toReversed() : face.slice();
}

/** An outline with more than four corners has some in a line, so it is fanned from its middle. */
const trianglesIn = ({ length }: Face) => (length === 4 ? 2 : length);

class ShellWriter {
  readonly shell: Shell;
  /** Of the vertices being added. */
  private readonly normal = new Float32Array(3);
  private vertexCount = 0;
  private indexCount = 0;

  constructor(panels: Panel[], outlines: Face[]) {
    let [vertices, indices] = [0, 0];
    for (let index = 0; index < panels.length; index++) {
      const outline = outlines[index]!;
      indices += trianglesIn(outline) * 3;
      vertices += panels[index]!.rough ? trianglesIn(outline) * 3 : outline.length + Number(outline.length > 4);
    }
    this.shell = {
      positions: new Float32Array(vertices * 3),
      normals: new Float32Array(vertices * 3),
      uvs: new Float32Array(vertices * 2),
      indices: new Uint32Array(indices),
      parts: [],
    };
  }

  add(panel: Panel, outline: Face): void {
    const part = this.partFor(panel);
    const { length } = outline;
    const hub = length === 4 ? 0 : outline.push(middleOf(outline)) - 1;
    const first = this.vertexCount;
    if (!panel.rough) {
      this.normal.fill(0)[panel.axis] = panel.positive ? 1 : -1;
      for (const point of outline) this.addVertex(panel, point);
    }
    for (let corner = hub ? 0 : 1; corner < (hub ? length : 3); corner++) {
      const next = (corner + 1) % length;
      if (panel.rough) this.addFacet(panel, outline[hub]!, outline[corner]!, outline[next]!);
      else this.addTriangle(first + hub, first + corner, first + next);
    }
    part.vertexCount = this.vertexCount - part.firstVertex;
    part.indexCount = this.indexCount - part.firstIndex;
  }

  private partFor({ zone, material }: Panel): Part {
    const { parts } = this.shell;
    const last = parts.at(-1);
    if (last?.zone === zone && last.material === material) return last;
    parts.push({
      zone,
      material,
      firstVertex: this.vertexCount,
      vertexCount: 0,
      firstIndex: this.indexCount,
      indexCount: 0,
    });
    return parts.at(-1)!;
  }

  private addFacet(panel: Panel, a: Vector, b: Vector, c: Vector): void {
    const x = (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);
    const y = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
    const z = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    const length = Math.sqrt(x * x + y * y + z * z);
    this.normal[0] = length ? x / length : 0;
    this.normal[1] = length ? y / length : 1;
    this.normal[2] = length ? z / length : 0;
    this.addTriangle(this.vertexCount, this.vertexCount + 1, this.vertexCount + 2);
    this.addVertex(panel, a);
    this.addVertex(panel, b);
    this.addVertex(panel, c);
  }

  private addVertex({ axis, foot }: Panel, point: Vector): void {
    const { positions, normals, uvs } = this.shell;
    const vertex = this.vertexCount++;
    for (let i = 0; i < 3; i++) {
      positions[vertex * 3 + i] = point[i]!;
      normals[vertex * 3 + i] = this.normal[i]!;
    }
    uvs[vertex * 2] = point[axis === 0 ? 2 : 0] / FINISH_METRES;
    uvs[vertex * 2 + 1] = (axis === 1 ? point[2] : foot - point[1]) / FINISH_METRES;
  }

  private addTriangle(a: number, b: number, c: number): void {
    const { indices } = this.shell;
    indices[this.indexCount++] = a;
    indices[this.indexCount++] = b;
    indices[this.indexCount++] = c;
  }
}

function middleOf(face: Face): Vector {
  const middle: Vector = [0, 0, 0];
  for (const point of face) for (let i = 0; i < 3; i++) middle[i]! += point[i]! / face.length;
  return middle;
}
