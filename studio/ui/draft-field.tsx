import type { ComponentProps } from "preact";
import { useId, useLayoutEffect, useMemo } from "preact/hooks";
import { Draft, type DraftTarget } from "./drafts.ts";
import { notify } from "./messages.tsx";

type DraftFieldProps<Value> = DraftTarget<Value> &
  Omit<ComponentProps<"input">, "value" | "onInput" | "onBlur" | "onKeyDown" | "list" | "type" | "ref"> & {
    /** What is stored. It shows whenever nobody is typing. */
    value: string | number | undefined;
    suggestions?: readonly string[];
    /** Makes it a box of this many lines, in which Enter starts a new one. */
    rows?: number;
  };

/** The one field for typed values. Leaving it, Enter, Esc and `commitDrafts` all commit what was typed. */
export function DraftField<Value>({ value, read, onCommit, live, suggestions, ...rest }: DraftFieldProps<Value>) {
  const draft = useMemo(() => new Draft<Value>(), []);
  const id = useId();
  const stored = String(value ?? "");
  const problem = draft.problem.value;

  // A refused text gives way to a value that comes from elsewhere, such as an undo.
  useLayoutEffect(() => void (draft.problem.peek() && draft.text.peek() !== stored && draft.forget()), [stored]);
  useLayoutEffect(() => () => void commitLast(draft), []);

  const onKeyDown = (event: KeyboardEvent) => {
    if (draft.text.peek() === undefined || event.isComposing) return;
    const inDialog = (event.target as Element).closest("dialog");
    if (event.key === "Escape" && problem) {
      event.preventDefault();
      event.stopPropagation();
      draft.forget();
    } else if (event.key === "Escape" || (event.key === "Enter" && !rest.rows)) void draft.commit();
    // Undo takes back the typing: here if it has changed nothing yet, and otherwise as the history's last step.
    else if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key) && !inDialog && !draft.forget())
      event.preventDefault();
  };
  const Control = (rest.rows ? "textarea" : "input") as "input";
  return (
    <>
      <Control
        spellcheck={false}
        autocomplete="off"
        {...(rest as object)}
        value={draft.text.value ?? stored}
        list={suggestions?.length ? `${id}-words` : undefined}
        aria-invalid={problem ? true : undefined}
        aria-errormessage={problem && id}
        onInput={(event) => draft.type(event.currentTarget.value, stored, { read, onCommit, live })}
        // Going to another window is not leaving the field.
        onBlur={(event) => document.activeElement !== event.currentTarget && draft.commit()}
        onKeyDown={onKeyDown}
      />
      {suggestions?.length ? <Suggestions id={`${id}-words`} words={suggestions} /> : null}
      {problem && (
        <small id={id} class="draft-problem error" role="alert">
          {problem}
        </small>
      )}
    </>
  );
}

async function commitLast<Value>(draft: Draft<Value>): Promise<void> {
  await draft.commit();
  const complaint = draft.complaint();
  if (complaint) notify(complaint, "error");
  draft.forget();
}

export function Suggestions({ id, words }: { id: string; words: readonly string[] }) {
  return (
    <datalist id={id}>
      {words.map((word) => (
        <option key={word} value={word} />
      ))}
    </datalist>
  );
}
