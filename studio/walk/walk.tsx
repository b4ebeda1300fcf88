import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { notify, notifyError } from "../ui/messages.tsx";
import { contactSheet } from "./contact-sheet.ts";
import { Container } from "./container.tsx";
import { showMe } from "./guides.ts";
import { Minimap, type MinimapHandle } from "./minimap.tsx";
import { fileName } from "./offers.ts";
import type { Travel, WalkProps } from "./props.ts";
import type { Slot } from "./saves.ts";
import { Viewport } from "./viewport.tsx";
import type { Walker } from "./walker.ts";
import { progressOf, Whereabouts } from "./whereabouts.tsx";

/** How often a walker that only turns or shuffles is saved. */
const SAVE_MILLISECONDS = 300;

/** A floor in first person, with all that is laid over it. */
export function Walk({ first, slot, travel, ...props }: WalkProps & { first: Walker; slot: Slot; travel: Travel }) {
  const [walker, setWalker] = useState(first);
  walker.travel = travel;
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<MinimapHandle>(null);
  useSaving(walker, slot, setWalker);
  const { game, guide, offer, message, searching, fate, revision } = walker;
  const progress = useMemo(() => progressOf(walker, slot.wonBelow), [walker, revision.value && walker.deeds]);
  // Walking into a gate says the same as looking at it.
  const offered = searching.value || offer.value?.label === message.value ? undefined : offer.value;
  return (
    <div class="walk">
      <Viewport visitor={walker} canvas={canvas} onFrame={() => minimap.current?.paint()} />
      <div class="walk-corner">
        <div class="walk-bar card row">
          <Button
            aria-pressed={Boolean(guide.value)}
            title="Be led to the goal. Hold Shift to hurry"
            onClick={() => (guide.value = guide.value ? undefined : showMe(walker))}
          >
            {guide.value ? "Stop" : "Show me"}
          </Button>
          <Button onClick={() => setWalker(slot.restart())}>Start over</Button>
          {travel.above && <Button onClick={travel.leave}>Back to {fileName(travel.above)}</Button>}
          <SheetButton {...props} />
        </div>
        <div role="status" aria-label="Outcome">
          {fate.state.value === "won" && <p class="walk-fate card won">You have won: the goal is reached.</p>}
          {fate.state.value === "lost" && (
            <p class="walk-fate card row lost">
              The game can no longer be won.
              {fate.lastChance && (
                <Button onClick={() => setWalker(slot.restart(fate.lastChance))}>Take that step back</Button>
              )}
            </p>
          )}
        </div>
      </div>
      <aside class="walk-side">
        <Minimap key={walker} walker={walker} handle={minimap} />
        <Whereabouts walker={walker} />
        {progress && <p class="walk-progress">{progress}</p>}
      </aside>
      <div class="walk-words">
        <p role="status" aria-label="Message">
          {message.value}
        </p>
        {offered && (
          <p>
            {!offered.isBarred && <kbd>E</kbd>} {offered.label}
          </p>
        )}
      </div>
      {searching.value && (
        <Container walker={walker} thing={searching.value} items={game.contents(searching.value.id)} />
      )}
      <p class="walk-help">
        Click to look with the mouse · WASD to walk · Shift to run · E to use · Esc frees the mouse
      </p>
    </div>
  );
}

/** Saves every change. A tab that another has overtaken takes up the newer walk when someone comes back to it. */
function useSaving(walker: Walker, slot: Slot, replace: (walker: Walker) => void): void {
  const save = () => slot.keep();
  useEffect(save, [walker.revision.value]);
  useEffect(() => {
    const stop = new AbortController();
    const catchUp = () => {
      if (!slot.isOvertaken) return;
      const newer = slot.resume();
      newer.say("This walk went on in another tab, and it carries on from there.");
      replace(newer);
    };
    const timer = setInterval(save, SAVE_MILLISECONDS);
    addEventListener("pagehide", save, { signal: stop.signal });
    for (const type of ["focus", "keydown", "pointerdown"]) addEventListener(type, catchUp, { signal: stop.signal });
    return () => {
      stop.abort();
      clearInterval(timer);
      save();
    };
  }, [slot]);
}

function SheetButton(props: WalkProps) {
  const [isBusy, setBusy] = useState(false);
  const [captions, setCaptions] = useState(true);
  const saveSheet = async () => {
    setBusy(true);
    try {
      const { bytes, missing } = await contactSheet(props, captions);
      await download([{ path: "contact-sheet.png", bytes }]);
      if (missing.length) notify(`No room of ${missing.join(", ")} came up, so the sheet has none.`);
    } catch (error) {
      notifyError(error);
    }
    setBusy(false);
  };
  return (
    <>
      <Button aria-busy={isBusy} disabled={isBusy} title="Save a picture of one room of each kind" onClick={saveSheet}>
        Contact sheet
      </Button>
      <label class="row">
        <input type="checkbox" checked={captions} onChange={() => setCaptions(!captions)} />
        Captions
      </label>
    </>
  );
}
