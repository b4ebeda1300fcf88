import { useEffect } from "preact/hooks";
import type { Thing } from "undercroft";
import { Button } from "../ui/controls.tsx";
import type { Walker } from "./walker.ts";
import { capital, nameOf, tally } from "./words.ts";

/** What a body or a chest holds. Its keys are the walker's, so they work wherever the focus is. */
export function Container({ walker, thing, items }: { walker: Walker; thing: Thing; items: string[] }) {
  useEffect(() => document.exitPointerLock(), []);
  const take = (item?: string) => walker.take(thing, item);
  const onClose = () => (walker.searching.value = undefined);
  return (
    <section class="walk-container card stack" role="dialog" aria-label="Container">
      <header class="row">
        <h2 class="grow">{capital(nameOf(thing))}</h2>
        <Button look="quiet" icon="close" title="Close" onClick={onClose} />
      </header>
      {items.length === 0 && <p class="muted">There is nothing in it.</p>}
      <ul>
        {tally(items).map(([item, count], index) => (
          <li key={item} class="row">
            {index < 9 && <kbd>{index + 1}</kbd>}
            <span
              class={walker.words.keys.has(item) ? "grow walk-chip" : "grow"}
              style={{ "--lock": walker.words.colourOf({ key: item }) }}
            >
              {walker.words.counted(item, count)}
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
