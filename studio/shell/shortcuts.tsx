import { redo, save, setSeed, undo } from "../store/index.ts";
import { randomSeed } from "../store/recipe.ts";
import { Dialog } from "../ui/controls.tsx";
import { isTyping, watchTyping } from "./keys.tsx";
import { mode, showsEditor, showsKeys, showsReport } from "./state.ts";
import { VIEWS } from "./views.tsx";

const shortcuts = (tabs = Object.keys(VIEWS)) => [
  ["R", "Roll the seed"],
  [`1 – ${tabs.length}`, tabs.join(", ")],
  ["[  ]", "Show or hide the editor, the report"],
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["Ctrl S", "Save"],
  ["Arrows", "On the map: move the cursor; with Shift, by ten cells"],
  ["Enter", "On the map: select what is under the cursor"],
  ["+  −  0", "On the map: zoom in, zoom out, fit"],
  ["PgUp PgDn", "On the map: change floor"],
  ["Space  ,  .", "In the replay: play or pause, step back, step on"],
  [",  .  Esc", "In a walkthrough or a losing order: step back, step on, close"],
  ["Ctrl Space", "In the YAML: complete"],
  ["Esc Tab", "Leave the YAML"],
];

export function listenForShortcuts(): void {
  watchTyping();
  addEventListener("keydown", onShortcut);
}

function onShortcut(event: KeyboardEvent): void {
  const action = event.defaultPrevented ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const key = event.key?.toLowerCase();
  // A dialog's fields are not in the workspace yet, and keep the browser's own undo.
  if (key !== "s" && (event.target as Element).closest("dialog")) return undefined;
  // AltGr, which types brackets on many keyboards, arrives as Ctrl and Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey)
    return { s: save, z: event.shiftKey ? redo : undo, y: redo }[key];
  if (event.altKey && !event.ctrlKey && /^\w$/.test(key)) return undefined;
  if (isTyping(event) || VIEWS[mode.value]!.ownKeys) return undefined;
  const numbered = Object.keys(VIEWS)[Number(key) - 1];
  if (numbered) return () => (mode.value = numbered);
  return {
    r: () => setSeed(randomSeed()),
    "[": () => (showsEditor.value = !showsEditor.value),
    "]": () => (showsReport.value = !showsReport.value),
    "?": () => (showsKeys.value = true),
  }[key];
}

export function KeysDialog() {
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => (showsKeys.value = false)}>
      <dl class="facts shortcuts">
        {shortcuts().map(([keys, does]) => (
          <>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </>
        ))}
      </dl>
    </Dialog>
  );
}
