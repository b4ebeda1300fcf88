// A grid of cells on which one picks a cell or a box, by pointer or by keyboard.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point, Size } from "undercroft";
import { Button } from "../ui/controls.tsx";

interface BoardProps extends Size {
  label: string;
  /** Cells around the map that can be picked too. */
  margin?: number;
  /** A first click marks one corner, and a second the other. Dragging always marks both. */
  twoClicks?: boolean;
  /** Stands just over the map. */
  heading?: ComponentChildren;
  /** Laid over the map's cells. */
  children: ComponentChildren;
  onPick(box: Box): void;
  onCursor?(cell: Point): void;
}

const LARGEST_CELL = 48;
/** Below this many pixels a cell is smoothed, since dropping rows of pixels garbles the art. */
const CRISP_CELL = 15;
const PADDING = 24;
const HEADING = 48;
const STEP_BY_KEY: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function boxBetween(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** Places an element over some cells of its parent, which is `size` cells large. */
export function over({ x, y, width, height }: Box, size: Size) {
  const share = (cells: number, of: number) => `${(100 * cells) / of}%`;
  return {
    left: share(x, size.width),
    top: share(y, size.height),
    width: share(width, size.width),
    height: share(height, size.height),
  };
}

/** The style of an element that is so many cells large. */
export function cellsStyle({ width, height }: Size, cell: number) {
  const imageRendering = cell < CRISP_CELL ? "auto" : "pixelated";
  return { width: `${width * cell}px`, height: `${height * cell}px`, imageRendering };
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

export function Board(props: BoardProps) {
  const { label, width, height, margin = 0, twoClicks, heading, children, onPick, onCursor } = props;
  const [frame, space] = useSize();
  const cells = useRef<HTMLDivElement>(null);
  const mark = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [last, setCursor] = useState<Point>({ x: 0, y: 0 });
  const [anchor, setAnchor] = useState<Point>();
  const [byKeys, setByKeys] = useState(false);
  const isSecondClick = useRef(false);

  const across = (space.width - 2 * PADDING) / (width + 2 * margin);
  const down = (space.height - 2 * PADDING - (heading ? HEADING : 0)) / (height + 2 * margin);
  const fitted = Math.max(0.1, Math.min(LARGEST_CELL, across, down));
  const cell = fitted * zoom > CRISP_CELL ? Math.floor(fitted * zoom) : fitted * zoom;
  const within = (at: number, length: number) => Math.max(0 - margin, Math.min(length + margin - 1, Math.floor(at)));
  const clamp = ({ x, y }: Point) => ({ x: within(x, width), y: within(y, height) });
  const cursor = clamp(last);
  const box = boxBetween(anchor ?? cursor, cursor);

  useLayoutEffect(() => {
    onCursor?.(cursor);
    if (byKeys) mark.current!.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [last, zoom]);

  function cellUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = cells.current!.getBoundingClientRect();
    return clamp({ x: (clientX - left) / cell, y: (clientY - top) / cell });
  }

  function finish(to: Point): void {
    onPick(boxBetween(anchor ?? to, to));
    setAnchor(undefined);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    isSecondClick.current = Boolean(twoClicks && anchor);
    if (!isSecondClick.current) setAnchor(cellUnder(event));
    onPointerMove(event);
  }

  function onPointerMove(event: PointerEvent): void {
    const { x, y } = cellUnder(event);
    if (x !== last.x || y !== last.y) setCursor({ x, y });
    setByKeys(false);
  }

  function onPointerUp(event: PointerEvent): void {
    if (!anchor || event.button !== 0) return;
    const to = cellUnder(event);
    if (!twoClicks || isSecondClick.current || to.x !== anchor.x || to.y !== anchor.y) finish(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEP_BY_KEY[event.key];
    if (step) {
      if (event.shiftKey || !twoClicks) setAnchor(event.shiftKey ? (anchor ?? cursor) : undefined);
      setCursor(clamp({ x: cursor.x + step.x, y: cursor.y + step.y }));
      setByKeys(true);
    } else if (event.key === "Enter" || event.key === " ") {
      if (twoClicks && !anchor) setAnchor(cursor);
      else finish(cursor);
    } else if (event.key === "Escape" && anchor) setAnchor(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div class="board" ref={frame} style={{ "--cell": `${cell}px` }}>
      <div class="board-scroll">
        <div class="board-content">
          {heading}
          <div
            class={`board-field ${cell >= CRISP_CELL ? "gridded" : ""} ${byKeys || anchor ? "marked" : ""}`}
            role="application"
            aria-label={label}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is worked with the arrow keys.
            tabIndex={0}
            style={{ padding: `${margin * cell}px` }}
            {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
            onPointerCancel={() => setAnchor(undefined)}
          >
            <div class="cells" ref={cells} data-cell={cell} style={cellsStyle(props, cell)}>
              {children}
              <div class="cursor" ref={mark} style={over(box, props)} />
            </div>
          </div>
        </div>
      </div>
      <div class="board-corner row">
        <output class="muted" aria-live={byKeys ? "polite" : "off"}>
          {box.x}, {box.y}
          {box.width * box.height > 1 && ` · ${box.width} × ${box.height}`}
        </output>
        {fitted < LARGEST_CELL / 2 && (
          <>
            <Button icon="minus" title="Zoom out" disabled={zoom === 1} onClick={() => setZoom(zoom / 2)} />
            <Button icon="plus" title="Zoom in" disabled={cell >= LARGEST_CELL} onClick={() => setZoom(zoom * 2)} />
          </>
        )}
      </div>
    </div>
  );
}
