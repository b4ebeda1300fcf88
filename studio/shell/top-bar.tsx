import { PRESET_NAMES } from "undercroft/editor";
import icon from "../icon.svg";
import { canRedo, canUndo } from "../store/history.ts";
import { folderName, hasFolder } from "../store/host.ts";
import { isPreset, recipeName, redo, save, scene, setSeed, show, undo } from "../store/index.ts";
import { randomSeed, view } from "../store/recipe.ts";
import { unsavedPaths } from "../store/saving.ts";
import { Button, Tabs } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { hasDrafts } from "../ui/drafts.ts";
import { notifyError } from "../ui/messages.tsx";
import { asText } from "../ui/readers.ts";
import { copyLink } from "./address.ts";
import { recipePaths } from "./recipes.ts";
import { mode, showsExport, showsKeys, showsNew } from "./state.ts";
import { VIEWS } from "./views.tsx";

export function TopBar() {
  return (
    <header class="top-bar">
      <div class="row">
        <img src={icon} alt="Undercroft" width="24" height="24" />
        <Button icon="plus" title="Start a level of your own" onClick={() => (showsNew.value = true)}>
          New
        </Button>
        <RecipePicker />
        <Seed />
      </div>
      <Tabs label="Mode" tabs={Object.keys(VIEWS)} value={mode.value} onChange={(tab) => (mode.value = tab)} />
      <div class="row">
        <Button look="quiet" icon="undo" title="Undo" disabled={!canUndo.value} onClick={undo} />
        <Button look="quiet" icon="redo" title="Redo" disabled={!canRedo.value} onClick={redo} />
        <Button
          look="quiet"
          icon="link"
          title="Copy a link to this view"
          onClick={() => copyLink().catch(notifyError)}
        />
        <Button look="quiet" icon="theme" title="Light or dark" onClick={switchTheme} />
        <Button look="quiet" icon="help" title="Keyboard shortcuts" onClick={() => (showsKeys.value = true)} />
        <Button icon="download" disabled={!scene.value?.result.level} onClick={() => (showsExport.value = true)}>
          Export
        </Button>
        <Save />
      </div>
    </header>
  );
}

function RecipePicker() {
  const name = recipeName.value;
  const own = [...new Set([...recipePaths.value, ...(PRESET_NAMES.includes(name) ? [] : [name])])];
  const options = (names: string[]) => names.map((each) => <option key={each}>{each}</option>);
  return (
    <select
      class="recipe-picker"
      aria-label="Recipe"
      value={name}
      onChange={(event) => show({ recipe: event.currentTarget.value })}
    >
      {own.length > 0 && <optgroup label={folderName.value ?? "Your files"}>{options(own)}</optgroup>}
      <optgroup label="Presets">{options(PRESET_NAMES)}</optgroup>
    </select>
  );
}

function Seed() {
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is one. */}
      <label class="row seed">
        <span class="muted">Seed</span>
        <DraftField value={view.value.seed ?? scene.value?.seed} read={asText} live onCommit={setSeed} />
      </label>
      <Button icon="dice" title="Roll the seed (R)" onClick={() => setSeed(randomSeed())}>
        Roll
      </Button>
    </>
  );
}

function Save() {
  const unsaved = unsavedPaths.value;
  const title = isPreset.value ? "Saves a copy of this preset as your own" : unsaved.join("\n");
  return (
    <Button
      look={unsaved.length || hasDrafts.value ? "primary" : undefined}
      title={hasFolder ? title : "Downloads your project"}
      disabled={!unsaved.length && !isPreset.value && !hasDrafts.value && hasFolder}
      onClick={save}
    >
      Save
    </Button>
  );
}

function switchTheme(): void {
  const root = document.documentElement;
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}
