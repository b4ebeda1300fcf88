import { useEffect, useRef } from "preact/hooks";
import { panel, wantedSetting } from "../shell/state.ts";
import { loaded, problems, type Setting } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { explained, idOf, SettingField, setOpen } from "./fields.tsx";
import { effective, recipeSchema } from "./schema.ts";

const FIRST = ["layout", "size"];
const STAGES = ["mix", "locks", "goal", "furnish", "populate", "rooms", "floors", "vaults", "coverage", "connect"];
const OPEN_WHEN_SET = ["mix", "locks", "templates", "prefabs"];
const HIDDEN = ["$schema", "$comment", "version", "seed"];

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
  const [schema, settings, wanted] = [recipeSchema.value, effective.value, wantedSetting.value];
  useEffect(() => {
    if (!wanted || !form.current) return;
    reveal(form.current, wanted);
    wantedSetting.value = undefined;
  }, [wanted, schema]);
  if (!schema) return <div aria-busy="true" />;
  if (!settings) return <NoForm />;

  const properties = schema.root.properties!;
  const layout = String(settings.layout).toLowerCase();
  const keys = Object.keys(properties).filter((key) => !HIDDEN.includes(key));
  const ofLayout = keys.filter((key) => schema.layoutByKey.get(key) === layout);
  const others = keys.filter((key) => ![...FIRST, ...STAGES].includes(key) && !schema.layoutByKey.has(key));
  const field = (key: string) => (
    <SettingField
      key={key}
      schema={properties[key]!}
      setting={[key]}
      value={settings[key]}
      open={key === layout || (OPEN_WHEN_SET.includes(key) && key in settings)}
    />
  );
  return (
    <>
      <div ref={form} class="panel-body settings">
        {[...FIRST, ...ofLayout, ...STAGES].map(field)}
        <h3 class="muted">Content and files</h3>
        {others.map(field)}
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
