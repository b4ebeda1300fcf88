// The controls that the tools share. Typed values go through the studio's one `DraftField`.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Field } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { asText, optional, type Reader } from "../ui/readers.ts";

interface OptionalProps<Value> {
  label: string;
  value?: string | number;
  /** What it comes to when it is empty. */
  usual: string;
  hint?: string;
  title?: string;
  error?: string;
  read: Reader<Value>;
  live?: boolean;
  disabled?: boolean;
  suggestions?: readonly string[];
  onCommit(value: Value | undefined, group: string): unknown;
}

/** A labelled value that may be left empty. */
export function Optional<Value>({ label, hint, error, usual, read, value, ...rest }: OptionalProps<Value>) {
  return (
    <Field label={label} hint={hint} error={error}>
      <DraftField aria-label={label} placeholder={usual} value={value} read={optional(read)} {...rest} />
    </Field>
  );
}

export const asName: Reader<string> = (text) =>
  /^[\p{L}\p{N}_-]+$/u.test(text.trim().normalize())
    ? asText(text)
    : { problem: "A name holds only letters, digits, _ and -." };

export const asItems: Reader<string[]> = (text) => {
  const items = text.split(",").flatMap((item) => item.trim().normalize() || []);
  return items.length ? { value: items } : { problem: "Type the names of items, with commas between them." };
};

interface ChoiceProps<Value> {
  label?: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  disabled?: boolean;
  onChange(value: Value): unknown;
}

export function Choice<Value>({ label, value, options, disabled, onChange }: ChoiceProps<Value>) {
  const chosen = options.findIndex(([each]) => each === value);
  return (
    <select
      aria-label={label}
      disabled={disabled}
      value={options[chosen]?.[1]}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]![0])}
    >
      {options.map(([, text]) => (
        <option key={text}>{text}</option>
      ))}
    </select>
  );
}

export const asOptions = <Word extends string>(words: readonly Word[]) => words.map((word) => [word, word] as const);

/** When a change of `inputs` has removed the element that had the focus, gives it to one under the returned ref. */
export function useFocusKeeper<Root extends HTMLElement>(selector: string, inputs: unknown[]) {
  const root = useRef<Root>(null);
  useEffect(() => {
    if (document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, inputs);
  return root;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack tool-section" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export const FACINGS = ["north", "east", "south", "west"] as const;
