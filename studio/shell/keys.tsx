import { redo, save, setSeed, undo } from "../store/index.ts";
import { randomSeed } from "../store/recipe.ts";
import { Dialog } from "../ui/controls.tsx";
import { MODES, mode, showsEditor, showsKeys, showsReport } from "./state.ts";

const SHORTCUTS = [
  ["R", "Roll the seed"],
  ["1 – 5", MODES.join(", ")],
  ["[  ]", "Show or hide the editor, the report"],
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["Ctrl S", "Save"],
  ["Arrows", "On the map: move the cursor; with Shift, by ten cells"],
  ["Enter", "On the map: select what is under the cursor"],
  ["+  −  0", "On the map: zoom in, zoom out, fit"],
  ["PgUp PgDn", "On the map: change floor"],
  ["Space  ,  .", "In the replay: play or pause, step back, step on"],
  ["Ctrl Space", "In the YAML: complete"],
  ["Esc Tab", "Leave the YAML"],
];

/** A plain key belongs to a dialog, or to a field that takes text. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  (target as Element).closest("input:not([type=range], [type=checkbox]), textarea, select, .cm-editor, dialog") !==
  null;

export function onShortcut(event: KeyboardEvent): void {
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
  // The room tool and walk mode have keys of their own.
  if (isTyping(event) || mode.value === "Rooms" || mode.value === "Walk") return undefined;
  const numbered = MODES[Number(key) - 1];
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
        {SHORTCUTS.map(([keys, does]) => (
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
