import { render } from "preact";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/shell.css";
import { App } from "./shell/app.tsx";
import { acceptDrops } from "./shell/drop.ts";
import { onShortcut } from "./shell/keys.tsx";
import { findRecipes, keepFindingRecipes } from "./shell/recipes.ts";
import { followAddress } from "./store/address.ts";
import { hasFolder } from "./store/host.ts";
import { dirtyPaths, recipeName } from "./store/index.ts";
import { keepGenerating } from "./store/run.ts";
import { followFolder } from "./store/saving.ts";
import { notifyError } from "./ui/messages.tsx";

const theme = localStorage.getItem("theme");
if (theme) document.documentElement.dataset.theme = theme;

if (hasFolder) await followFolder().catch(notifyError);
await followAddress(async () => (await findRecipes()) ?? recipeName.peek());
keepGenerating();
keepFindingRecipes();
acceptDrops();
addEventListener("keydown", onShortcut);
addEventListener("beforeunload", (event) => dirtyPaths.value.length > 0 && event.preventDefault());
render(<App />, document.body);
