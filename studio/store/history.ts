import { batch, computed, signal } from "@preact/signals";

interface Step {
  undo(): void;
  redo(): void;
}

const MAX_STEPS = 500;
/** Changes of one group that follow each other this closely are one step: a drag, or a burst of typing. */
const JOIN_MS = 800;

const ONE_EDIT = "edit:";

let edits = 0;
const done = signal<Step[]>([]);
const undone = signal<Step[]>([]);
let latest: { group: string; at: number } | undefined;

export const canUndo = computed(() => done.value.length > 0);
export const canRedo = computed(() => undone.value.length > 0);

/** Does a step and records it. The steps of a group must set the same things. */
export function perform(step: Step, group?: string): void {
  const at = performance.now();
  const follows = latest && latest.group === group && (group.startsWith(ONE_EDIT) || at - latest.at < JOIN_MS);
  const joined = follows ? done.peek().at(-1) : undefined;
  latest = group === undefined ? undefined : { group, at };
  batch(() => {
    step.redo();
    const kept = joined ? done.peek().slice(0, -1) : done.peek().slice(1 - MAX_STEPS);
    done.value = [...kept, { undo: (joined ?? step).undo, redo: step.redo }];
    undone.value = [];
  });
}

/** A group whose changes are one step however slowly they come: what is typed into one field, or one drag. */
export const beginEdit = (): string => `${ONE_EDIT}${++edits}:`;

/** Undoes the last step and forgets it, if it is of this edit. */
export function takeBack(group: string): boolean {
  if (!latest?.group.startsWith(group)) return false;
  batch(() => {
    undo();
    undone.value = [];
  });
  return true;
}

function move(from: typeof done, to: typeof done, action: keyof Step): void {
  const step = from.value.at(-1);
  if (!step) return;
  latest = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, step];
    step[action]();
  });
}

export const undo = (): void => move(done, undone, "undo");
export const redo = (): void => move(undone, done, "redo");
