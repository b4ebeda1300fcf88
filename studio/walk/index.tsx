import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Level } from "undercroft";
import { InputError } from "undercroft/play";
import type { Art } from "undercroft/render";
import { show, view } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import { flyerIn } from "./flyer.ts";
import { fileName } from "./offers.ts";
import type { Travel, WalkProps } from "./props.ts";
import { Slot } from "./saves.ts";
import { Viewport } from "./viewport.tsx";
import type { Visitor } from "./visitor.ts";
import { Walk } from "./walk.tsx";
import "./walk.css";

/** Fills the window below the top bar. */
export function WalkMode(props: WalkProps) {
  const { level, art } = props;
  const lastSlot = useRef<Slot>(undefined);
  const entered = useMemo(() => {
    // Any change to the project makes the level again, and the same walk then goes on in a new slot.
    lastSlot.current?.close();
    const next = enter(level, art);
    lastSlot.current = "slot" in next ? next.slot : undefined;
    return next;
  }, [level, art]);
  // Whoever clicked the tab means the arrow keys for walking, and not for the other tabs.
  useEffect(() => {
    if (document.activeElement?.matches("[role=tab]:not(:focus-visible)"))
      document.querySelector<HTMLElement>(".walk-view")?.focus();
  }, []);
  if (entered instanceof InputError) return <p class="empty">This cannot be walked: {entered.message}.</p>;
  return entered.slot ? <Walk key={entered} {...entered} {...props} /> : <Flight key={entered} {...entered} />;
}

function enter(level: Level, art: Art) {
  const here = view.peek();
  // The level on show stays for a moment after the view has moved on, and must not lead anywhere twice.
  const isStillHere = () => view.peek().recipe === here.recipe;
  const travel: Travel = {
    enter: ({ recipe, seed, holds }) => isStillHere() && show({ recipe, seed, holds, from: view.peek() }),
    above: here.from?.recipe,
    leave: () => isStillHere() && show(here.from!),
  };
  try {
    if (level.floors.length === 0) return { visitor: flyerIn(level, art), travel };
    const slot = new Slot(level, art, localStorage);
    return { slot, first: slot.resume(), travel };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function Flight({ visitor, travel }: { visitor: Visitor; travel: Travel }) {
  return (
    <div class="walk">
      <Viewport visitor={visitor} canvas={useRef(null)} />
      {travel.above && (
        <div class="walk-corner card">
          <Button onClick={travel.leave}>Back to {fileName(travel.above)}</Button>
        </div>
      )}
      <p class="walk-help">
        Click to look with the mouse · WASD to fly · Space and C to rise and sink · Shift to hurry
      </p>
    </div>
  );
}
