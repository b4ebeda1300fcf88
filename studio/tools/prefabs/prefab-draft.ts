// The settings of a prefab while its dialog is open. They become one edit when the dialog is saved.
import { signal } from "@preact/signals";
import { InputError } from "undercroft";
import { changesBetween, type PrefabValues, type PrefabView } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { editFiles, recipeName } from "../../store/index.ts";
import { jobs, messageOf, ownTheRecipe } from "../work.ts";

export type Key = keyof PrefabValues;

/** What these are when nothing sets them. */
const USUAL = { turn: false, mirror: false, keepTerrain: false, island: false };

export class PrefabDraft {
  readonly path: string;
  private readonly stands = signal<PrefabView>();
  readonly errors = signal<Partial<Record<Key, string>>>({});
  readonly failure = signal<string>();
  private readonly typed = signal<PrefabValues>({});

  constructor(path: string) {
    this.path = path;
  }

  /** The dialog sets it, before anything else is asked and whenever the project changes. */
  get view(): PrefabView {
    return this.stands.value!;
  }

  set view(view: PrefabView) {
    this.stands.value = view;
  }

  private get stored(): PrefabValues {
    const { listed, values } = this.view;
    return {
      ...USUAL,
      ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
      enabled: listed && values.enabled !== false,
    };
  }

  get values(): PrefabValues {
    return { ...this.stored, ...this.typed.value };
  }

  /** A map that the recipe does not name, and that is left unticked, has nothing to keep. */
  get changes(): PrefabValues {
    const { stored, values, view } = this;
    const differs = ([key, value]: [string, unknown]) => changesBetween(stored[key as Key], value).length > 0;
    return view.listed || values.enabled ? Object.fromEntries(Object.entries(this.typed.value).filter(differs)) : {};
  }

  get isChanged(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  set<Name extends Key>(key: Name, value: PrefabValues[Name]): void {
    const { [key]: _, ...others } = this.errors.value;
    this.typed.value = { ...this.typed.value, [key]: value };
    this.errors.value = others;
    this.failure.value = undefined;
  }

  /** False, with the reason at its field, when the recipe would be refused. */
  async apply(): Promise<boolean> {
    if (!this.isChanged) return true;
    const { changes, path, view } = this;
    // A new entry is in use without saying so.
    if (!view.listed && view.values.enabled !== false) delete changes.enabled;
    try {
      if (!path.startsWith(SHIPPED)) await ownTheRecipe();
      await editFiles(await jobs.editPrefab(recipeName.peek(), path, changes));
      return true;
    } catch (error) {
      const inFields =
        error instanceof InputError ? error.problems.filter(({ setting, file }) => setting?.length && !file) : [];
      this.errors.value = Object.fromEntries(inFields.map(({ setting, message }) => [setting![0], message]));
      this.failure.value = `Not saved: ${inFields[0]?.message ?? messageOf(error)}`;
      return false;
    }
  }
}
