// The address holds the recipe, the seed, the tab and the unsaved settings. Back and Forward go between recipes.
import { batch, computed, effect } from "@preact/signals";
import { load } from "../store/documents.ts";
import { hasFolder } from "../store/host.ts";
import { applyLink, beyondLink } from "../store/link.ts";
import { FIRST_VIEW, overrides, recipeFile, show, type View, view } from "../store/recipe.ts";
import { commitDrafts } from "../ui/drafts.ts";
import { ask, notify, notifyError } from "../ui/messages.tsx";
import { mode, panel, rightPanel, showsEditor, showsReport } from "./state.ts";
import { LEFT_PANELS, RIGHT_PANELS, VIEWS } from "./views.tsx";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_DELAY_MS = 120;
const FIRST_TAB = "Map";

const address = computed(() => {
  const { recipe, seed, holds = [] } = view.value;
  const query = new URLSearchParams({ recipe, ...(seed !== undefined && { seed }) });
  for (const item of holds) query.append("holds", item);
  if (mode.value !== FIRST_TAB) query.set("tab", mode.value);
  for (const override of overrides.value) query.append("set", override);
  return new URL(`#${String(query).replace(/%3D|%2F/g, decodeURIComponent)}`, location.href).href;
});

/** What goes with an address that this tab wrote. One that was typed or followed has none. */
const visit = computed(() => ({
  view: view.value,
  panels: { left: panel.value, right: rightPanel.value, showsLeft: showsEditor.value, showsRight: showsReport.value },
}));
type Visit = typeof visit.value;

/** `fallback` finds the recipe to open when the address names none. */
export async function followAddress(fallback: () => Promise<string>): Promise<void> {
  const panels = (history.state as Visit | null)?.panels;
  if (panels) restorePanels(panels);
  // An address that is written while the page is going comes back without its state.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isOwn = history.state !== null || arrival?.type === "reload";
  await read(fallback, (next) => (view.value = next), isOwn).catch(notifyError);
  const writer = keepWriting();
  addEventListener("popstate", () =>
    writer.during(() => read(fallback, show, history.state !== null).catch(notifyError)),
  );
}

function restorePanels({ left, right, showsLeft, showsRight }: Visit["panels"]): void {
  if (Object.hasOwn(LEFT_PANELS, left)) panel.value = left;
  if (Object.hasOwn(RIGHT_PANELS, right)) rightPanel.value = right;
  showsEditor.value = showsLeft;
  showsReport.value = showsRight;
}

async function read(fallback: () => Promise<string>, open: (next: View) => void, isOwn: boolean): Promise<void> {
  // What is being typed belongs to the recipe that is still open.
  await commitDrafts();
  // A plus is a space in an address, except in a range that someone has typed there: `count=1+`.
  const query = new URLSearchParams(location.hash.slice(1).replace(/(?<=\d)\+(?=$|&)/g, "%2B"));
  const own = (history.state as Visit | null)?.view;
  const holds = query.getAll("holds");
  const next = own ?? {
    recipe: query.get("recipe") ?? (await fallback()),
    seed: query.get("seed") ?? undefined,
    holds: holds.length ? holds : undefined,
  };
  const tab = query.get("tab")?.toLowerCase();
  batch(() => {
    if (JSON.stringify(next) !== JSON.stringify(view.peek())) open(next);
    mode.value = Object.keys(VIEWS).find((name) => name.toLowerCase() === tab) ?? FIRST_TAB;
  });
  if (!(await load(recipeFile.peek())).bytes && !hasFolder) {
    view.value = FIRST_VIEW;
    throw new Error(`A link cannot hold a project, and this one names ${next.recipe}. Drop its folder on this page.`);
  }
  // Our own address only repeats the edits that the workspace has kept, and knows nothing of the disk.
  if (!isOwn) await applyLink(query.getAll("set"));
}

function keepWriting() {
  let last: { visit: Visit; tab: string; at: number } | undefined;
  let waiting: [Visit, string] | undefined;
  let written = location.href;
  let timer = 0;
  let readers = 0;
  const flush = () => {
    // Someone may have gone to another address, which we are about to hear of.
    if (!waiting || location.href !== written) return;
    history.replaceState(waiting[0], "", waiting[1]);
    [waiting, written] = [undefined, location.href];
  };
  const write = (now: Visit, url: string) => {
    const [before, at, tab] = [last, performance.now(), JSON.stringify([mode.peek(), now.panels])];
    last = { visit: now, tab, at };
    clearTimeout(timer);
    if (before && before.visit.view.recipe !== now.view.recipe) {
      flush();
      history.pushState(now, "", url);
      written = location.href;
      return;
    }
    waiting = [now, url];
    const isInBurst = before?.tab === tab && at - before.at < WRITE_DELAY_MS;
    // Writing takes long enough to hold up the picture, and the workspace keeps an edit over a reload in any case.
    const isEdit = before?.visit === now && before.tab === tab;
    if (isInBurst || isEdit) timer = setTimeout(flush, WRITE_DELAY_MS);
    else flush();
  };
  effect(() => {
    const [now, url] = [visit.value, address.value];
    if (readers === 0) write(now, url);
  });
  return {
    /** The address has changed under us, and is left alone until it has been read. */
    async during(reading: () => Promise<void>) {
      waiting = undefined;
      readers++;
      await reading();
      if (--readers > 0) return;
      [last, written] = [undefined, location.href];
      write(visit.peek(), address.peek());
    },
  };
}

export async function copyLink(): Promise<void> {
  await commitDrafts();
  const [why, anyway] = [await beyondLink(), "Copy it anyway"];
  const question = { title: "A link cannot hold this level", message: why!, answers: [anyway, "Cancel"] };
  if (why && (await ask(question)) !== anyway) return;
  await navigator.clipboard.writeText(address.peek());
  notify("Link copied");
}
