import type { Size } from "undercroft";
import type { PrefabView } from "undercroft/editor";
import { loaded, recipeName, setSetting } from "../../store/index.ts";
import { Button, Field, Tick } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { asText } from "../../ui/readers.ts";
import { describeBox, MapBoard, useMapPicture } from "../map-board.tsx";
import type { ZoneDraft } from "./zone-draft.ts";

function SizeAdvice({ map }: { map: Size }) {
  const world = loaded.value?.recipe.plans.layout as Size | undefined;
  if (!world || map.width === 0 || (world.width === map.width && world.height === map.height)) return null;
  return (
    <div class="stack advice">
      <p>
        The world is {world.width} × {world.height} and this map {map.width} × {map.height}. They share their top left
        corner.
      </p>
      <Button onClick={() => setSetting(["size"], `${map.width}x${map.height}`)}>Fit the world to this map</Button>
    </div>
  );
}

export function ZoneTab({ path, view, zone }: { path: string; view: PrefabView; zone: ZoneDraft }) {
  const map = useMapPicture(path);
  const [box, findings] = [zone.box.value, zone.findings.value];
  const isOther = view.filledFrom !== undefined && view.filledFrom !== zone.seed;
  const generateOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void zone.generate();
  };
  return (
    <div class="map-columns">
      <div class="stack zone-settings" aria-busy={map.busy}>
        <p class="muted">This fills the map with the world of {recipeName.value}, and keeps whatever you have drawn.</p>
        <Field
          label="Seed"
          hint={
            isOther && box ? `This seed is for this zone only. The map keeps its seed, ${view.filledFrom}.` : undefined
          }
        >
          <DraftField
            value={zone.seed}
            read={asText}
            live
            onCommit={(seed) => (zone.typedSeed.value = seed)}
            onKeyDownCapture={generateOnEnter}
          />
        </Field>
        <div class="field">
          <span>Zone</span>
          {box ? (
            <div class="row">
              <span class="grow">{describeBox(box)}</span>
              <Button
                look="quiet"
                icon="close"
                title="Use the whole map"
                onClick={() => (zone.box.value = undefined)}
              />
            </div>
          ) : (
            <span class="muted">The whole map is filled, unless you click two corners.</span>
          )}
        </div>
        <Tick checked={zone.erase.value} onChange={(on) => (zone.erase.value = on)}>
          Erase placed content
        </Tick>
        {map.value && view.filledFrom === undefined && <SizeAdvice map={map.value} />}
        {findings.length > 0 && (
          <ul class="zone-log" aria-label="Report">
            {findings.map(({ severity, message }) => (
              <li key={message} class={severity === "note" ? "muted" : "error"}>
                {message}
              </li>
            ))}
          </ul>
        )}
      </div>
      {map.error && <p class="error">{map.error}</p>}
      {map.value && <MapBoard map={map.value} box={box} onMark={(marked) => (zone.box.value = marked)} />}
    </div>
  );
}
