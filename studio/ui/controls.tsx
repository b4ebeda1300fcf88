import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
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
  onClose(): void;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, wide, actions, children, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current!, document.activeElement as HTMLElement | null];
    element.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "dialog card wide" : "dialog card"} aria-labelledby={id} onClose={onClose}>
      <header class="row">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button look="quiet" icon="close" title="Close" onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
      {actions && <footer class="row">{actions}</footer>}
    </dialog>
  );
}
