import type { Ref } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";
import type { Box, Point } from "undercroft";
import { goTo } from "./guides.ts";
import { type Mark, marksOf } from "./marks.ts";
import type { Walker } from "./walker.ts";

/** A floor with a longer side than this shows only the part around the player. */
const MOST_CELLS = 180;
/** The canvas is about this wide, which is sharp on a dense screen. */
const PIXELS = 520;
const INKS = { floor: "#5d627a", room: "#9096a8", solid: "#7b8194", door: "#b07d49", player: "#ffffff" };
const INK_BY_CELL = new Map([
  ["water", "#27548a"],
  ["river", "#27548a"],
  ["shallows", "#32706d"],
  ["lava", "#b45c2a"],
  ["chasm", "#000000"],
  ["cliff", "#3d3638"],
  ["road", "#a69883"],
  ["bridge", "#b07d49"],
]);
const COUNTRY = { floor: "#3f6a42", solid: "#27553a" };
/** In cells, for a map this many cells across: marks keep their size on the screen. */
const unitOf = ({ width, height }: Box) => Math.max(width, height) / 56;
const PATH_BY_SHAPE: Record<Mark["shape"], string> = {
  gate: "M-.9 -.9 H.9 V.9 H-.9 Z",
  secret: "M0 -1.3 L1.3 0 L0 1.3 L-1.3 0 Z",
  item: "M0 -1 A1 1 0 0 1 0 1 A1 1 0 0 1 0 -1 Z",
  chest: "M-.7 -.5 H.7 V.5 H-.7 Z",
  way: "M-1.3 -1 H1.3 L0 1.3 Z",
  goal: "M0 -2.2 L.6 -.7 L2.1 -.7 L.9 .3 L1.3 1.8 L0 .9 L-1.3 1.8 L-.9 .3 L-2.1 -.7 L-.6 -.7 Z",
};

export interface MinimapHandle {
  paint(): void;
}

export function Minimap({ walker, handle }: { walker: Walker; handle: Ref<MinimapHandle> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ground = useRef({ state: "", marks: [] as Mark[], picture: document.createElement("canvas") });
  useImperativeHandle(handle, () => ({
    paint() {
      const box = windowOf(walker);
      const state = JSON.stringify([box, walker.game.at.floor, walker.deeds]);
      if (ground.current.state !== state) {
        Object.assign(ground.current, { state, marks: marksOf(walker) });
        paintGround(ground.current.picture, walker, ground.current.marks, box);
      }
      paintPlayer(canvas.current!, ground.current.picture, walker, box);
    },
  }));
  /** The mark under the pointer, or else the cell. */
  const pointedAt = ({ offsetX, offsetY }: MouseEvent): Point & Partial<Mark> => {
    const box = windowOf(walker);
    const scale = box.width / canvas.current!.clientWidth;
    const [x, y] = [box.x + offsetX * scale, box.y + offsetY * scale];
    const rangeOf = (mark: Mark) => Math.hypot(shownAt(mark, box).x - x, shownAt(mark, box).y - y);
    const isHit = (mark: Mark) => rangeOf(mark) < unitOf(box) * (mark.shape === "goal" ? 2 : 1.1);
    const [nearest] = ground.current.marks.filter(isHit).sort((a, b) => rangeOf(a) - rangeOf(b));
    return nearest ?? { x: Math.floor(x), y: Math.floor(y) };
  };
  const go = (event: MouseEvent) => {
    const { x, y } = pointedAt(event);
    walker.guide.value = goTo(walker, { floor: walker.game.at.floor, x, y });
  };
  const name = (event: MouseEvent) => (canvas.current!.title = pointedAt(event).label ?? "Click to walk there");
  return <canvas ref={canvas} class="walk-map" aria-label="Minimap" onClick={go} onMouseMove={name} />;
}

function windowOf({ mesh, game }: Walker): Box {
  const [width, height] = [Math.min(mesh.width, MOST_CELLS), Math.min(mesh.height, MOST_CELLS)];
  const first = (at: number, shown: number, all: number) =>
    Math.max(0, Math.min(all - shown, ((at >> 4) << 4) + 8 - Math.floor(shown / 2)));
  return { x: first(game.at.x, width, mesh.width), y: first(game.at.y, height, mesh.height), width, height };
}

/** A goal that lies beyond the map is shown at its edge. */
function shownAt({ x, y, shape }: Mark, box: Box): Point {
  const within = (at: number, first: number, length: number) =>
    shape === "goal" ? Math.max(first + unitOf(box), Math.min(first + length - unitOf(box), at)) : at;
  return { x: within(x + 0.5, box.x, box.width), y: within(y + 0.5, box.y, box.height) };
}

/** Clears a canvas, and gives a context that counts in the floor's cells. */
function contextFor(canvas: HTMLCanvasElement, { x, y, width, height }: Box) {
  const pixels = Math.ceil(PIXELS / Math.max(width, height));
  Object.assign(canvas, { width: width * pixels, height: height * pixels });
  const context = canvas.getContext("2d")!;
  context.scale(pixels, pixels);
  context.translate(-x, -y);
  return context;
}

function paintGround(canvas: HTMLCanvasElement, { game, mesh }: Walker, marks: Mark[], box: Box): void {
  const context = contextFor(canvas, box);
  const fill = (ink: string, x: number, y: number) => {
    context.fillStyle = ink;
    context.fillRect(x, y, 1, 1);
  };
  const { floor } = game.at;
  const { cells, legend, doors } = game.level.floors[floor]!;
  const inks = mesh.isOutdoors ? { ...INKS, ...COUNTRY } : INKS;
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x, cell = y * mesh.width + x; x < box.x + box.width; x++, cell++) {
      const zone = mesh.zones[mesh.zoneByCell[cell]!];
      if (!zone) continue;
      const plain = game.isPassable({ floor, x, y }) ? (zone.room ? inks.room : inks.floor) : inks.solid;
      fill(INK_BY_CELL.get(legend[cells[cell]!]!.name) ?? plain, x, y);
    }
  }
  for (const door of doors) for (const [x, y] of door.cells) fill(INKS.door, x, y);
  for (const mark of marks) {
    const { x, y } = shownAt(mark, box);
    context.save();
    context.translate(x, y);
    context.scale(unitOf(box), unitOf(box));
    const path = new Path2D(PATH_BY_SHAPE[mark.shape]);
    Object.assign(context, { fillStyle: mark.colour, lineWidth: 0.6, lineJoin: "round" });
    context.stroke(path);
    context.fill(path);
    context.restore();
  }
}

function paintPlayer(canvas: HTMLCanvasElement, ground: HTMLCanvasElement, { pose }: Walker, box: Box): void {
  const context = contextFor(canvas, box);
  context.drawImage(ground, box.x, box.y, box.width, box.height);
  context.translate(pose.eye[0], pose.eye[2]);
  context.rotate(-pose.yaw);
  context.scale(unitOf(box) * 1.2, unitOf(box) * 1.2);
  const arrow = new Path2D("M0 -1.5 L1.1 1.2 L0 0.6 L-1.1 1.2 Z");
  Object.assign(context, { fillStyle: INKS.player, lineWidth: 0.5 });
  context.stroke(arrow);
  context.fill(arrow);
}
