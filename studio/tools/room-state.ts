// What the room tool shows, and its edits, which go through the store one after another.
import { batch, computed, effect, signal } from "@preact/signals";
import type { ConnectorView, FileChange, NewRoom, RoomChange, RoomSet, RoomView } from "undercroft/editor";
import { editFiles, recipeName, revision } from "../store/index.ts";
import { othersRevision } from "../store/others-revision.ts";
import { jobs, messageOf, ownTheRecipe } from "./work.ts";

export type Tool =
  | ("select" | "paste" | "symbol")
  | ("floor" | "wall" | "column" | "outside")
  | ("connector" | "door" | "slide" | "up" | "down" | "spawn")
  | ("gate" | "thing");

/** The part of the room whose rules the panel shows. */
export interface Selection {
  kind: "connector" | "mark" | "symbol" | "slide";
  /** A connector's name, a mark's id, or a character. */
  id?: string;
}

/** A function is given the room as it is when the change's turn comes, so that quick clicks add up. */
export type Wanted = RoomChange | ((now: RoomView) => RoomChange);

export const roomSet = signal<RoomSet & { recipe: string; revision: number }>();
/** Why the recipe's YAML cannot be read. */
export const unreadable = signal<string>();
const waiting = signal(0);
export const isWorking = computed(() => waiting.value > 0);

/** The open room's name and then those that it had before, to one of which an undo may bring it back. */
const roomNames = signal<string[]>([]);
export const room = computed(() =>
  roomNames.value.map((name) => roomSet.value?.rooms.find((each) => each.name === name)).find(Boolean),
);
/** It stays the same while a room is renamed, so that the panel and its focus do. */
export const openedAs = computed(() => roomNames.value.at(-1));
export const selection = signal<Selection>();
const selectedId = (kind: Selection["kind"]) => (selection.value?.kind === kind ? selection.value.id : undefined);
export const connector = computed(() => room.value?.connectors.find(({ name }) => name === selectedId("connector")));
export const mark = computed(() => room.value?.marks.find(({ id }) => id === selectedId("mark")));
export const symbol = computed(() => room.value?.legend.find((each) => each.symbol === selectedId("symbol")));
export const tool = signal<Tool>("select");
/** What the Thing tool places. */
export const thingType = signal("chest");
export const storey = signal(0);
export const clipboard = signal<ConnectorView>();
/** Why the last change was not made. */
export const refusal = signal<string>();

/** Where a room of blocks shows most: at its way in. */
export const mainStoreyOf = ({ connectors, spawn, storeys }: RoomView): number =>
  Math.min(storeys - 1, Math.max(1, spawn?.storey ?? connectors.find(({ side }) => side !== "up")?.storey ?? 1));

/** No tool stays in hand, since a click in the new room would change it unasked. */
export function openRoom(name: string | undefined): void {
  batch(() => {
    roomNames.value = name === undefined ? [] : [name];
    selection.value = refusal.value = undefined;
    storey.value = room.value ? mainStoreyOf(room.value) : 0;
    tool.value = "select";
  });
}

// Another recipe may have a room of the same name, which is not the one that the tool was taken up for.
effect(() => {
  void recipeName.value;
  tool.value = "select";
  selection.value = refusal.value = undefined;
});

export function select(selected: Selection | undefined): void {
  batch(() => {
    selection.value = selected;
    if (connector.value && !isOnStorey(connector.value, storey.value)) storey.value = connector.value.storey;
    if (tool.value === "symbol" && !symbol.value) tool.value = "select";
  });
}

export const isOnStorey = (each: ConnectorView, at: number): boolean =>
  at >= each.storey && at < each.storey + each.storeys;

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
    roomSet.value = { ...(await jobs.readRoomSet(now.recipe, othersRevision())), ...now };
    unreadable.value = undefined;
  } catch (error) {
    roomSet.value = undefined;
    unreadable.value = messageOf(error);
  }
}

export const refresh = (): Promise<void> => inTurn(catchUp);

/** The edit is worked out afresh if a file changes meanwhile, so that it never writes over an undo or a reload. */
async function commit(work: () => Promise<FileChange[]>, group?: string): Promise<void> {
  let changes: FileChange[] = [];
  for (let basis: number | undefined; basis !== revision.peek(); ) {
    basis = revision.peek();
    await catchUp();
    changes = await work();
  }
  await editFiles(changes, group);
  await catchUp();
}

/** For a field, which shows the reason that this rejects with. It names its room, since another may be open by then. */
export function edit({ name }: RoomView, wanted: Wanted, group?: string): Promise<void> {
  const recipe = roomSet.peek()?.recipe;
  const work = async () => {
    const now = roomSet.peek()?.rooms.find((each) => each.name === name);
    if (!now || recipe !== recipeName.peek()) throw new Error(`The room "${name}" is no longer open.`);
    return jobs.editRoom(recipe, othersRevision(), now.name, typeof wanted === "function" ? wanted(now) : wanted);
  };
  return inTurn(() => commit(work, group));
}

/** For a button or a tool, which has no place of its own for a refusal: it is shown over the board. False if there was one. */
export async function shown(work: Promise<unknown>): Promise<boolean> {
  refusal.value = await work.then(() => undefined, messageOf);
  return refusal.value === undefined;
}

export const change = (of: RoomView, wanted: Wanted): Promise<boolean> => shown(edit(of, wanted));

/** Whether a change could be made. If not, the reason is shown. */
export const canChange = ({ name }: RoomView, wanted: RoomChange): Promise<boolean> =>
  shown(jobs.editRoom(recipeName.peek(), othersRevision(), name, wanted));

export async function renameRoom(of: RoomView, to: string, recipes: string[]): Promise<void> {
  // A name that another room has is refused, and must not open that room meanwhile.
  const isFree = roomSet.peek()?.rooms.every(({ name }) => name !== to);
  if (isFree && room.peek()?.name === of.name) roomNames.value = [to, ...roomNames.peek()];
  await edit(of, { do: "rename room", to, recipes });
}

/** Rejects with the reason when the name or the shape will not do. */
export function addRoom(name: string, shape: NewRoom): Promise<void> {
  return inTurn(async () => {
    if ("map" in shape) await ownTheRecipe();
    await commit(() => jobs.addRoom(recipeName.peek(), name, shape));
    openRoom(name.normalize());
    if (!("map" in shape)) tool.value = "floor";
    else if (!room.value?.isVault && !room.value?.connectors.length) tool.value = "connector";
  });
}
