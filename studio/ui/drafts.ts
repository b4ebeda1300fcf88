// What someone is typing into a field, until it becomes an edit.
import { computed, signal } from "@preact/signals";
import { beginEdit, takeBack } from "../store/history.ts";

/** What a text means, or why it is not a value yet. */
export type Reading<Value> = { value: Value } | { problem: string };

export interface DraftTarget<Value> {
  read(text: string): Reading<Value>;
  /** Hand `group` to the store's edit, so that all of one draft is one undo. An error that it throws is shown. */
  onCommit(value: Value, group: string): unknown;
  /** Each complete value is committed while it is typed, so that the picture follows; or each that passes this test. */
  live?: boolean | ((value: Value) => boolean);
}

const open = signal<Draft<unknown>[]>([]);

/** Some field holds typing that Save would take in. */
export const hasDrafts = computed(() => open.value.length > 0);

/** Commits every field, and waits for the edits. Gives a sentence for each text that is no value and was left out. */
export async function commitDrafts(): Promise<string[]> {
  const drafts = open.peek();
  if (drafts.length === 0) return [];
  await Promise.all(drafts.map((draft) => draft.commit()));
  // A dialog keeps its values in its own state, which is current only once it has been drawn again.
  await new Promise((resolve) => setTimeout(resolve));
  return drafts.flatMap((draft) => draft.complaint() ?? []);
}

export class Draft<Value> {
  /** Undefined while the field shows the stored value. */
  readonly text = signal<string>();
  /** Why the last commit did not take the text. */
  readonly problem = signal<string>();
  private target!: DraftTarget<Value>;
  private group = "";
  /** The field's text before the typing, and the text whose value the target holds at present. */
  private original = "";
  private applied = "";
  private queue: Promise<void> | undefined;

  /** The target is kept with the text, so that it never goes to whatever the field shows afterwards. */
  type(text: string, stored: string, target: DraftTarget<Value>): void {
    if (this.text.peek() === undefined) {
      this.group = beginEdit();
      this.original = this.applied = stored;
      open.value = [...open.peek(), this as Draft<unknown>];
    }
    this.target = target;
    this.text.value = text;
    this.problem.value = undefined;
    const [{ live }, reading] = [target, target.read(text)];
    const isWhole =
      text.trim() !== "" && "value" in reading && (typeof live === "function" ? live(reading.value) : live);
    if (isWhole) void this.inTurn(() => this.apply(text));
  }

  /** A text that is no value changes nothing. It stays in the field with the reason, unless it is empty. */
  commit(): Promise<void> {
    return this.inTurn(async () => {
      const text = this.text.peek();
      if (text === undefined) return;
      const reading = this.target.read(text);
      const isValue = "value" in reading || text === this.original;
      const failure = await this.apply(isValue ? text : this.original);
      if (this.text.peek() !== text) return;
      const problem = failure ?? (isValue || text.trim() === "" ? undefined : reading.problem);
      if (problem) this.problem.value = problem;
      else this.forget();
    });
  }

  /** Drops the text and leaves the target as it is. True if the typing has changed the target. */
  forget(): boolean {
    const changed = this.text.peek() !== undefined && this.applied !== this.original;
    this.text.value = this.problem.value = undefined;
    open.value = open.peek().filter((draft) => draft !== this);
    return changed;
  }

  complaint(): string | undefined {
    return this.problem.peek() && `"${this.text.peek()}" was left out. ${this.problem.peek()}`;
  }

  /** Gives the message of a target that refuses. */
  private async apply(text: string): Promise<string | undefined> {
    if (text === this.applied) return undefined;
    const [before, reading] = [this.applied, this.target.read(text)];
    this.applied = text;
    // Taking the step back restores the file to the byte, and leaves no undo that does nothing.
    if (text === this.original && takeBack(this.group)) return undefined;
    try {
      if ("value" in reading) await this.target.onCommit(reading.value, this.group);
      return undefined;
    } catch (error) {
      this.applied = before;
      return (error as Error).message;
    }
  }

  /** At once if nothing is under way, so that a click which leaves the field finds the edit made. */
  private inTurn(task: () => Promise<unknown>): Promise<void> {
    const done: Promise<void> = (this.queue ? this.queue.then(task) : task()).then(() => {
      if (this.queue === done) this.queue = undefined;
    });
    this.queue = done;
    return done;
  }
}
