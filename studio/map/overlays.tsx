// The controls over the map, and the legend of what they show.
import { mode } from "../shell/state.ts";
import { level, scene, show } from "../store/index.ts";
import { view } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import { generations } from "../watch/replay-marks.ts";
import { seekFloor } from "../watch/replay-state.ts";
import { refusedRules, tracing } from "../watch/trace.ts";
import { categoryColor, css } from "./colors.ts";
import { marked, marks } from "./marked.ts";
import * as map from "./state.ts";
import { tiles } from "./tiles.ts";
import type { Legend } from "./tints.ts";

export function Overlays() {
  const { from } = view.value;
  const floors = level.value?.floors ?? [];
  const isReplay = mode.value === "Replay" && !scene.value?.streamed;
  if (floors.length === 0) return null;
  const hasLoot = floors.some(({ things }) => things.some(({ contents }) => contents));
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
          onChange={(event) => (isReplay ? seekFloor : map.showFloor)(Number(event.currentTarget.value))}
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
          {!isReplay && hasLoot && toggle("Loot", map.showsLoot.value, (on) => (map.showsLoot.value = on))}
          {toggle("Refused", Boolean(map.refused.value), (on) => (map.refused.value = on ? {} : undefined))}
        </>
      )}
    </div>
  );
}

export function MapLegend() {
  const legend = mode.value === "Replay" ? generations.value : (tiles.value.at(-1)?.legend ?? []);
  const filter = map.refused.value;
  const swatch = (color: Legend[number][1]) => <span class="swatch" style={{ background: css(color) }} />;
  const named = mode.value === "Map" && marks.value;
  if (!legend.length && !filter && !named) return null;
  return (
    <ul class="map-legend card" aria-label="Legend">
      {legend.map(([label, color], index) => (
        <li key={index} class="row">
          {swatch(color)}
          {label}
        </li>
      ))}
      {named && (
        <li class="row">
          <b>{named.name}</b>
          {named.patches.length ? `${named.at + 1} of ${named.patches.length}` : "is not on the map"}
          <Button look="quiet" icon="close" title="Clear the marks" onClick={() => (marked.value = undefined)} />
        </li>
      )}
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
