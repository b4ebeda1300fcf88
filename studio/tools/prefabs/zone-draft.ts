// Fills a map that a person is working on with the open world.
import { signal } from "@preact/signals";
import type { Box, Finding } from "undercroft";
import { SHIPPED } from "undercroft/project";
import { recipePaths } from "../../shell/recipes.ts";
import { editFiles, recipeName, revision, scene } from "../../store/index.ts";
import { ask } from "../../ui/messages.tsx";
import { describeBox } from "../map-board.tsx";
import { jobs, messageOf } from "../work.ts";
import type { PrefabDraft } from "./prefab-draft.ts";

async function confirm(title: string, message: string, answer: string): Promise<boolean> {
  return (await ask({ title, message, answers: ["Cancel", answer], danger: true })) === answer;
}

export class ZoneDraft {
  readonly typedSeed = signal<string>();
  readonly erase = signal(false);
  readonly box = signal<Box>();
  readonly findings = signal<Finding[]>([]);
  readonly failure = signal<string>();
  readonly isBusy = signal(false);
  private readonly prefab: PrefabDraft;

  constructor(prefab: PrefabDraft) {
    this.prefab = prefab;
  }

  get canFill(): boolean {
    return !this.prefab.path.startsWith(SHIPPED) && !/\.ldtk(#|$)/i.test(this.prefab.path);
  }

  get seed(): string {
    return this.typedSeed.value ?? this.prefab.view.filledFrom ?? scene.value?.seed ?? "1";
  }

  async generate(): Promise<void> {
    if (this.isBusy.value || !this.canFill) return;
    this.failure.value = undefined;
    try {
      const users = await this.working(() => this.users());
      if (await this.isMeant(users)) await this.working(() => this.fill());
    } catch (error) {
      this.failure.value = messageOf(error);
    }
  }

  private working<T>(task: () => Promise<T>): Promise<T> {
    this.isBusy.value = true;
    return task().finally(() => (this.isBusy.value = false));
  }

  /** The recipes that place copies of this map. A world leaves out the filled maps of a folder. */
  private async users(): Promise<string[]> {
    const { path, view, values } = this.prefab;
    const open = recipeName.peek();
    if (view.filledFrom !== undefined && view.among) return [];
    const others = await jobs.recipesUsing(
      path,
      recipePaths.peek().filter((recipe) => recipe !== open),
    );
    return values.enabled || view.listed ? [open, ...others] : others;
  }

  private async isMeant(users: string[]): Promise<boolean> {
    const { path } = this.prefab;
    const box = this.box.value;
    const inUse = `${users.join(" and ")} can place copies of ${path}. The terrain that is generated becomes part of the map, and so of every copy.`;
    const erased = `Every tile and object in ${box ? `the ${describeBox(box)} of ${path}` : path} goes, what you placed by hand included. Undo brings it back.`;
    if (users.length && !(await confirm("Fill a map that is in use?", inUse, "Fill it anyway"))) return false;
    return !this.erase.value || confirm("Erase placed content?", erased, "Erase and generate");
  }

  private async fill(): Promise<void> {
    const { path, view } = this.prefab;
    const box = this.box.value;
    const region = box && { ...box, x: box.x + view.origin.x, y: box.y + view.origin.y };
    const before = revision.peek();
    const filled = await jobs.fillZone(recipeName.peek(), path, { seed: this.seed, erase: this.erase.value, region });
    if (revision.peek() !== before)
      throw new Error("The project changed meanwhile, so the map is untouched. Try again.");
    this.findings.value = filled.files.length ? filled.report.findings : [];
    if (!filled.files.length)
      throw new Error('This part is filled already. Tick "Erase placed content" to make it again.');
    await editFiles(filled.files);
    // The next zone goes on from the map's own seed, unless another is asked for again.
    this.typedSeed.value = undefined;
    this.erase.value = false;
  }
}
