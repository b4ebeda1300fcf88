import { batch, useSignal } from "@preact/signals";
import { freeRecipeName, isRecipeTaken, startRecipe } from "../store/new-recipe.ts";
import { Button, Dialog, Field } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { commitDrafts } from "../ui/drafts.ts";
import { notify, notifyError } from "../ui/messages.tsx";
import type { Reader } from "../ui/readers.ts";
import { STARTERS, type Starter } from "./starters.ts";
import { mode, panel, showsNew } from "./state.ts";

const asFileName: Reader<string> = (text) => {
  const name = text
    .trim()
    .normalize()
    .replace(/\.ya?ml$/i, "");
  if (!/^[\p{L}\p{N}_][\p{L}\p{M}\p{N} _-]{0,59}$/u.test(name))
    return { problem: "Use up to 60 letters, digits, spaces and dashes." };
  return isRecipeTaken(name) ? { problem: `The project already has ${name}.yaml.` } : { value: name };
};

async function start({ text, tab }: Starter, name: string): Promise<void> {
  await startRecipe(name, text);
  batch(() => {
    mode.value = tab;
    panel.value = "Settings";
    showsNew.value = false;
  });
  // The graph editor has a guide of its own.
  if (tab === "Map")
    notify("Change its settings on the left. Walk lets you play it, and Export gives it to your game.");
}

export function NewDialog() {
  const chosen = useSignal(STARTERS[0]!);
  const name = useSignal(freeRecipeName("my-level"));
  const create = async () => {
    if ((await commitDrafts()).length === 0) await start(chosen.value, name.value).catch(notifyError);
  };
  const actions = (
    <Button look="primary" onClick={create}>
      Create
    </Button>
  );
  return (
    <Dialog title="New level" actions={actions} onSubmit={create} onClose={() => (showsNew.value = false)}>
      <fieldset class="starters" aria-label="Kind of level">
        {STARTERS.map((starter) => (
          <label key={starter.title} class="row">
            <input
              type="radio"
              name="starter"
              checked={starter === chosen.value}
              onChange={() => (chosen.value = starter)}
            />
            <span>
              <b>{starter.title}</b>
              <span class="muted">{starter.about}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <Field label="Name">
        <DraftField value={name.value} read={asFileName} live onCommit={(typed) => (name.value = typed)} />
      </Field>
    </Dialog>
  );
}
