// What the tab shows of a recipe that has no graph.
import { computed } from "@preact/signals";
import { stack } from "../edit/schema.ts";
import { mode, panel } from "../shell/state.ts";
import { derived } from "../store/derived.ts";
import { inWorker, isPreset, loaded, problems, recipeName, startRecipe } from "../store/index.ts";
import { Sign } from "../story/signs.tsx";
import { Button } from "../ui/controls.tsx";
import { notify, notifyError } from "../ui/messages.tsx";
import type * as Jobs from "./jobs.ts";
import { graphOver, STARTER_GRAPH } from "./starter.ts";
import { places } from "./state.ts";

/** The open recipe's own rooms are offered only if the starter can be built from them. */
const overOwnRooms = derived(
  computed(() => {
    const hasRooms = mode.value === "Graph" && !places.value.length && loaded.value?.recipe.layout === "assemble";
    return hasRooms
      ? {
          text: graphOver(
            isPreset.value ? recipeName.value : `./${recipeName.value}`,
            loaded.value?.settings.templates as object,
          ),
          after: loaded.value,
        }
      : undefined;
  }),
  ({ text }) => inWorker<typeof Jobs>("graph").wouldWork(text),
);

async function begin(text: string): Promise<void> {
  const path = await startRecipe("my-dungeon", text);
  notify(`This is the new recipe ${path}. Save keeps it.`);
}

function editText(): void {
  mode.value = "Map";
  panel.value = "YAML";
}

export function Welcome() {
  const own = overOwnRooms.value;
  const starting = (text: string) => () => begin(text).catch(notifyError);
  return (
    <div class="graph-welcome card stack">
      <div class="row" aria-hidden="true">
        <Sign name="start">gate</Sign>—<Sign name="boss">armoury</Sign>—<Sign name="lock" />—
        <Sign name="goal">throne</Sign>
      </div>
      <h2>Design a dungeon as a graph</h2>
      <p>
        You say which rooms there are, how they join and what is locked. Undercroft lays them out, and proves that
        nobody can get stuck.
      </p>
      <Button look="primary" onClick={starting(STARTER_GRAPH)}>
        Start with a small dungeon
      </Button>
      {own?.value && <Button onClick={starting(own.of.text)}>Start with the rooms of {recipeName.value}</Button>}
      {!stack.value && problems.value.length > 0 ? (
        <>
          <p class="error">
            If {recipeName.value} has a graph, it shows here as soon as the file can be read:{" "}
            {problems.value[0]!.message}
          </p>
          <Button onClick={editText}>Edit the text</Button>
        </>
      ) : (
        <p class="muted">This makes a new recipe, and leaves {recipeName.value} as it is.</p>
      )}
    </div>
  );
}
