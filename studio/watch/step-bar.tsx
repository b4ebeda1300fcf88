// The bar under the map that steps through a replay or an order of play.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "../shell/keys.tsx";
import { Button } from "../ui/controls.tsx";

interface StepBarProps {
  label: string;
  at: number;
  count: number;
  onStep(by: number): void;
  /** Beside the comma and the full stop, which step. */
  keys: Record<string, () => void>;
  /** Between the two buttons that step, and after the count. */
  middle?: ComponentChildren;
  end?: ComponentChildren;
  children: ComponentChildren;
}

/** Space presses a control, unless that is a tab or is part of the bar. Enter presses those. */
const takesSpace = (target: Element) =>
  target.closest("button:not([role=tab]), summary, input") !== null && target.closest(".step-bar") === null;

export function StepBar({ label, at, count, onStep, keys, middle, end, children }: StepBarProps) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = { ...keys, ",": () => onStep(-1), ".": () => onStep(1) }[event.key];
      const isTaken = event.key === " " && takesSpace(event.target as Element);
      if (!action || isTaken || isTyping(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <section class="step-bar" aria-label={label}>
      <div class="step-controls row">
        <Button icon="previous" title="Step back" onClick={() => onStep(-1)} />
        {middle}
        <Button icon="next" title="Step on" onClick={() => onStep(1)} />
        <input
          type="range"
          aria-label="Step"
          max={count}
          value={at}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber - at)}
        />
        <span class="muted count">
          {at} / {count}
        </span>
        {end}
      </div>
      {children}
    </section>
  );
}
