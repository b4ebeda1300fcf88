// The small controls that the inspectors share.
import type { ComponentChildren } from "preact";
import { Button } from "../ui/controls.tsx";
import type { Reader } from "../ui/readers.ts";

/** A space becomes _, since a recipe's names have none. */
export const asName =
  (taken: string[] = []): Reader<string> =>
  (text) => {
    const name = text.trim().normalize().replace(/\s+/g, "_");
    if (!/^[\p{L}\p{N}_-]+$/u.test(name) || name === "__proto__")
      return { problem: "A name holds only letters, digits, _ and -." };
    return taken.includes(name) ? { problem: `"${name}" is there already.` } : { value: name };
  };

interface NamesProps {
  value?: string;
  names: string[];
  /** The words for no name. Without them one must be chosen. */
  none?: string;
  label?: string;
  onChange(name: string | undefined): void;
}

/** A value that is not among the names is shown all the same. */
export function NameChoice({ value, names, none, label, onChange }: NamesProps) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      {(none || value === undefined) && <option value="">{none}</option>}
      {[...new Set([...names, ...(value ? [value] : [])])].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

/** Arrow keys change a list's value as they pass, so what is chosen is added by the pointer, by Enter or by leaving it. */
export function Adder({ label, names, onAdd }: { label: string; names: string[]; onAdd(name: string): void }) {
  const add = (list: HTMLSelectElement) => {
    if (list.value) onAdd(list.value);
    list.value = "";
  };
  return (
    <select
      class="graph-adder"
      aria-label={label}
      onPointerDown={({ currentTarget }) => delete currentTarget.dataset.byKeys}
      onKeyDown={(event) => {
        event.currentTarget.dataset.byKeys = "yes";
        if (event.key === "Enter" && event.currentTarget.value) {
          event.preventDefault();
          add(event.currentTarget);
        }
      }}
      onChange={({ currentTarget }) => currentTarget.dataset.byKeys || add(currentTarget)}
      onBlur={({ currentTarget }) => add(currentTarget)}
    >
      <option value="">{label}…</option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function Chip({ name, children, onRemove }: { name: string; children?: ComponentChildren; onRemove(): void }) {
  return (
    <li class="row graph-chip">
      {children ?? <span class="clip">{name}</span>}
      <Button look="quiet" icon="close" title={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="graph-group" aria-label={title}>
      <h3 class="muted">{title}</h3>
      {children}
    </section>
  );
}
