import { useEffect, useRef } from "preact/hooks";
import type { Thing } from "undercroft";
import { Button } from "../ui/controls.tsx";
import { nameOf, type Walker } from "./walker.ts";

interface ContainerProps {
  walker: Walker;
  thing: Thing;
  items: string[];
  onClose(): void;
}

/** What a body or a chest holds. Digits take one thing, T takes all, and E or Escape closes it. */
export function Container({ walker, thing, items, onClose }: ContainerProps) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => document.exitPointerLock(), []);
  // The button that was pressed has gone with its item.
  useEffect(() => panel.current!.focus(), [items.length]);
  const take = (item?: string) => walker.act({ type: "take", thing: thing.id, item });
  const onKeyDown = ({ code, repeat }: KeyboardEvent) => {
    const item = items[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
    if (repeat) return;
    if (item !== undefined) take(item);
    else if (code === "KeyT") take();
    else if (["KeyE", "Escape", "KeyW", "KeyA", "KeyS", "KeyD"].includes(code)) onClose();
  };
  return (
    <section
      ref={panel}
      class="walk-container card stack"
      role="dialog"
      aria-label="Container"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <header class="row">
        <h2 class="grow">{nameOf(thing)}</h2>
        <Button look="quiet" icon="close" title="Close" onClick={onClose} />
      </header>
      {items.length === 0 && <p class="muted">There is nothing in it.</p>}
      <ul>
        {items.map((item, index) => (
          <li key={`${index} ${item}`} class="row">
            {index < 9 && <kbd>{index + 1}</kbd>}
            <span class="grow">{item}</span>
            <Button aria-label={`Take ${item}`} onClick={() => take(item)}>
              Take
            </Button>
          </li>
        ))}
      </ul>
      <Button look="primary" title="T" disabled={items.length === 0} onClick={() => take()}>
        Take all
      </Button>
    </section>
  );
}
