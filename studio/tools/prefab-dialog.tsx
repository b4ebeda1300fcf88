import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PRESET_NAMES } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { recipePaths } from "../shell/recipes.ts";
import { recipeName, revision, show } from "../store/index.ts";
import { Button, Dialog, Tabs } from "../ui/controls.tsx";
import { notifyError } from "../ui/messages.tsx";
import { asOptions, Choice } from "./fields.tsx";
import { PrefabTab, usePrefabForm } from "./prefab-tab.tsx";
import { jobs, startRecipe, useJob } from "./work.ts";
import { useZone, ZoneTab } from "./zone-tab.tsx";

const TABS = ["Prefab", "Generate zone"] as const;
const FIRST_WORLD = "layout: world\nsize: 128x96\ndensity: 1\n";

/** Opened from a map in the project's tree. */
export function PrefabDialog({ path, onClose }: { path: string; onClose(): void }) {
  const levels = useJob(() => jobs.mapPathsOf(path), [path]);
  const [chosen, setChosen] = useState<string>();
  if (levels.busy) return <div aria-busy="true" />;
  const paths = levels.value ?? [path];
  const level = chosen ?? paths[0]!;
  const picker = paths.length > 1 && (
    <Choice label="Level" value={level} options={asOptions(paths)} onChange={setChosen} />
  );
  return <MapDialog key={level} path={level} picker={picker} onClose={onClose} />;
}

function MapDialog({ path, picker, onClose }: { path: string; picker: ComponentChildren; onClose(): void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Prefab");
  const recipe = recipeName.value;
  const title = path.replace(`${SHIPPED}/`, "");
  const read = useJob(() => jobs.readPrefab(recipe, path), [recipe, path, revision.value]);
  const view = read.value?.layout === "world" ? read.value : undefined;
  const prefab = usePrefabForm(path, view, onClose);
  const zone = useZone(path, view, onClose);
  if (!read.value && !read.error) return <div aria-busy="true" />;
  if (!view || !prefab) {
    return (
      <Dialog title={title} onClose={onClose}>
        {picker}
        <div class="stack" aria-busy={read.busy}>
          {read.error ? <p class="error">{read.error}</p> : <NeedsWorld />}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} wide actions={tab === "Prefab" ? prefab.actions : zone.actions} onClose={onClose}>
      <div class="row" aria-busy={read.busy}>
        <Tabs label="What to do with this map" tabs={TABS} value={tab} onChange={(next) => setTab(next)} />
        <span class="grow" />
        {picker}
      </div>
      {tab === "Prefab" ? (
        <PrefabTab path={path} form={prefab.form} />
      ) : (
        <ZoneTab path={path} view={view} zone={zone} />
      )}
    </Dialog>
  );
}

function NeedsWorld() {
  const recipes = [...recipePaths.value, ...PRESET_NAMES];
  const worlds = useJob(() => jobs.worldsAmong(recipes), recipes);
  return (
    <>
      <p>Prefabs and zones belong to a world, and {recipeName.value} is not one.</p>
      <div class="chips" aria-busy={worlds.busy}>
        {worlds.value?.map((recipe) => (
          <Button key={recipe} onClick={() => show({ recipe })}>
            Open {recipe}
          </Button>
        ))}
        <Button look="primary" onClick={() => startRecipe("world", FIRST_WORLD).catch(notifyError)}>
          Start a world
        </Button>
      </div>
    </>
  );
}
