import { ExportDialog } from "../export/dialog.tsx";
import { painting } from "../map/tiles.ts";
import { busy } from "../store/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Messages } from "../ui/messages.tsx";
import { ConnectionBanner } from "./connection-banner.tsx";
import { NewDialog } from "./new-dialog.tsx";
import { KeysDialog } from "./shortcuts.tsx";
import { prefabPath, showsExport, showsKeys, showsNew } from "./state.ts";
import { TopBar } from "./top-bar.tsx";
import { Workbench } from "./workbench.tsx";

const PrefabDialog = lazy(async () => (await import("../tools/index.tsx")).PrefabDialog);

export function App() {
  const path = prefabPath.value;
  return (
    <>
      <TopBar />
      <ConnectionBanner />
      <Progress />
      <Workbench />
      {path && <PrefabDialog key={path} path={path} onClose={() => (prefabPath.value = undefined)} />}
      {showsKeys.value && <KeysDialog />}
      {showsExport.value && <ExportDialog />}
      {showsNew.value && <NewDialog />}
      <Messages />
    </>
  );
}

const Progress = () => <div class="progress" aria-busy={busy.value || painting.value} />;
