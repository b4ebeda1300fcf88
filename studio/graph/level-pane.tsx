// The level that the graph gives, with the graph's names on its rooms.
import { useSignalEffect } from "@preact/signals";
import { MapView } from "../map/map-view.tsx";
import * as map from "../map/state.ts";
import { OutOfDate } from "../shell/out-of-date.tsx";
import { mode, showsExport } from "../shell/state.ts";
import { outOfDate, scene } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";
import { showGraph } from "./edits.ts";
import { inPixels } from "./parts.tsx";
import { labelOf, otherBuilt, pieces, place, select, selected } from "./state.ts";

/** A name needs this many pixels of its room's width. */
const NARROWEST_NAMED = 36;
/** A name stands below the north wall, where it hides no door. */
const WALL_CELLS = 2;

export function LevelPane() {
  useSignalEffect(() => {
    const cell = map.selected.value;
    if (!cell) return;
    const holds = ({ floor = 0, min: [x, y], size: [width, height] }: (typeof pieces.value)[number]) =>
      floor === cell.floor && cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
    select(pieces.peek().find(holds)?.room);
    // The room's outline says it, and the cell's card would cover much of a small map.
    map.selected.value = undefined;
  });
  useSignalEffect(() => {
    const part = selected.value;
    const floor = pieces.peek().find(({ room }) => room === part)?.floor;
    if (floor !== undefined) map.chosenFloor.value = floor;
  });
  return (
    <section class="graph-level" aria-label="Level">
      <Verdict />
      <div class="stage between">
        <div class={outOfDate.value === "error" ? "graph-map stale" : "graph-map"}>
          <MapView />
          <RoomNames />
        </div>
        {/* The error is beside it already, so the banner's way to the report is not needed. */}
        {outOfDate.value === "error" ? (
          scene.value && <p class="graph-stale card">Out of date: this is the last level that could be built.</p>
        ) : (
          <OutOfDate />
        )}
      </div>
    </section>
  );
}

function Verdict() {
  const isPlayable = outOfDate.value !== "error" && Boolean(scene.value?.result.level);
  const other = otherBuilt.value;
  return (
    <header class="row">
      <span class={isPlayable ? "row grow graph-verdict" : "row grow graph-verdict error"}>
        {scene.value && <Icon name={isPlayable ? "check" : "error"} />}
        <span class="clip">
          {scene.value && (isPlayable ? "Playable" : "Not playable yet")}
          {other && <span class="muted">, from {labelOf(other)}</span>}
        </span>
      </span>
      {other && <Button onClick={() => showGraph(place.peek()!)}>Build this graph</Button>}
      <Button look="primary" icon="play" disabled={!isPlayable} onClick={() => (mode.value = "Walk")}>
        Walk it
      </Button>
      <Button icon="download" disabled={!isPlayable} onClick={() => (showsExport.value = true)}>
        Export it
      </Button>
    </header>
  );
}

function RoomNames() {
  const [{ x, y }, { zoom }] = [map.visible.value, map.camera.value];
  const here = pieces.value.filter(
    ({ floor = 0, size, room }) =>
      floor === map.floor.value && (size[0] * zoom >= NARROWEST_NAMED || room === selected.value),
  );
  return (
    <div class="graph-names" aria-hidden="true">
      {here.map(({ id, room, min, size }) => (
        <div
          key={id}
          class={room === selected.value ? "selected" : undefined}
          style={inPixels({
            left: (min[0] - x) * zoom,
            top: (min[1] - y) * zoom,
            width: size[0] * zoom,
            height: size[1] * zoom,
          })}
        >
          <span class="clip" style={inPixels({ marginTop: WALL_CELLS * zoom })}>
            {room}
          </span>
        </div>
      ))}
    </div>
  );
}
