import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

type EntryProps = Omit<ComponentProps<"input">, "value"> & {
  value: string | number | undefined;
  /** Gets the trimmed text when the field is left or Enter is pressed. */
  onCommit(text: string): Promise<unknown>;
};

export function Entry({ value = "", onCommit, ...rest }: EntryProps) {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [value]);
  return (
    <input
      spellcheck={false}
      {...(rest as object)}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => onCommit(event.currentTarget.value.trim()).then(() => setTyped(undefined))}
    />
  );
}

/** Text that is no number is passed on as it is, for the recipe's own message to name. */
export const numberOf = (text: string): number | string | undefined =>
  text === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text;

interface TickProps {
  checked: boolean;
  disabled?: boolean;
  children: ComponentChildren;
  onChange(checked: boolean): unknown;
}

export function Tick({ checked, disabled, children, onChange }: TickProps) {
  // It shows the click at once, though the edit takes a moment.
  const [clicked, setClicked] = useState<boolean>();
  const toggle = async (now: boolean) => {
    setClicked(now);
    await onChange(now);
    setClicked(undefined);
  };
  return (
    <label class="row tick">
      <input
        type="checkbox"
        checked={clicked ?? checked}
        disabled={disabled}
        onChange={(event) => toggle(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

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
