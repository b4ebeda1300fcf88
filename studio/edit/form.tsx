import { useEffect, useRef } from "preact/hooks";
import { panel, wantedSetting } from "../shell/state.ts";
import { loaded, problems, recipeFile, type Setting } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { RecipeFields } from "./fields.tsx";
import { explained, idOf, setOpen } from "./form-state.ts";
import { isReading, recipeSchema, stack } from "./schema.ts";

/** Opens the sections on the way to a setting, and gives the focus to it or to the nearest that the form has. */
function reveal(form: HTMLElement, setting: Setting): void {
  const way = setting.map((_, index) => setting.slice(0, index + 1));
  const ids = way.map(idOf);
  for (const section of way) setOpen(section, true);
  requestAnimationFrame(() => {
    const fields = [...form.querySelectorAll<HTMLElement>("[data-setting]")];
    const field = fields.findLast(({ dataset }) => ids.includes(dataset.setting!));
    field?.scrollIntoView({ block: "center" });
    field?.querySelector<HTMLElement>("summary, input, select, textarea")?.focus();
    field?.animate({ background: ["#f0a55366", "transparent"] }, 1500);
  });
}

export function SettingsForm() {
  const form = useRef<HTMLDivElement>(null);
  const [schema, wanted] = [recipeSchema.value, wantedSetting.value];
  const isShown = stack.value !== undefined;
  useEffect(() => {
    if (!wanted || !form.current) return;
    reveal(form.current, wanted);
    wantedSetting.value = undefined;
  }, [wanted, isShown]);
  // The help line goes back to describing the recipe.
  useEffect(() => {
    explained.value = undefined;
  }, [recipeFile.value]);
  if (!schema || !isShown) return isReading.value ? <div aria-busy="true" /> : <NoForm />;
  return (
    <>
      <div ref={form} class="panel-body settings" aria-busy={isReading.value}>
        <RecipeFields key={recipeFile.value} schema={schema.root} setting={[]} />
      </div>
      <Help />
    </>
  );
}

function NoForm() {
  return (
    <div class="empty stack">
      <p>
        {problems.value.length
          ? "The form is back as soon as the file can be read."
          : "A DungeonMaker design is edited as text. For forms, turn it into a recipe with undercroft convert."}
      </p>
      <Button onClick={() => (panel.value = "YAML")}>Edit the text</Button>
    </div>
  );
}

function Help() {
  const { setting, schema } = explained.value ?? {};
  return (
    <p class="help muted" aria-live="polite">
      {setting && <code>{setting.join(".")}</code>} {schema?.description ?? loaded.value?.recipe.description}
    </p>
  );
}
