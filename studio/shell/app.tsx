import { painting } from "../map/tiles.ts";
import { busy, generateLevel, scene } from "../store/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Messages } from "../ui/messages.tsx";
import { ExportDialog } from "../watch/export-dialog.tsx";
import { KeysDialog } from "./keys.tsx";
import { mode, prefabPath, showsExport, showsKeys } from "./state.ts";
import { TopBar } from "./top-bar.tsx";
import { Workbench } from "./workbench.tsx";

const RoomTool = lazy(async () => (await import("../tools/index.tsx")).RoomTool);
const PrefabDialog = lazy(async () => (await import("../tools/index.tsx")).PrefabDialog);
const WalkMode = lazy(async () => (await import("../walk/index.tsx")).WalkMode);

export function App() {
  const path = prefabPath.value;
  return (
    <>
      <TopBar />
      <Progress />
      <main>{mode.value === "Rooms" ? <RoomTool /> : mode.value === "Walk" ? <Walk /> : <Workbench />}</main>
      {path && <PrefabDialog key={path} path={path} onClose={() => (prefabPath.value = undefined)} />}
      {showsKeys.value && <KeysDialog />}
      {showsExport.value && <ExportDialog />}
      <Messages />
    </>
  );
}

const Progress = () => <div class="progress" aria-busy={busy.value || painting.value} />;

function Walk() {
  const shown = scene.value;
  if (!shown?.result.level) return <p class="empty">There is no playable level to walk yet.</p>;
  return <WalkMode level={shown.result.level} art={shown.art} generateLevel={generateLevel} />;
}
