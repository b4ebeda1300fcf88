/** A plain key belongs to a dialog, or to a field that takes text. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  (target as Element).closest("input:not([type=range], [type=checkbox]), textarea, select, .cm-editor, dialog") !==
  null;
