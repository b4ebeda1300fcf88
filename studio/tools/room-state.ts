// What the room tool shows, and its edits, which go through the store one after another.
import { batch, computed, signal } from "@preact/signals";
import type { ConnectorView, NewRoom, RoomChange, RoomSet, RoomView, Spot } from "undercroft/editor";
import type { OutputFile } from "undercroft/project";
import { editFiles, recipeName, revision } from "../store/index.ts";
import { jobs, messageOf, ownTheRecipe } from "./work.ts";

export type Tool =
  "select" | "floor" | "wall" | "column" | "outside" | "connector" | "door" | "up" | "down" | "spawn" | "paste";

export const roomSet = signal<RoomSet & { recipe: string; revision: number }>();
/** Why the recipe's YAML cannot be read. */
export const unreadable = signal<string>();
const waiting = signal(0);
export const isWorking = computed(() => waiting.value > 0);

const roomName = signal<string>();
export const room = computed(() => roomSet.value?.rooms.find(({ name }) => name === roomName.value));
export const connectorName = signal<string>();
export const connector = computed(() => room.value?.connectors.find(({ name }) => name === connectorName.value));
export const tool = signal<Tool>("select");
export const storey = signal(0);
export const clipboard = signal<ConnectorView>();
/** Why the last change was not made. */
export const refusal = signal<string>();

/** Where a room of blocks shows most: at its way in. */
export const mainStoreyOf = ({ connectors, spawn, storeys }: RoomView): number =>
  Math.min(storeys - 1, Math.max(1, spawn?.storey ?? connectors.find(({ side }) => side !== "up")?.storey ?? 1));

export function openRoom(name: string | undefined): void {
  batch(() => {
    roomName.value = name;
    connectorName.value = refusal.value = undefined;
    storey.value = room.value ? mainStoreyOf(room.value) : 0;
    if (tool.value !== "paste") tool.value = "select";
  });
}

export function selectConnector(selected: ConnectorView | undefined): void {
  connectorName.value = selected?.name;
  if (selected && !isOnStorey(selected, storey.value)) storey.value = selected.storey;
}

export const isOnStorey = (each: ConnectorView, at: number): boolean =>
  at >= each.storey && at < each.storey + each.storeys;

export function connectorAt({ x, y, storey }: Spot): ConnectorView | undefined {
  return room.value?.connectors.find(
    (each) =>
      isOnStorey(each, storey) && x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height,
  );
}

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(task: () => Promise<T>): Promise<T> {
  waiting.value = waiting.peek() + 1;
  const done = queue.then(task).finally(() => waiting.value--);
  queue = done.catch(() => {});
  return done;
}

async function catchUp(): Promise<void> {
  const now = { recipe: recipeName.peek(), revision: revision.peek() };
  const shown = roomSet.peek();
  if (shown?.recipe === now.recipe && shown.revision === now.revision) return;
  try {
    roomSet.value = { ...(await jobs.readRoomSet(now.recipe)), ...now };
    unreadable.value = undefined;
  } catch (error) {
    roomSet.value = undefined;
    unreadable.value = messageOf(error);
  }
}

export const refresh = (): Promise<void> => inTurn(catchUp);

/** The edit is worked out afresh if a file changes meanwhile, so that it never writes over an undo or a reload. */
async function commit(work: () => Promise<OutputFile[]>): Promise<void> {
  let outputs: OutputFile[] = [];
  for (let basis: number | undefined; basis !== revision.peek(); ) {
    basis = revision.peek();
    await catchUp();
    outputs = await work();
  }
  await editFiles(outputs);
  await catchUp();
}

/** A function is given the room as it is when the change's turn comes, so that quick clicks add up. False if refused. */
export function change(wanted: RoomChange | ((now: RoomView) => RoomChange)): Promise<boolean> {
  const name = roomName.peek()!;
  const work = async () => {
    const now = roomSet.peek()?.rooms.find((each) => each.name === name);
    return now ? jobs.editRoom(recipeName.peek(), name, typeof wanted === "function" ? wanted(now) : wanted) : [];
  };
  return inTurn(async () => {
    refusal.value = await commit(work).then(() => undefined, messageOf);
    return refusal.value === undefined;
  });
}

/** Rejects with the reason when the name or the shape will not do. */
export function addRoom(name: string, shape: NewRoom): Promise<void> {
  return inTurn(async () => {
    if ("map" in shape) await ownTheRecipe();
    await commit(() => jobs.addRoom(recipeName.peek(), name, shape));
    openRoom(name.normalize());
    tool.value = "map" in shape ? "connector" : "floor";
  });
}

export async function removeConnector(): Promise<boolean> {
  const removed = await change({ do: "remove connector", connector: connectorName.value! });
  if (removed) connectorName.value = undefined;
  return removed;
}

export function copyConnector(): void {
  clipboard.value = connector.value;
}

export async function cutConnector(): Promise<void> {
  const cut = connector.value;
  if (await removeConnector()) clipboard.value = cut;
}
