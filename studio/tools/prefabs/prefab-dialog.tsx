import { useSignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { PRESET_NAMES } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { recipePaths } from "../../shell/recipes.ts";
import { dirtyPaths, recipeName, revision, save, show, startRecipe } from "../../store/index.ts";
import { Button, Dialog, Tabs } from "../../ui/controls.tsx";
import { commitDrafts } from "../../ui/drafts.ts";
import { ask, notifyError } from "../../ui/messages.tsx";
import { asOptions, Choice } from "../controls.tsx";
import { jobs, useJob } from "../work.ts";
import { PrefabDraft } from "./prefab-draft.ts";
import { PrefabTab } from "./prefab-tab.tsx";
import { ZoneDraft } from "./zone-draft.ts";
import { ZoneTab } from "./zone-tab.tsx";

const TABS = ["Prefab", "Generate zone"] as const;
const FIRST_WORLD = "layout: world\nsize: 128x96\ndensity: 1\n";

/** Opened from a map in the project's tree. */
export function PrefabDialog({ path, onClose }: { path: string; onClose(): void }) {
  const levels = useJob(() => jobs.mapPathsOf(path), [path]);
  const [chosen, setChosen] = useState<string>();
  if (levels.busy) return <div aria-busy="true" />;
  const paths = levels.value ?? [path];
  const level = chosen ?? paths[0]!;
  return <MapDialog key={level} path={level} levels={paths} onPick={setChosen} onClose={onClose} />;
}

interface MapDialogProps {
  path: string;
  /** Those of its LDtk project. */
  levels: string[];
  onPick(level: string): void;
  onClose(): void;
}

function MapDialog({ path, levels, onPick, onClose }: MapDialogProps) {
  const tab = useSignal<(typeof TABS)[number]>("Prefab");
  const isSaving = useSignal(false);
  const recipe = recipeName.value;
  const read = useJob(() => jobs.readPrefab(recipe, path), [recipe, path, revision.value]);
  const form = useMemo(() => new PrefabDraft(path), []);
  const zone = useMemo(() => new ZoneDraft(form), []);
  if (read.value) form.view = read.value;
  if (!read.value && !read.error) return <div aria-busy="true" />;

  /** Whichever tab is showing, it saves both. */
  async function saveThen(next: () => void): Promise<void> {
    if (isSaving.value) return;
    isSaving.value = true;
    const [leftOut] = await commitDrafts();
    if (leftOut) form.failure.value = `Not saved: ${leftOut}`;
    if (leftOut || !(await form.apply())) tab.value = "Prefab";
    else if (!dirtyPaths.peek().length || (await save())) next();
    isSaving.value = false;
  }

  async function leave(next: () => void): Promise<void> {
    if (!form.view || !form.isChanged) return next();
    const message = "You have changed its settings here.";
    const answer = await ask({ title: `Save ${form.view.name}?`, message, answers: ["Go back", "Discard", "Save"] });
    if (answer === "Discard") next();
    if (answer === "Save") await saveThen(next);
  }

  const title = path.replace(`${SHIPPED}/`, "");
  const picker = levels.length > 1 && (
    <Choice label="Level" value={path} options={asOptions(levels)} onChange={(level) => leave(() => onPick(level))} />
  );
  if (read.value?.layout !== "world") {
    return (
      <Dialog title={title} onClose={onClose}>
        {picker}
        <div class="stack" aria-busy={read.busy}>
          {read.error ? <p class="error">{read.error}</p> : <NeedsWorld />}
        </div>
      </Dialog>
    );
  }
  const isZone = tab.value !== "Prefab";
  const actions = (
    <Actions form={form} zone={isZone ? zone : undefined} isSaving={isSaving.value} onSave={() => saveThen(onClose)} />
  );
  return (
    <Dialog title={title} wide actions={actions} onClose={() => leave(onClose)} onSubmit={() => saveThen(onClose)}>
      <div class="row" aria-busy={read.busy}>
        <Tabs label="What to do with this map" tabs={TABS} value={tab.value} onChange={(next) => (tab.value = next)} />
        <span class="grow" />
        {picker}
      </div>
      <PrefabTab form={form} hidden={isZone} />
      {isZone && <ZoneTab path={path} view={form.view} zone={zone} />}
    </Dialog>
  );
}

interface ActionsProps {
  form: PrefabDraft;
  /** Given while its tab shows. */
  zone?: ZoneDraft;
  isSaving: boolean;
  onSave(): void;
}

function Actions({ form, zone, isSaving, onSave }: ActionsProps) {
  const isBusy = isSaving || zone?.isBusy.value === true;
  const isUnsaved = form.isChanged || dirtyPaths.value.includes(form.path);
  const failure =
    zone?.canFill === false ? "Only a Tiled map of your own can be filled." : (zone ?? form).failure.value;
  return (
    <>
      <p class="grow error" role="alert" aria-busy={isBusy}>
        {failure}
      </p>
      {zone && (
        <Button look={isUnsaved ? undefined : "primary"} disabled={!zone.canFill} onClick={() => zone.generate()}>
          Generate zone
        </Button>
      )}
      <Button look={isUnsaved || !zone ? "primary" : undefined} disabled={zone?.isBusy.value} onClick={onSave}>
        Save
      </Button>
    </>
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
