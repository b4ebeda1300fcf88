import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mode } from "../shell/state.ts";
import { busy, problems } from "../store/index.ts";
import { drawStory } from "../story/marks.ts";
import { telling } from "../story/state.ts";
import { TourBar } from "../story/tour.tsx";
import { Button } from "../ui/controls.tsx";
import { drawReplay } from "../watch/replay-marks.ts";
import { refusedRules, refusedSites, tracing } from "../watch/trace.ts";
import { Details, selection } from "./details.tsx";
import { mapInput, ZOOM_STEP } from "./input.ts";
import { marks } from "./marked.ts";
import * as draws from "./marks.ts";
import { MapLegend, Overlays } from "./overlays.tsx";
import { cellBox, Pen } from "./pen.ts";
import * as map from "./state.ts";
import { held, keepPainting, painting, tilesToDraw } from "./tiles.ts";

/** A new level's tiles and signs are waited for this long, so that they are drawn once and together. */
const PATIENCE_MS = 80;

export function MapView() {
  return (
    <>
      <div class="map">
        <MapCanvas />
        <Status />
        <Overlays />
        <div class="map-foot stack">
          <Details />
          <MapLegend />
        </div>
        <div class="map-zoom card row">
          <Button look="quiet" icon="minus" title="Zoom out" onClick={() => map.zoomBy(1 / ZOOM_STEP)} />
          <Button look="quiet" icon="fit" title="Fit the map" onClick={map.fit} />
          <Button look="quiet" icon="plus" title="Zoom in" onClick={() => map.zoomBy(ZOOM_STEP)} />
        </div>
      </div>
      <TourBar />
    </>
  );
}

/** Reads every signal that the picture depends on, and gives the drawing to do. */
const layers = computed(() => {
  const [index, size, shown] = [map.floor.value, map.extent.value, tilesToDraw.value];
  const { result, streamed } = held.value ?? {};
  if (!result || !size) return [];
  const level = result.level ?? result.partial;
  const floor = streamed ? undefined : level?.floors[index];
  const [chosen, cursor, sites, rules] = [selection.value, map.hovered.value, refusedSites.value, refusedRules.value];
  const named = marks.value;
  const replay = mode.value === "Replay" && drawReplay.value;
  const all: (false | undefined | ((pen: Pen) => void))[] = [
    (pen) => {
      pen.context.save();
      pen.context.beginPath();
      pen.context.rect(...pen.rect({ x: 0, y: 0, ...size }));
      pen.context.clip();
      draws.drawTiles(pen, shown);
      pen.context.restore();
    },
    replay || ((pen) => draws.drawEntrances(pen, shown)),
    (pen) => draws.drawRefusals(pen, sites, [...rules.keys()]),
    !replay && drawStory.value,
    floor && !replay && ((pen) => draws.drawStairs(pen, level!.links, index)),
    floor && !replay && map.showsNames.value && ((pen) => draws.drawNames(pen, floor)),
    floor && !replay && map.showsLoot.value && ((pen) => draws.drawLoot(pen, floor)),
    named && !replay && ((pen) => draws.drawMarked(pen, named.patches, named.at, index)),
    chosen?.place.floor === index && ((pen) => draws.drawSelection(pen, chosen)),
    floor && !replay && ((pen) => draws.drawFaults(pen, result.report, index)),
    cursor && ((pen) => pen.outline(cellBox(cursor), "#fff", 1)),
  ];
  return all.filter((layer) => typeof layer === "function");
});

function draw(canvas: HTMLCanvasElement): void {
  const { width, height } = map.viewport.value;
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  const pen = new Pen(context, map.visible.value, map.camera.value.zoom);
  for (const layer of layers.value) layer(pen);
  performance.clearMarks("map drawn");
  if (!busy.value && !painting.value && !telling.value) performance.mark("map drawn");
}

function MapCanvas() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const measure = () => (map.viewport.value = { width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(() => {
      measure();
      draw(element);
    });
    observer.observe(element);
    measure();
    const stopPainting = keepPainting();
    let frame = 0;
    let last = { scene: held.peek(), since: -PATIENCE_MS };
    const onFrame = (now: number) => {
      if (last.scene !== held.peek()) last = { scene: held.peek(), since: now };
      const waits = (painting.peek() || telling.peek()) && now - last.since < PATIENCE_MS;
      frame = waits ? requestAnimationFrame(onFrame) : 0;
      if (!waits) draw(element);
    };
    const stopDrawing = effect(() => {
      void [layers.value, map.visible.value, telling.value];
      frame ||= requestAnimationFrame(onFrame);
    });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      stopPainting();
      stopDrawing();
    };
  }, []);
  const label = "Map. Arrow keys move the cursor, and Enter selects.";
  return <canvas ref={canvas} tabIndex={0} aria-label={label} {...mapInput} />;
}

function Status() {
  const isEmpty = !map.extent.value && !busy.value && !painting.value;
  const why = problems.value.length ? "The recipe has an error." : "Nothing was built.";
  return (
    <div class="map-status" aria-busy={tracing.value || telling.value}>
      {isEmpty && <p class="empty">{why} The report says more.</p>}
    </div>
  );
}
