import "./worker/no-eval.ts";
import { render } from "preact";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/watch.css";
import "./styles/edit.css";
import { loadSchema } from "./edit/schema.ts";
import { followAddress } from "./shell/address.ts";
import { App } from "./shell/app.tsx";
import { acceptDrops } from "./shell/drop.ts";
import { firstRecipe, keepFindingRecipes } from "./shell/recipes.ts";
import { listenForShortcuts } from "./shell/shortcuts.tsx";
import { openWorkspace } from "./store/documents.ts";
import { dirtyPaths, recipeName } from "./store/index.ts";
import { keepGenerating } from "./store/run.ts";
import { followPicks } from "./store/saving.ts";
import { commitDrafts, hasDrafts } from "./ui/drafts.ts";
import { notifyError } from "./ui/messages.tsx";

const theme = localStorage.getItem("theme");
if (theme) document.documentElement.dataset.theme = theme;

await openWorkspace().catch(notifyError);
await followAddress(async () => (await firstRecipe()) ?? recipeName.peek());
followPicks();
keepGenerating();
loadSchema();
keepFindingRecipes();
acceptDrops();
listenForShortcuts();
// A reload keeps unsaved work, but a page cannot tell it from the closing of its tab.
addEventListener("beforeunload", (event) => {
  if (hasDrafts.value || dirtyPaths.value.length > 0) event.preventDefault();
  void commitDrafts();
});
render(<App />, document.body);
