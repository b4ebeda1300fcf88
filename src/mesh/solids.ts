// Simple solids as faces. Every one of them is an outline spun about an axis.
import { hashPlace } from "../core/hash.ts";
import { type Solid, unit } from "./catalogue.ts";
import type { Vector } from "./mesh.ts";

/** Corners, anticlockwise from outside. */
export type Face = Vector[];

const BALL = [0, 0, 0.33, 0.12, 0.5, 0.38, 0.48, 0.66, 0.3, 0.9, 0, 1];
const SMALL_BALL = [0, 0, 0.47, 0.26, 0.47, 0.74, 0, 1];

export function facesOf(solid: Solid, salt: number): Face[] {
  const { box, ball, post, ring, lathe, rod, taper = 1, sides, rough = 0 } = solid;
  const spun = (outline: number[], usualSides: number) => spin(outline, sides ?? usualSides, rough, salt);
  if (rod) return rodFaces(solid, salt);
  if (box) return stretched(spun(prism(Math.SQRT1_2, 1, taper), 4), box);
  if (ball) return stretched(rough || Math.max(...ball) < 0.2 ? spun(SMALL_BALL, 6) : spun(BALL, 8), ball);
  if (post) return spun(prism(...post, taper), 8);
  if (!ring) return spun(lathe!, 8);
  const [radius, half] = [ring[0], ring[1] / 2];
  return spun([radius, -half, radius + half, 0, radius, half, radius - half, 0, radius, -half], 10);
}

const prism = (radius: number, height: number, taper: number) =>
  taper ? [0, 0, radius, 0, radius * taper, height, 0, height] : [0, 0, radius, 0, 0, height];

const stretched = (faces: Face[], size: Vector): Face[] =>
  faces.map((face) => face.map(([x, y, z]) => [x * size[0], y * size[1], z * size[2]]));

function spin(outline: number[], sides: number, rough: number, salt: number): Face[] {
  const rings: Face[] = [];
  for (let at = 0; at < outline.length; at += 2) {
    const ring: Face = [];
    for (let side = 0; side < sides; side++) {
      const angle = ((side + 0.5) / sides) * 2 * Math.PI;
      const radius = outline[at]! * (1 + rough * (unit(hashPlace(salt, at, side)) - 0.5));
      const lift = radius && rough * (unit(hashPlace(salt + 1, at, side)) - 0.5) * 0.5;
      ring.push([radius * Math.sin(angle), outline[at + 1]! * (1 + lift), radius * Math.cos(angle)]);
    }
    rings.push(ring);
  }
  const faces: Face[] = [];
  for (let row = 1; row < rings.length; row++) {
    const [below, above] = [rings[row - 1]!, rings[row]!];
    const [startsOnAxis, endsOnAxis] = [outline[row * 2 - 2] === 0, outline[row * 2] === 0];
    if ((startsOnAxis || endsOnAxis) && outline[row * 2 - 1] === outline[row * 2 + 1]) {
      faces.push(startsOnAxis ? above.toReversed() : below);
      continue;
    }
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      const lower = startsOnAxis ? [below[0]!] : [below[side]!, below[next]!];
      faces.push(endsOnAxis ? [...lower, above[0]!] : [...lower, above[next]!, above[side]!]);
    }
  }
  return faces;
}

/** Measured from the solid's `at`, like every other. */
function rodFaces({ rod, at = [0, 0, 0], radius = 0.02, taper = 1, sides, rough = 0 }: Solid, salt: number): Face[] {
  const points: Vector[] = [[0, 0, 0]];
  for (let i = 0; i < rod!.length; i += 3) points.push([rod![i]! - at[0], rod![i + 1]! - at[1], rod![i + 2]! - at[2]]);
  const radiusAt = (index: number) => radius * (1 + ((taper - 1) * index) / (points.length - 1));
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const aim: Vector = [Math.atan2(Math.hypot(x, z), y), Math.atan2(x, z), 0];
    const outline = prism(radiusAt(index), Math.hypot(x, y, z), radiusAt(index + 1) / radiusAt(index));
    const faces = spin(outline, sides ?? (radius < 0.035 ? 4 : radius < 0.09 ? 6 : 8), rough, salt + index);
    return faces.map((face) => face.map((point) => moved(turned(point, aim), from)));
  });
}

export const moved = (point: Vector, by: Vector): Vector => [point[0] + by[0], point[1] + by[1], point[2] + by[2]];

/** About z, then x, then y, by radians. */
export function turned([x, y, z]: Vector, [aboutX, aboutY, aboutZ]: Vector): Vector {
  if (aboutZ) [x, y] = [x * Math.cos(aboutZ) - y * Math.sin(aboutZ), x * Math.sin(aboutZ) + y * Math.cos(aboutZ)];
  if (aboutX) [y, z] = [y * Math.cos(aboutX) - z * Math.sin(aboutX), y * Math.sin(aboutX) + z * Math.cos(aboutX)];
  if (aboutY) [z, x] = [z * Math.cos(aboutY) - x * Math.sin(aboutY), z * Math.sin(aboutY) + x * Math.cos(aboutY)];
  return [x, y, z];
}

export function normalOf(face: Face): Vector {
  let [x, y, z] = [0, 0, 0];
  for (let corner = 0; corner < face.length; corner++) {
    const a = face[corner]!;
    const b = face[(corner + 1) % face.length]!;
    x += (a[1] - b[1]) * (a[2] + b[2]);
    y += (a[2] - b[2]) * (a[0] + b[0]);
    z += (a[0] - b[0]) * (a[1] + b[1]);
  }
  const length = Math.sqrt(x * x + y * y + z * z);
  return length ? [x / length, y / length, z / length] : [0, 1, 0];
}
