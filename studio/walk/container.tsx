import { useEffect } from "preact/hooks";
import type { Thing } from "undercroft";
import { Button } from "../ui/controls.tsx";
import type { Walker } from "./walker.ts";
import { nameOf } from "./words.ts";

/** What a body or a chest holds. Its keys are the walker's, so they work wherever the focus is. */
export function Container({ walker, thing, items }: { walker: Walker; thing: Thing; items: string[] }) {
  useEffect(() => document.exitPointerLock(), []);
  const take = (item?: string) => walker.act({ type: "take", thing: thing.id, item });
  const onClose = () => (walker.searching.value = undefined);
  return (
    <section class="walk-container card stack" role="dialog" aria-label="Container">
      <header class="row">
        <h2 class="grow">{nameOf(thing)}</h2>
        <Button look="quiet" icon="close" title="Close" onClick={onClose} />
      </header>
      {items.length === 0 && <p class="muted">There is nothing in it.</p>}
      <ul>
        {items.map((item, index) => (
          <li key={`${index} ${item}`} class="row">
            {index < 9 && <kbd>{index + 1}</kbd>}
            <span
              class={walker.words.keys.has(item) ? "grow walk-chip" : "grow"}
              style={{ "--lock": walker.words.colourOf({ key: item }) }}
            >
              {walker.words.item(item)}
            </span>
            <Button aria-label={`Take ${item}`} onClick={() => take(item)}>
              Take
            </Button>
          </li>
        ))}
      </ul>
      <Button look="primary" disabled={items.length === 0} onClick={() => take()}>
        Take all <kbd>T</kbd>
      </Button>
    </section>
  );
}
