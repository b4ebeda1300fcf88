import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WebGLRenderer } from "three";
import type { Mesh } from "undercroft/mesh";
import { Controls } from "./controls.ts";
import { Scenery } from "./scenery.ts";
import type { Visitor } from "./visitor.ts";

/** A slower frame than this slows the visitor down, so that nobody leaps ahead after a stall. */
const LONGEST_FRAME = 0.25;

interface ViewportProps {
  visitor: Visitor;
  canvas: RefObject<HTMLCanvasElement | null>;
  onFrame?(): void;
}

/** The view through a visitor's eyes. It is drawn again only when something in it has moved. */
export function Viewport({ visitor, canvas, onFrame }: ViewportProps) {
  const [isDrawn, setDrawn] = useState(false);
  const [fault, setFault] = useState<Error>();
  useEffect(() => {
    const stop = new AbortController();
    const drawn = () => {
      setDrawn(true);
      onFrame?.();
    };
    setFault(undefined);
    run(visitor, canvas.current!, drawn, stop.signal).catch(setFault);
    return () => stop.abort();
  }, [visitor]);
  return (
    <>
      <canvas
        ref={canvas}
        class="walk-view"
        tabIndex={0}
        aria-label="First-person view"
        aria-busy={!isDrawn && !fault}
      />
      {fault && (
        <p class="walk-fault card error" role="alert">
          {fault.message}
        </p>
      )}
    </>
  );
}

async function run(visitor: Visitor, canvas: HTMLCanvasElement, onDrawn: () => void, signal: AbortSignal) {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  const controls = new Controls(canvas, visitor, signal);
  let built: { mesh: Mesh; scenery: Scenery } | undefined;
  let [shown, then] = ["", performance.now()];
  try {
    while (!signal.aborted) {
      const seconds = Math.min(LONGEST_FRAME, (performance.now() - then) / 1000);
      then = performance.now();
      visitor.advance(controls.read(seconds), seconds);
      const { mesh, pose, changes } = visitor;
      if (built?.mesh !== mesh) {
        built?.scenery.dispose();
        built = { mesh, scenery: await Scenery.of(mesh) };
        shown = "";
      }
      const size = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.round(side * Math.min(devicePixelRatio, 1.5)),
      );
      const view = JSON.stringify([size, pose, built.scenery.stateOf(changes)]);
      if (view !== shown) {
        if (canvas.width !== size[0] || canvas.height !== size[1] || !shown)
          renderer.setSize(size[0]!, size[1]!, false);
        built.scenery.draw(renderer, pose, changes);
        onDrawn();
      }
      shown = view;
      await new Promise(requestAnimationFrame);
    }
  } finally {
    built?.scenery.dispose();
    renderer.dispose();
  }
}
