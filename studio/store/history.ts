import { batch, computed, signal } from "@preact/signals";

/** A change of something that `put` sets. */
interface Step<State> {
  put(state: State): void;
  before: State;
  after: State;
}

const MAX_STEPS = 500;
/** Changes of one group that follow each other this closely are one step: a drag, or a burst of typing. */
const JOIN_MS = 800;
const ONE_EDIT = "edit:";

export class History {
  private readonly done = signal<Step<unknown>[]>([]);
  private readonly undone = signal<Step<unknown>[]>([]);
  private latest: { group: string; at: number } | undefined;
  readonly canUndo = computed(() => this.done.value.length > 0);
  readonly canRedo = computed(() => this.undone.value.length > 0);

  /** Does a step and records it. The steps of a group must set the same things. */
  perform<State>(step: Step<State>, group?: string): void {
    const [at, latest, done] = [performance.now(), this.latest, this.done.peek()];
    const follows = latest && latest.group === group && (group.startsWith(ONE_EDIT) || at - latest.at < JOIN_MS);
    const joined = follows ? done.at(-1) : undefined;
    this.latest = group === undefined ? undefined : { group, at };
    batch(() => {
      step.put(step.after);
      const kept = joined ? done.slice(0, -1) : done.slice(1 - MAX_STEPS);
      this.done.value = [...kept, { ...step, before: (joined ?? step).before }];
      this.undone.value = [];
    });
  }

  readonly undo = (): void => this.move(this.done, this.undone, "before");
  readonly redo = (): void => this.move(this.undone, this.done, "after");

  /** Undoes the last step and forgets it, if it is of this edit. */
  readonly takeBack = (group: string): boolean => {
    if (!this.latest?.group.startsWith(group)) return false;
    batch(() => {
      this.undo();
      this.undone.value = [];
    });
    return true;
  };

  /** Makes the changes that follow a step of their own, whatever their group. */
  endStep(): void {
    this.latest = undefined;
  }

  /** Changes what every step of `put` sets, for when the thing that they changed has moved. */
  rewrite<State>(put: (state: State) => void, change: (state: State) => State): void {
    for (const steps of [this.done, this.undone])
      steps.value = steps.value.map((step) =>
        step.put === put ? { ...step, before: change(step.before as State), after: change(step.after as State) } : step,
      );
  }

  private move(from: typeof this.done, to: typeof this.done, state: "before" | "after"): void {
    const step = from.value.at(-1);
    if (!step) return;
    this.endStep();
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, step];
      step.put(step[state]);
    });
  }
}

/** The window's one history. */
export const undoHistory = new History();
export const { canUndo, canRedo, undo, redo, takeBack } = undoHistory;

let edits = 0;

/** A group whose changes are one step however slowly they come: what is typed into one field, or one drag. */
export const beginEdit = (): string => `${ONE_EDIT}${++edits}:`;
