// What the map shows, and where it looks.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Box, Place, Point, Size } from "undercroft";
import { type FloorBox, isPlainDoor, isTerrain, isVault, isWithin, spanning } from "undercroft/editor";
import { mode } from "../shell/state.ts";
import { level, scene } from "../store/index.ts";
import type { Look } from "./jobs.ts";

/** The cell at the middle of the view, and pixels to a cell. */
export interface Camera extends Point {
  zoom: number;
}

const MAX_ZOOM = 96;
const MAX_FIT_ZOOM = 32;
const PLACE_ZOOM = 20;
const GLIDE_MS = 180;
/** Pixels left clear for the controls that float over the map. */
const CLEAR = { width: 32, height: 112 };

export const viewport = signal<Size>({ width: 1, height: 1 });
/** Of each floor of the level that the painter holds. */
export const floorSizes = signal<Size[]>([]);
export const chosenFloor = signal(0);
/** It is shown in place of the chosen one, for as long as something on it is pointed at. */
export const peekedFloor = signal<number>();
export const floor = computed(() =>
  Math.max(0, Math.min(peekedFloor.value ?? chosenFloor.value, floorSizes.value.length - 1)),
);
export const extent = computed(() => floorSizes.value[floor.value]);

export const chosenTint = signal<Look["tint"]>();
export const showsNames = signal(false);
export const showsLocks = signal(false);
export const showsLoot = signal(false);
/** Refused sites are shown while this is set: all of them, or those of one rule and subject. */
export const refused = signal<{ rule?: string; subject?: string }>();
export const hovered = signal<Place>();
export const selected = signal<Place>();

/** The tints that say something about this level. */
export const tints = computed(() => {
  const floors = level.value?.floors ?? [];
  const rooms = floors.flatMap((each) => each.rooms);
  const outdoors = Boolean(floors[0]?.outdoors);
  const offered: [NonNullable<Look["tint"]>, string, boolean][] = [
    ["kinds", "Kinds", rooms.some(({ kind }) => kind)],
    ["zones", "Zones", !scene.value?.streamed && floors.some(({ doors }) => !doors.every(isPlainDoor))],
    ["templates", "Templates", rooms.some(({ piece }) => piece)],
    ["caves", "Chambers and passages", rooms.some(({ rough }) => rough)],
    ["terrain", "Terrain", !outdoors && floors.some(({ legend }) => legend.some(isTerrain))],
    ["vaults", "Vaults", !outdoors && rooms.some(isVault)],
    ["towns", "Towns", floors.some(({ towns }) => towns)],
    ["parts", "Labyrinth and dungeon", floors.some(({ rooms }) => rooms.some(({ part }) => part))],
    ["depth", "Depth", floors.length > 0 && !scene.value?.streamed],
    ["light", "Light", rooms.length > 0],
    ["elevation", "Elevation", outdoors],
    ["biomes", "Biomes", outdoors],
  ];
  return offered.filter(([, , applies]) => applies);
});
export const tint = computed(() =>
  mode.value === "Replay" ? undefined : tints.value.find(([name]) => name === chosenTint.value)?.[0],
);

/** Until the person moves it, the camera follows the size of the map and of the window. */
const moved = signal<Camera>();

function framing({ x, y, width, height }: Box): Camera {
  const room = viewport.value;
  const zoom = Math.min((room.width - CLEAR.width) / width, (room.height - CLEAR.height) / height, MAX_FIT_ZOOM);
  return { x: x + width / 2, y: y + height / 2, zoom: Math.max(zoom, 0.01) };
}

const whole = computed(() => framing({ x: 0, y: 0, width: 1, height: 1, ...extent.value }));

export const camera = computed(() => {
  const home = scene.value?.streamed && level.value?.floors[0];
  return moved.value ?? (home ? framing({ ...home, ...home.outdoors!.origin }) : whole.value);
});

export function cellAt(pixel: Point): Point {
  const { x, y, zoom } = camera.value;
  const { width, height } = viewport.value;
  return { x: x + (pixel.x - width / 2) / zoom, y: y + (pixel.y - height / 2) / zoom };
}

export const visible = computed((): Box => {
  const { width, height } = viewport.value;
  return { ...cellAt({ x: 0, y: 0 }), width: width / camera.value.zoom, height: height / camera.value.zoom };
});

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

let glide = 0;

export function moveTo({ x, y, zoom }: Camera): void {
  cancelAnimationFrame(glide);
  // The report comes before the map, so a place may be asked for while there is no extent yet.
  const { width = Infinity, height = Infinity } = extent.value ?? {};
  moved.value = { x: clamp(x, 0, width), y: clamp(y, 0, height), zoom };
}

/** `null` goes back to following the map. */
function glideTo(target: Camera | null): void {
  const [from, to, began] = [camera.value, target ?? whole.value, performance.now()];
  const instant = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const frame = () => {
    const time = instant ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
    const between = (key: keyof Camera) => from[key] + (to[key] - from[key]) * time * (2 - time);
    moveTo({ x: between("x"), y: between("y"), zoom: between("zoom") });
    if (time < 1) glide = requestAnimationFrame(frame);
    else if (!target) moved.value = undefined;
  };
  frame();
}

const zoomTimes = (factor: number) => clamp(camera.value.zoom * factor, whole.value.zoom / 2, MAX_ZOOM);

/** Keeps the cell under `pixel` where it is. */
export function zoomAt(pixel: Point, factor: number): void {
  const [{ x, y, zoom }, pivot, next] = [camera.value, cellAt(pixel), zoomTimes(factor)];
  moveTo({ x: pivot.x + ((x - pivot.x) * zoom) / next, y: pivot.y + ((y - pivot.y) * zoom) / next, zoom: next });
}

export const zoomBy = (factor: number): void => glideTo({ ...camera.value, zoom: zoomTimes(factor) });
export const fit = (): void => glideTo(scene.value?.streamed ? whole.value : null);

/** Another floor may be of another size, so it is shown whole unless it matches. */
export function showFloor(index: number): void {
  const [was, next] = [floorSizes.value[chosenFloor.value], floorSizes.value[index]];
  if (was && next && (was.width !== next.width || was.height !== next.height)) moved.value = undefined;
  chosenFloor.value = index;
}

/** Changes floor, and moves the camera, only if it must. */
export function bringIntoView(patches: FloorBox[]): void {
  if (patches.length === 0) return;
  if (!patches.some((patch) => patch.floor === chosenFloor.value)) showFloor(patches[0]!.floor);
  const here: Box[] = patches.filter((patch) => patch.floor === chosenFloor.value);
  const box = here.reduce(spanning);
  if (isWithin(box, visible.value)) return;
  const framed = framing(box);
  glideTo({ ...framed, zoom: Math.min(framed.zoom, camera.value.zoom) });
}

export function goToPlace(place: Place): void {
  chosenFloor.value = place.floor;
  selected.value = place;
  glideTo({ x: place.x + 0.5, y: place.y + 0.5, zoom: Math.max(camera.value.zoom, PLACE_ZOOM) });
}

export const shownRecipe = computed(() => scene.value?.source.name);
const shownSeed = computed(() => scene.value?.seed);

effect(() => {
  void shownRecipe.value;
  batch(() => {
    moved.value = undefined;
    chosenFloor.value = 0;
    refused.value = refused.peek() && {};
  });
});

effect(() => {
  void [shownRecipe.value, shownSeed.value];
  selected.value = undefined;
});
