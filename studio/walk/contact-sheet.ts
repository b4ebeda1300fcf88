import { WebGLRenderer } from "three";
import type { Level } from "undercroft";
import { buildMesh } from "undercroft/mesh";
import { EYE_HEIGHT } from "./pose.ts";
import type { WalkProps } from "./props.ts";
import { Scenery } from "./scenery.ts";
import { bestViewpoints, type Viewpoint } from "./viewpoints.ts";

const [WIDTH, HEIGHT, GAP, CAPTION] = [480, 300, 10, 44];
const PITCH = -0.12;
/** How far the last step of a doorway is sunk or raised. */
const THRESHOLD = 0.3;
/** Other seeds are tried until there are rooms to choose from and every kind has come up, or this many are spent. */
const MOST_LEVELS = 24;
const FEWEST_ROOMS = 300;
const MOST_CELLS = 2_000_000;

/** A PNG of one room of each kind, seen from its door, and the kinds that never came up. */
export async function contactSheet({ level, art, generateLevel }: WalkProps, captions: boolean) {
  const views = bestViewpoints(await gather(level, generateLevel), art);
  if (views.length === 0)
    throw new Error("No room has a kind, so there is nothing to put on a sheet. Give the recipe a mix.");
  const columns = Math.ceil(Math.sqrt(views.length * 0.66));
  const [across, down] = [WIDTH + GAP, HEIGHT + GAP + (captions ? CAPTION : 0)];
  const sheet = new OffscreenCanvas(columns * across + GAP, Math.ceil(views.length / columns) * down + GAP);
  const context = sheet.getContext("2d")!;
  context.fillStyle = "#14121d";
  context.fillRect(0, 0, sheet.width, sheet.height);

  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(WIDTH, HEIGHT, false);
  // They are freed together, since three.js would otherwise compile the shaders again for each.
  const sceneries = new Map<object, Scenery>();
  try {
    for (const [index, view] of views.entries()) {
      const floor = view.level.floors[view.floor]!;
      if (!sceneries.has(floor)) sceneries.set(floor, await Scenery.of(buildMesh(view.level, view.floor, art)));
      const scenery = sceneries.get(floor)!;
      const [x, , z] = view.eye;
      scenery.draw(renderer, { eye: [x, view.room.step * THRESHOLD + EYE_HEIGHT, z], yaw: view.yaw, pitch: PITCH });
      const [left, top] = [GAP + (index % columns) * across, GAP + Math.floor(index / columns) * down];
      context.drawImage(renderer.domElement, left, top);
      if (captions) caption(context, view, left, top + HEIGHT);
    }
  } finally {
    for (const scenery of sceneries.values()) scenery.dispose();
    renderer.dispose();
    renderer.forceContextLoss();
  }
  const bytes = new Uint8Array(await (await sheet.convertToBlob()).arrayBuffer());
  return { bytes, missing: (level.source.kinds ?? []).filter((kind) => !views.some(({ room }) => room.kind === kind)) };
}

async function gather(first: Level, generateLevel: WalkProps["generateLevel"]): Promise<Level[]> {
  const levels = [first];
  const { kinds = [], seed } = first.source;
  for (let tried = 1; kinds.length > 0 && tried < MOST_LEVELS; tried++) {
    const floors = levels.flatMap((level) => level.floors);
    const rooms = floors.flatMap((floor) => floor.rooms);
    const isEnough = rooms.length >= FEWEST_ROOMS && kinds.every((kind) => rooms.some((room) => room.kind === kind));
    if (isEnough || floors.reduce((sum, { cells }) => sum + cells.length, 0) > MOST_CELLS) break;
    const { level } = await generateLevel(`${seed}-${tried}`);
    if (level) levels.push(level);
  }
  return levels;
}

function caption(
  context: OffscreenCanvasRenderingContext2D,
  { room, furniture }: Viewpoint,
  x: number,
  y: number,
): void {
  const kind = room.kind!.replaceAll("_", " ");
  Object.assign(context, { font: "600 17px system-ui, sans-serif", fillStyle: "#f0f2ee" });
  context.fillText(room.name || kind, x, y + 20, WIDTH);
  Object.assign(context, { font: "14px system-ui, sans-serif", fillStyle: "#a8aebe" });
  const facts = [kind, `${furniture} ${furniture === 1 ? "prop" : "props"}`, `lamps ${Math.round(room.light * 100)}%`];
  context.fillText(facts.join(" · "), x, y + 39, WIDTH);
}
