import type { Ref } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";
import type { Box } from "undercroft";
import { goTo } from "./guides.ts";
import type { Walker } from "./walker.ts";

/** A floor with a longer side than this shows only the part around the player. */
const MOST_CELLS = 160;
const CELL_PIXELS = 6;
const INKS = {
  floor: "#5d627a",
  room: "#9096a8",
  solid: "#7b8194",
  door: "#b07d49",
  shut: "#ff5a52",
  key: "#f7c947",
  way: "#a9d162",
  player: "#ffffff",
};

export interface MinimapHandle {
  paint(): void;
}

export function Minimap({ walker, handle, onGo }: { walker: Walker; handle: Ref<MinimapHandle>; onGo(): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ground = useRef({ state: "", picture: document.createElement("canvas") });
  useImperativeHandle(handle, () => ({
    paint() {
      const box = windowOf(walker);
      const state = JSON.stringify([box, walker.game.at.floor, walker.deeds]);
      if (ground.current.state !== state) paintGround(ground.current.picture, walker, box);
      ground.current.state = state;
      paintPlayer(canvas.current!, ground.current.picture, walker, box);
    },
  }));
  const go = ({ offsetX, offsetY }: MouseEvent) => {
    const box = windowOf(walker);
    const scale = box.width / canvas.current!.clientWidth;
    const [x, y] = [box.x + Math.floor(offsetX * scale), box.y + Math.floor(offsetY * scale)];
    walker.guide.value = goTo(walker, { floor: walker.game.at.floor, x, y });
    onGo();
  };
  return <canvas ref={canvas} class="walk-map" aria-label="Minimap" title="Click to walk there" onClick={go} />;
}

function windowOf({ mesh, game }: Walker): Box {
  const [width, height] = [Math.min(mesh.width, MOST_CELLS), Math.min(mesh.height, MOST_CELLS)];
  const first = (at: number, shown: number, all: number) =>
    Math.max(0, Math.min(all - shown, ((at >> 4) << 4) + 8 - shown / 2));
  return { x: first(game.at.x, width, mesh.width), y: first(game.at.y, height, mesh.height), width, height };
}

/** Clears a canvas, and gives a context that counts in the floor's cells. */
function contextFor(canvas: HTMLCanvasElement, { x, y, width, height }: Box) {
  Object.assign(canvas, { width: width * CELL_PIXELS, height: height * CELL_PIXELS });
  const context = canvas.getContext("2d")!;
  context.scale(CELL_PIXELS, CELL_PIXELS);
  context.translate(-x, -y);
  return context;
}

function paintGround(canvas: HTMLCanvasElement, { game, mesh, changes }: Walker, box: Box): void {
  const context = contextFor(canvas, box);
  const fill = (ink: keyof typeof INKS, x: number, y: number, margin = 0) => {
    context.fillStyle = INKS[ink];
    context.fillRect(x - margin, y - margin, 1 + margin * 2, 1 + margin * 2);
  };
  const { floor } = game.at;
  const { floors, goal, links } = game.level;
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const zone = mesh.zones[mesh.zoneByCell[y * mesh.width + x]!];
      if (zone) fill(game.isPassable({ floor, x, y }) ? (zone.room ? "room" : "floor") : "solid", x, y);
    }
  }
  for (const { cells } of floors[floor]!.doors)
    for (const [x, y] of cells) game.shutDoorAt({ floor, x, y }) ? fill("shut", x, y, 0.3) : fill("door", x, y);
  for (const place of [goal, ...links.flatMap(({ from, to }) => [from, to])])
    if (place?.floor === floor) fill("way", place.x, place.y, 0.3);
  for (const { type, id, x, y } of floors[floor]!.things)
    if (type === "switch" || ((type === "key" || type === "lever") && !changes.isTaken(id))) fill("key", x, y, 0.3);
}

function paintPlayer(canvas: HTMLCanvasElement, ground: HTMLCanvasElement, { pose }: Walker, box: Box): void {
  const context = contextFor(canvas, box);
  context.drawImage(ground, box.x, box.y, box.width, box.height);
  context.translate(pose.eye[0], pose.eye[2]);
  context.rotate(-pose.yaw);
  const size = Math.max(box.width, box.height) / 50;
  context.scale(size, size);
  const arrow = new Path2D("M0 -1.5 L1.1 1.2 L0 0.6 L-1.1 1.2 Z");
  Object.assign(context, { fillStyle: INKS.player, lineWidth: 0.5 });
  context.stroke(arrow);
  context.fill(arrow);
}
