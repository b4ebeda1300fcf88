// The editor, the map and the report, side by side.
import type { Signal } from "@preact/signals";
import { SettingsForm } from "../edit/form.tsx";
import { MapView } from "../map/map-view.tsx";
import { Button, Tabs } from "../ui/controls.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Gallery } from "../watch/gallery.tsx";
import { ReplayBar } from "../watch/replay-bar.tsx";
import { Report, ReportHeading } from "../watch/report.tsx";
import { FileTree } from "./file-tree.tsx";
import { mode, PANELS, panel, showsEditor, showsReport } from "./state.ts";

const TextEditor = lazy(async () => (await import("../edit/text-editor.tsx")).TextEditor);

export function Workbench() {
  return (
    <>
      <EditorPanel />
      <div class="stage">
        {mode.value === "Seeds" ? <Gallery /> : <MapView />}
        {mode.value === "Replay" && <ReplayBar />}
      </div>
      <ReportPanel />
    </>
  );
}

function Fold({ shows, name, side }: { shows: Signal<boolean>; name: string; side: "left" | "right" }) {
  const title = `${shows.value ? "Hide" : "Show"} the ${name}`;
  return <Button look="quiet" icon={side} title={title} onClick={() => (shows.value = !shows.value)} />;
}

function EditorPanel() {
  const shown = showsEditor.value ? panel.value : undefined;
  return (
    <aside class={`panel editor ${shown ? (shown === "YAML" ? "wide" : "") : "folded"}`} aria-label="Editor">
      <header class="row">
        {shown && <Tabs label="Editor" tabs={PANELS} value={shown} onChange={(tab) => (panel.value = tab)} />}
        <Fold shows={showsEditor} name="editor" side="left" />
      </header>
      {shown === "Settings" && <SettingsForm />}
      {shown === "YAML" && <TextEditor />}
      {shown === "Files" && <FileTree />}
    </aside>
  );
}

function ReportPanel() {
  return (
    <aside class={showsReport.value ? "panel report" : "panel report folded"} aria-label="Report">
      <header class="row">
        {showsReport.value && <ReportHeading />}
        <Fold shows={showsReport} name="report" side="right" />
      </header>
      {showsReport.value && <Report />}
    </aside>
  );
}
