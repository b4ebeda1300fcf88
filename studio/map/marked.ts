// Marks on the map every room, structure or thing of one name.
import { computed, effect, signal, untracked } from "@preact/signals";
import { mode } from "../shell/state.ts";
import { derived } from "../store/derived.ts";
import { bringIntoView, selected, shownRecipe } from "./state.ts";
import { held, painter } from "./tiles.ts";

/** `turn` counts how often it has been asked for, and so picks the one to go to. */
export const marked = signal<{ name: string; turn: number }>();

const question = computed(() => marked.value && held.value && { ...marked.value });
const answer = derived(question, ({ name }) => painter.find(name));

export const marks = computed(() => {
  const { of, value: patches } = answer.value ?? {};
  return of && patches && { name: of.name, patches, at: of.turn % patches.length };
});

/** Opens the map at what the report calls `name`. Asked again, it goes on to the next of them. */
export function revealNamed(name: string): void {
  mode.value = "Map";
  selected.value = undefined;
  marked.value = { name, turn: marked.peek()?.name === name ? marked.peek()!.turn + 1 : 0 };
}

let visited = marked.peek();
effect(() => {
  const patch = marks.value?.patches[marks.value.at];
  if (!patch || visited === marked.peek()) return;
  visited = marked.peek();
  untracked(() => bringIntoView([patch]));
});

effect(() => {
  void shownRecipe.value;
  marked.value = undefined;
});
