const TAKES_TEXT = "input:not([type=range], [type=checkbox], [type=radio]), textarea, .cm-editor, dialog";
/** A list is picked from by typing its first letters, except those round the map, where the keys are wanted back. */
const PASSES_KEYS = ":is(.top-bar, .map, .step-bar) select";
/** Keys that follow each other this closely are one run of typing. */
const PAUSE_MS = 1500;

let lastTyped: { field: Element; at: number } | undefined;

/** A plain key belongs to a dialog, or to a field that takes text, even one that has gone from under the fingers. */
export function isTyping({ target, timeStamp }: KeyboardEvent): boolean {
  if ((target as Element).closest(`${TAKES_TEXT}, select:not(${PASSES_KEYS})`)) return true;
  const hasGone = target === document.body && lastTyped?.field.isConnected === false;
  if (!hasGone || timeStamp - lastTyped!.at > PAUSE_MS) return false;
  lastTyped!.at = timeStamp;
  return true;
}

export function watchTyping(): void {
  const first = { capture: true };
  const onInput = ({ target, timeStamp }: Event) => {
    if ((target as Element).matches("input, textarea")) lastTyped = { field: target as Element, at: timeStamp };
  };
  addEventListener("input", onInput, first);
  const forget = () => (lastTyped = undefined);
  addEventListener("pointerdown", forget, first);
  addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && forget(), first);
  addEventListener("keypress", (event) => {
    if (event.key.length === 1 && event.key !== " " && (event.target as Element).matches(PASSES_KEYS))
      event.preventDefault();
  });
}
