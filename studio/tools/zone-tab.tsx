// Fills a map that a person is working on with the open world.
import { useState } from "preact/hooks";
import type { Box, Finding, Size } from "undercroft";
import type { PrefabView } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { dirtyPaths, editFiles, loaded, recipeName, revision, save, scene, setSetting } from "../store/index.ts";
import { Button, Field } from "../ui/controls.tsx";
import { ask } from "../ui/messages.tsx";
import { Tick } from "./fields.tsx";
import { describeBox, MapBoard, useMapPicture } from "./map-board.tsx";
import { jobs, messageOf } from "./work.ts";

const ERASE = "Erase and generate";

export function useZone(path: string, view: PrefabView | undefined, onSaved: () => void) {
  const [typedSeed, setSeed] = useState<string>();
  const [erase, setErase] = useState(false);
  const [box, setBox] = useState<Box>();
  const [findings, setFindings] = useState<Finding[]>([]);
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const seed = typedSeed ?? view?.filledFrom ?? scene.value?.seed ?? "1";

  async function generate(): Promise<void> {
    const where = box ? `the ${describeBox(box)} of ${path}` : path;
    const message = `Every tile and object in ${where} goes, what you placed by hand included. Undo brings it back.`;
    if (
      erase &&
      (await ask({ title: "Erase placed content?", message, answers: ["Cancel", ERASE], danger: true })) !== ERASE
    )
      return;
    setBusy(true);
    setFailure(undefined);
    try {
      const origin = view!.origin;
      const region = box && { ...box, x: box.x + origin.x, y: box.y + origin.y };
      const before = revision.peek();
      const filled = await jobs.fillZone(recipeName.peek(), path, { seed, erase, region });
      if (revision.peek() !== before)
        throw new Error("The project changed meanwhile, so the map is untouched. Try again.");
      await editFiles(filled.files);
      setFindings(filled.files.length ? filled.report.findings : []);
      if (!filled.files.length)
        setFailure('This part is filled already. Tick "Erase placed content" to make it again.');
      setErase(false);
    } catch (error) {
      setFailure(messageOf(error));
    }
    setBusy(false);
  }

  const isUnsaved = dirtyPaths.value.includes(path);
  const canFill = !path.startsWith(SHIPPED) && !/\.ldtk(#|$)/i.test(path);
  const actions = (
    <>
      <p class="grow error" role="alert" aria-busy={busy}>
        {canFill ? failure : "Only a Tiled map of your own can be filled."}
      </p>
      <Button look={isUnsaved ? undefined : "primary"} disabled={busy || !canFill} onClick={generate}>
        Generate zone
      </Button>
      <Button
        look={isUnsaved ? "primary" : undefined}
        disabled={busy || !isUnsaved}
        onClick={async () => (await save()) && onSaved()}
      >
        Save
      </Button>
    </>
  );
  return { seed, setSeed, erase, setErase, box, setBox, findings, actions };
}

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

export function ZoneTab({ path, view, zone }: { path: string; view: PrefabView; zone: ReturnType<typeof useZone> }) {
  const map = useMapPicture(path);
  const { box, findings } = zone;
  return (
    <div class="map-columns">
      <div class="stack zone-settings" aria-busy={map.busy}>
        <p class="muted">Fills this map with the world of {recipeName.value}, round whatever you have drawn.</p>
        <Field label="Seed">
          <input spellcheck={false} value={zone.seed} onInput={(event) => zone.setSeed(event.currentTarget.value)} />
        </Field>
        <div class="field">
          <span>Zone</span>
          {box ? (
            <div class="row">
              <span class="grow">{describeBox(box)}</span>
              <Button look="quiet" icon="close" title="Use the whole map" onClick={() => zone.setBox(undefined)} />
            </div>
          ) : (
            <span class="muted">The whole map, unless you click two corners.</span>
          )}
        </div>
        <Tick checked={zone.erase} onChange={zone.setErase}>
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
      {map.value && <MapBoard map={map.value} box={box} onMark={zone.setBox} />}
    </div>
  );
}
