import { useEffect, useRef, useState } from "preact/hooks";
import { Game } from "undercroft/play";
import { Button } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { notify, notifyError } from "../ui/messages.tsx";
import { contactSheet } from "./contact-sheet.ts";
import { Container } from "./container.tsx";
import { showMe } from "./guides.ts";
import { Minimap, type MinimapHandle } from "./minimap.tsx";
import type { WalkProps } from "./props.ts";
import { keep } from "./saves.ts";
import { Viewport } from "./viewport.tsx";
import { Walker } from "./walker.ts";

/** A floor in first person, with all that is laid over it. */
export function Walk({ first, ...props }: WalkProps & { first: Walker }) {
  const [walker, setWalker] = useState(first);
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<MinimapHandle>(null);
  useSaving(walker);
  const { game, guide, offer, message, searching } = walker;
  const backToView = () => canvas.current!.focus();
  const toggleGuide = () => {
    guide.value = guide.value ? undefined : showMe(walker);
    backToView();
  };
  const startOver = () => {
    const fresh = new Walker(new Game(props.level), props.art);
    fresh.revision.value++;
    setWalker(fresh);
  };
  const close = () => {
    searching.value = undefined;
    backToView();
  };
  useEffect(() => void (searching.value || backToView()), [searching.value]);
  return (
    <div class="walk">
      <Viewport visitor={walker} canvas={canvas} onFrame={() => minimap.current?.paint()} />
      <div class="walk-bar card row">
        <Button aria-pressed={Boolean(guide.value)} onClick={toggleGuide}>
          {guide.value ? "Stop" : "Show me"}
        </Button>
        <Button onClick={startOver}>Start over</Button>
        <SheetButton {...props} />
      </div>
      <aside class="walk-side">
        <Minimap key={walker} walker={walker} handle={minimap} onGo={backToView} />
        <Whereabouts walker={walker} />
      </aside>
      <div class="walk-words">
        <p role="status" aria-label="Message">
          {message.value}
        </p>
        {offer.value && !searching.value && (
          <p>
            <kbd>E</kbd> {offer.value.label}
          </p>
        )}
      </div>
      {searching.value && (
        <Container walker={walker} thing={searching.value} items={game.contents(searching.value.id)} onClose={close} />
      )}
      <p class="walk-help">
        Click to look with the mouse · WASD to walk · Shift to run · E to use · Esc frees the mouse
      </p>
    </div>
  );
}

/** Saves after each change, and on leaving. Only to look at a level overwrites nothing. */
function useSaving(walker: Walker): void {
  const save = () => void (walker.revision.peek() > 0 && keep(walker));
  useEffect(save, [walker, walker.revision.value]);
  useEffect(() => {
    addEventListener("pagehide", save);
    return () => {
      removeEventListener("pagehide", save);
      save();
    };
  }, [walker]);
}

function Whereabouts({ walker: { game, mesh } }: { walker: Walker }) {
  const { floor, x, y } = game.at;
  const { room } = mesh.zones[mesh.zoneByCell[y * mesh.width + x]!]!;
  return (
    <section aria-label="Whereabouts">
      <h3>{room ? room.name || room.template || room.id : "Passage"}</h3>
      <p>{`Floor ${floor + 1} · ${x},${y}`}</p>
      {game.inventory.length > 0 && <p>Carrying {game.inventory.join(", ")}</p>}
    </section>
  );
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
