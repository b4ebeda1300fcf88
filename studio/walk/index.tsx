import { useMemo, useRef } from "preact/hooks";
import type { Level } from "undercroft";
import { InputError } from "undercroft/play";
import type { Art } from "undercroft/render";
import { flyerIn } from "./flyer.ts";
import type { WalkProps } from "./props.ts";
import { resume } from "./saves.ts";
import { Viewport } from "./viewport.tsx";
import type { Visitor } from "./visitor.ts";
import { Walk } from "./walk.tsx";
import { Walker } from "./walker.ts";
import "./walk.css";

/** Fills the window below the top bar. */
export function WalkMode(props: WalkProps) {
  const { level, art } = props;
  const { visitor, key } = useMemo(() => ({ visitor: enter(level, art), key: {} }), [level, art]);
  if (visitor instanceof InputError) return <p class="empty">This cannot be walked: {visitor.message}.</p>;
  return visitor instanceof Walker ? (
    <Walk key={key} first={visitor} {...props} />
  ) : (
    <Flight key={key} visitor={visitor} />
  );
}

function enter(level: Level, art: Art): Visitor | InputError {
  try {
    return level.floors.length === 0 ? flyerIn(level, art) : resume(level, art);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function Flight({ visitor }: { visitor: Visitor }) {
  return (
    <div class="walk">
      <Viewport visitor={visitor} canvas={useRef(null)} />
      <p class="walk-help">
        Click to look with the mouse · WASD to fly · Space and C to rise and sink · Shift to hurry
      </p>
    </div>
  );
}
