import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { commitDrafts } from "./drafts.ts";
import { Icon, type IconName } from "./icons.tsx";

type ButtonProps = ComponentProps<"button"> & { look?: "primary" | "danger" | "quiet"; icon?: IconName };

/** One with an icon and no text is named by its `title`. */
export function Button({ look, icon, children, ...rest }: ButtonProps) {
  const classes = ["button", look, children === undefined && "icon-only"].filter(Boolean).join(" ");
  return (
    <button type="button" class={classes} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small class="muted">{hint}</small>}
      {error && (
        <small class="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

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

interface TabsProps<Name extends string> {
  label: string;
  tabs: readonly Name[];
  value: Name;
  onChange(tab: Name): void;
}

export function Tabs<Name extends string>({ label, tabs, value, onChange }: TabsProps<Name>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (tabs.indexOf(value) + step) % tabs.length;
    onChange(tabs[next]!);
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}

interface DialogProps {
  title: string;
  wide?: boolean;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  children: ComponentChildren;
  /** Esc and the cross call it once the fields are committed. It may ask first, and leave the dialog open. */
  onClose(): unknown;
  /** The main action, for Enter in a field and for Ctrl S. It is not called while a field holds a refused text. */
  onSubmit?(): unknown;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, wide, actions, children, ...handlers }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current!, document.activeElement as HTMLElement | null];
    element.showModal();
    // The browser's choice is the cross, where Enter would close a dialog that it should submit.
    if (handlers.onSubmit && !wide) element.querySelector("input")?.focus();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  // Committing a field gives the dialog new handlers, which know the value.
  const latest = useRef(handlers);
  latest.current = handlers;
  const close = async (event: Event) => {
    event.preventDefault();
    await commitDrafts();
    latest.current.onClose();
  };
  const onKeyDown = async (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || (event.target as Element).closest("dialog") !== dialog.current)
      return;
    if (event.key === "Escape") return close(event);
    const saves = (event.ctrlKey || event.metaKey) && event.key?.toLowerCase() === "s";
    if (!handlers.onSubmit || !(saves || (event.key === "Enter" && event.target instanceof HTMLInputElement))) return;
    event.preventDefault();
    await commitDrafts();
    if (!dialog.current?.querySelector("[aria-invalid=true]")) latest.current.onSubmit?.();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog card wide" : "dialog card"}
      aria-labelledby={id}
      onKeyDown={onKeyDown}
      onCancel={(event) => event.target === dialog.current && close(event)}
      onClose={handlers.onClose}
    >
      <header class="row">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button look="quiet" icon="close" title="Close" onClick={close} />
      </header>
      <div class="dialog-body stack">{children}</div>
      {actions && <footer class="row">{actions}</footer>}
    </dialog>
  );
}
