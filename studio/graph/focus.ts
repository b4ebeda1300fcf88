// Where the focus goes when what had it is replaced by the person's own action.

/** It waits until the change that has just been made is drawn. */
const focusing = (selector: string) => () =>
  queueMicrotask(() => document.querySelector<HTMLElement>(selector)?.focus());

/** The selected room or door in the diagram. */
export const focusPart = focusing('.graph-sheet [tabindex="0"]');
export const focusFirstField = focusing(".graph-inspector [data-first]");

export const thenFocusPart = (act: () => unknown) => (): void => {
  act();
  focusPart();
};
