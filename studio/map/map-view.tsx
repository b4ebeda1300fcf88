import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mode } from "../shell/state.ts";
import { busy, level, problems, scene, show } from "../store/index.ts";
import { view } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import { drawReplay, generations } from "../watch/replay-marks.ts";
import { refusedRules, refusedSites, tracing } from "../watch/trace.ts";
import { categoryColor, css } from "./colors.ts";
import { Details, selection } from "./details.tsx";
import { mapInput, ZOOM_STEP } from "./input.ts";
import { drawEntrances, drawFaults, drawLocks, drawNames, drawRefusals, drawSelection, drawTiles } from "./marks.ts";
import { cellBox, Pen } from "./pen.ts";
import * as map from "./state.ts";
import { held, keepPainting, painting, tiles, tilesToDraw } from "./tiles.ts";
import type { Legend } from "./tints.ts";

export function MapView() {
  return (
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
  );
}

/** Reads every signal that the picture depends on, and gives the drawing to do. */
const layers = computed(() => {
  const [index, size, shown] = [map.floor.value, map.extent.value, tilesToDraw.value];
  const { result, streamed } = held.value ?? {};
  if (!result || !size) return [];
  const floor = streamed ? undefined : (result.level ?? result.partial)?.floors[index];
  const [chosen, cursor, sites, rules] = [selection.value, map.hovered.value, refusedSites.value, refusedRules.value];
  const withLocks = map.showsLocks.value && held.value;
  const replay = mode.value === "Replay" && drawReplay.value;
  const all: (false | undefined | ((pen: Pen) => void))[] = [
    (pen) => {
      pen.context.save();
      pen.context.beginPath();
      pen.context.rect(...pen.rect({ x: 0, y: 0, ...size }));
      pen.context.clip();
      drawTiles(pen, shown);
      pen.context.restore();
    },
    replay || ((pen) => drawEntrances(pen, shown)),
    (pen) => drawRefusals(pen, sites, [...rules.keys()]),
    floor && !replay && withLocks && ((pen) => drawLocks(pen, floor, index, withLocks)),
    floor && !replay && map.showsNames.value && ((pen) => drawNames(pen, floor)),
    chosen?.place.floor === index && ((pen) => drawSelection(pen, chosen)),
    floor && !replay && ((pen) => drawFaults(pen, result.report, index)),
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
  if (!busy.value && !painting.value) performance.mark("map drawn");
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
    const stopDrawing = effect(() => {
      void [layers.value, map.visible.value];
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        draw(element);
      });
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
    <div class="map-status" aria-busy={tracing.value}>
      {isEmpty && <p class="empty">{why} The report says more.</p>}
    </div>
  );
}

function Overlays() {
  const { from } = view.value;
  const floors = level.value?.floors ?? [];
  const isReplay = mode.value === "Replay" && !scene.value?.streamed;
  if (floors.length === 0) return null;
  const toggle = (label: string, on: boolean, set: (on: boolean) => unknown) => (
    <Button look="quiet" aria-pressed={on} onClick={() => set(!on)}>
      {label}
    </Button>
  );
  const chooseTint = (name: string) => (map.chosenTint.value = map.tints.value.find(([each]) => each === name)?.[0]);
  return (
    <div class="map-overlays card row">
      {from && (
        <Button look="quiet" icon="back" onClick={() => show(from)}>
          Back to the world
        </Button>
      )}
      {floors.length > 1 && (
        <select
          aria-label="Floor"
          value={map.floor.value}
          onChange={(event) => (map.chosenFloor.value = Number(event.currentTarget.value))}
        >
          {floors.map((_, index) => (
            <option key={index} value={index}>
              Floor {index + 1}
            </option>
          ))}
        </select>
      )}
      {!isReplay && (
        <select aria-label="Colour by" value={map.tint.value ?? ""} onChange={(e) => chooseTint(e.currentTarget.value)}>
          <option value="">Art</option>
          {map.tints.value.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      )}
      {!scene.value?.streamed && (
        <>
          {!isReplay && toggle("Names", map.showsNames.value, (on) => (map.showsNames.value = on))}
          {!isReplay && toggle("Locks and route", map.showsLocks.value, (on) => (map.showsLocks.value = on))}
          {toggle("Refused", Boolean(map.refused.value), (on) => (map.refused.value = on ? {} : undefined))}
        </>
      )}
    </div>
  );
}

function MapLegend() {
  const legend = mode.value === "Replay" ? generations.value : (tiles.value.at(-1)?.legend ?? []);
  const filter = map.refused.value;
  const swatch = (color: Legend[number][1]) => <span class="swatch" style={{ background: css(color) }} />;
  if (!legend.length && !filter) return null;
  return (
    <ul class="map-legend card" aria-label="Legend">
      {legend.map(([label, color]) => (
        <li key={label} class="row">
          {swatch(color)}
          {label}
        </li>
      ))}
      {filter?.subject && (
        <li>
          <b>{filter.subject}</b>
        </li>
      )}
      {filter && !refusedRules.value.size && !tracing.value && <li class="muted">No refused site on this floor</li>}
      {[...refusedRules.value].map(([rule, count], index) => (
        <li key={`refused ${rule}`}>
          <button
            type="button"
            class="row"
            aria-pressed={filter?.rule === rule}
            onClick={() => (map.refused.value = { ...filter, rule: filter?.rule === rule ? undefined : rule })}
          >
            {swatch(categoryColor(index))}
            {rule} <span class="muted">{count}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
