// The ink style's things, as pen strokes on a square of 32: lines, and rings that are filled with a wash.
export type Stroke = { line: number[]; wash?: Wash } | { ring: [x: number, y: number, radius: number]; wash?: Wash };
export type Wash = "paper" | "red" | "gold" | "wood" | "ink" | "green";

const line = (...line: number[]): Stroke => ({ line });
const shape = (wash: Wash, ...line: number[]): Stroke => ({ line: [...line, line[0]!, line[1]!], wash });
const box = (wash: Wash, x: number, y: number, right: number, bottom: number) =>
  shape(wash, x, y, right, y, right, bottom, x, bottom);
const ring = (wash: Wash, x: number, y: number, radius: number): Stroke => ({ ring: [x, y, radius], wash });

const leaf = (wash: Wash) => [line(0, 16, 32, 16), box(wash, 4, 12, 28, 20)];
const turned = (strokes: Stroke[]): Stroke[] =>
  strokes.map((stroke) =>
    "line" in stroke ? { ...stroke, line: stroke.line.map((_, at) => stroke.line[at ^ 1]!) } : stroke,
  );
const locked = [...leaf("red"), ring("gold", 16, 16, 4)];
const key = [line(15, 16, 27, 16), line(22, 16, 22, 21), line(26, 16, 26, 21), ring("gold", 10, 16, 5)];

/** By tile class, in the order of the sheet. */
export const ICONS: Record<string, Stroke[]> = {
  door: leaf("wood"),
  door_east: turned(leaf("wood")),
  door_locked: locked,
  door_locked_east: turned(locked),
  key,
  chest: [box("gold", 7, 10, 25, 23), line(7, 15, 25, 15), ring("ink", 16, 16, 1)],
  monster: [
    shape("red", 8, 7, 13, 11, 19, 11, 24, 7, 24, 18, 16, 27, 8, 18),
    line(12, 15, 14, 17),
    line(20, 15, 18, 17),
  ],
  trap: [shape("paper", 16, 8, 25, 24, 7, 24), line(16, 14, 16, 18), ring("ink", 16, 21, 0.2)],
  lamp: [shape("gold", 16, 9, 19, 16, 16, 19, 13, 16), line(16, 19, 16, 23)],
  column: [ring("paper", 16, 16, 9), ring("ink", 16, 16, 3)],
  start: [ring("green", 16, 16, 11), line(16, 9, 16, 23), line(11, 18, 16, 23, 21, 18)],
  goal: [shape("gold", 16, 3, 20, 12, 29, 13, 22, 19, 24, 28, 16, 23, 8, 28, 10, 19, 3, 13, 12, 12)],
  stairs: [box("paper", 4, 4, 28, 28), line(7, 10, 25, 10), line(10, 16, 22, 16), line(13, 22, 19, 22)],
  crate: [box("wood", 8, 8, 24, 24), line(8, 8, 24, 24), line(24, 8, 8, 24)],
  barrel: [ring("wood", 16, 16, 8), line(10, 13, 22, 13), line(10, 19, 22, 19)],
  prop: [box("paper", 9, 10, 23, 22)],
  stones: [shape("paper", 7, 20, 10, 14, 16, 15, 16, 22), shape("paper", 18, 12, 22, 8, 26, 13, 22, 16)],
  tuft: [line(16, 22, 16, 12), line(13, 22, 10, 15), line(19, 22, 22, 15)],
  mushroom: [line(16, 16, 16, 23), shape("green", 9, 16, 12, 10, 20, 10, 23, 16)],
  bones: [line(10, 12, 22, 22), line(22, 12, 10, 22), ring("paper", 16, 11, 3)],
  specks: [ring("ink", 11, 19, 0.2), ring("ink", 18, 12, 0.2), ring("ink", 22, 21, 0.2)],
  gem: [shape("gold", 16, 10, 22, 15, 16, 23, 10, 15), line(10, 15, 22, 15)],
  planks: [box("wood", 0, 0, 32, 32), line(0, 11, 32, 11), line(0, 21, 32, 21)],
};
