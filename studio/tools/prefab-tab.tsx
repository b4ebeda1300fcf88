// Makes a map a prefab of the open world.
import { useState } from "preact/hooks";
import { InputError } from "undercroft";
import { changesBetween, PREFAB_KINDS, type PrefabValues, type PrefabView } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { editFiles, recipeName, save } from "../store/index.ts";
import { Button, Field } from "../ui/controls.tsx";
import { asOptions, Choice, numberOf, Tick } from "./fields.tsx";
import { useMapPicture } from "./map-board.tsx";
import { fitting, Pixels } from "./pictures.tsx";
import { type Form, PrefabForm, Setting } from "./prefab-form.tsx";
import { jobs, messageOf, ownTheRecipe } from "./work.ts";

const PREVIEW = { width: 236, height: 200 };
const NUMBERS = ["weight", "fewest", "most", "fewestPerArea", "mostPerArea", "spacing", "clearing", "edge"] as const;
/** What these are when nothing sets them. */
const USUAL = { enabled: true, turn: false, mirror: false, keepTerrain: false, island: false };

/** What was typed, with numbers as numbers, less what is as it was. */
function changesIn(typed: PrefabValues, before: PrefabValues): PrefabValues {
  const number = (value: unknown) => numberOf(String(value ?? "").trim());
  const { biomes, relations } = typed;
  const read: Record<string, unknown> = {
    ...typed,
    ...Object.fromEntries(NUMBERS.map((key) => [key, number(typed[key])])),
    biomes: biomes && Object.fromEntries(Object.entries(biomes).map(([name, weight]) => [name, number(weight) ?? 1])),
    relations: relations?.map((relation) => ({ ...relation, within: number(relation.within) })),
  };
  const isChanged = (key: string) => changesBetween({ ...USUAL, ...before }[key as never], read[key]).length > 0;
  return Object.fromEntries(Object.keys(typed).flatMap((key) => (isChanged(key) ? [[key, read[key]]] : [])));
}

export function usePrefabForm(path: string, view: PrefabView | undefined, onSaved: () => void) {
  const [typed, setTyped] = useState<PrefabValues>({});
  const [errors, setErrors] = useState<Form["errors"]>({});
  const [failure, setFailure] = useState<string>();
  const [saving, setSaving] = useState(false);
  if (!view) return undefined;
  const enabled = typed.enabled ?? (view.listed && view.values.enabled !== false);
  const form: Form = {
    view,
    values: { ...view.values, ...typed, enabled },
    errors,
    set(key, value) {
      setTyped((old) => ({ ...old, [key]: value }));
      setErrors(({ [key]: _, ...others }) => others);
      setFailure(undefined);
    },
  };

  async function submit(): Promise<void> {
    setSaving(true);
    try {
      if (view!.listed || enabled) {
        if (!path.startsWith(SHIPPED)) await ownTheRecipe();
        await editFiles(await jobs.editPrefab(recipeName.peek(), path, changesIn(typed, view!.values)));
      }
      if (await save()) onSaved();
    } catch (error) {
      const inFields = error instanceof InputError ? error.problems.filter(({ setting }) => setting?.length) : [];
      setErrors(Object.fromEntries(inFields.map(({ setting, message }) => [setting![0], message])));
      setFailure(inFields.length ? `Not saved: ${inFields[0]!.message}` : messageOf(error));
    }
    setSaving(false);
  }

  const actions = (
    <>
      <p class="grow error" role="alert" aria-busy={saving}>
        {failure}
      </p>
      <Button look="primary" disabled={saving || (!view.listed && !enabled)} onClick={submit}>
        Save
      </Button>
    </>
  );
  return { form, actions };
}

export function PrefabTab({ path, form }: { path: string; form: Form }) {
  const { view, values } = form;
  const map = useMapPicture(path);
  const holder = view.among
    ? `this map's own properties, since the recipe takes all of "${view.among.entry}" at once`
    : `the recipe, ${recipeName.value}`;
  return (
    <div class="map-columns">
      <div class="stack" aria-busy={map.busy}>
        <div class="thumbnail preview">
          {map.value && map.value.width > 0 && (
            <div class="cells" style={fitting(map.value, PREVIEW, 32)}>
              <Pixels picture={map.value.picture} />
            </div>
          )}
        </div>
        <Setting form={form} name="enabled">
          <Tick checked={values.enabled!} onChange={(on) => form.set("enabled", on)}>
            <strong>Use as a prefab</strong>
          </Tick>
        </Setting>
        <fieldset class="prefab-setting" disabled={!values.enabled}>
          <Setting form={form} name="kind">
            <Field label="Kind" hint="It suggests the spacing. A bridge also crosses water.">
              <Choice
                value={values.kind ?? "building"}
                options={asOptions(PREFAB_KINDS)}
                onChange={(kind) => form.set("kind", kind)}
              />
            </Field>
          </Setting>
        </fieldset>
        <p class="muted">
          Worlds carry exact copies of it{map.value && `, ${map.value.width} × ${map.value.height} cells,`} named{" "}
          <strong>{view.name}</strong>. Its settings go in {holder}.
        </p>
      </div>
      <fieldset class="stack prefab-settings" disabled={!values.enabled}>
        <PrefabForm form={form} />
      </fieldset>
    </div>
  );
}
