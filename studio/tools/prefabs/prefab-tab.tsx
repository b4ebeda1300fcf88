// Makes a map a prefab of the open world.
import { PREFAB_KINDS } from "undercroft/editor";
import { recipeName } from "../../store/index.ts";
import { Field, Tick } from "../../ui/controls.tsx";
import { asOptions, Choice } from "../controls.tsx";
import { useMapPicture } from "../map-board.tsx";
import { fitting, Pixels } from "../pictures.tsx";
import type { PrefabDraft } from "./prefab-draft.ts";
import { Setting } from "./prefab-fields.tsx";
import { PrefabForm } from "./prefab-form.tsx";

const PREVIEW = { width: 236, height: 200 };

export function PrefabTab({ form, hidden }: { form: PrefabDraft; hidden: boolean }) {
  const { view, values, path } = form;
  const map = useMapPicture(path);
  const holder = view.among?.inMap ? "this map's own properties" : `the recipe, ${recipeName.value}`;
  return (
    <div class="map-columns" hidden={hidden}>
      <div class="stack" aria-busy={map.busy}>
        <div class="thumbnail preview">
          {map.value && map.value.width > 0 && (
            <div class="cells" style={fitting(map.value, PREVIEW, 32)}>
              <Pixels picture={map.value.picture} />
            </div>
          )}
        </div>
        <Setting form={form} name="enabled">
          <Tick
            checked={values.enabled!}
            disabled={Boolean(view.unfit) && !values.enabled}
            onChange={(on) => form.set("enabled", on)}
          >
            <strong>Use as a prefab</strong>
          </Tick>
          {view.unfit && (
            <small class="error" role="alert">
              {view.unfit}
            </small>
          )}
        </Setting>
        <fieldset disabled={!values.enabled}>
          <Setting form={form} name="kind">
            <Field label="Kind" hint="The kind sets the usual space around it. A bridge also crosses water.">
              <Choice
                value={values.kind ?? "building"}
                options={asOptions(PREFAB_KINDS)}
                onChange={(kind) => form.set("kind", kind)}
              />
            </Field>
          </Setting>
        </fieldset>
        <p class="muted">
          A world holds exact copies of it{map.value && `, ${map.value.width} × ${map.value.height} cells,`} named{" "}
          <strong>{view.name}</strong>. Its settings go in {holder}
          {view.among && `, beside those that "${view.among.entry}" gives its whole folder`}.
        </p>
      </div>
      <fieldset class="stack prefab-settings" disabled={!values.enabled}>
        <PrefabForm form={form} />
      </fieldset>
    </div>
  );
}
