import { Tabs } from "../ui/controls.tsx";
import { FileTree } from "./file-tree.tsx";
import { PANELS, panel } from "./state.ts";

export function Workbench() {
  return (
    <aside class="panel editor">
      <Tabs label="Editor" tabs={PANELS} value={panel.value} onChange={(tab) => (panel.value = tab)} />
      {panel.value === "Files" && <FileTree />}
    </aside>
  );
}
