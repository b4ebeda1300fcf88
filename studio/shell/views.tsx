// The studio's tabs and side panels. Each is one line of one of these tables.
import type { FunctionComponent } from "preact";
import { SettingsForm } from "../edit/form.tsx";
import { MapView } from "../map/map-view.tsx";
import { generateLevel, scene } from "../store/index.ts";
import { StoryPanel } from "../story/panel.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Gallery } from "../watch/gallery.tsx";
import { ReplayBar } from "../watch/replay-bar.tsx";
import { Report, ReportHeading } from "../watch/report.tsx";
import { FileTree } from "./file-tree.tsx";
import { mode } from "./state.ts";

export interface MainView {
  Body: FunctionComponent;
  /** It stands between the editor and the report. Without this it fills the window. */
  panels?: boolean;
  /** It shows the level, so the window says over it when that is out of date. */
  level?: boolean;
  /** It has plain keys of its own, so R, the digits and the brackets are left to it. */
  ownKeys?: boolean;
}

export interface SidePanel {
  Body: FunctionComponent;
  /** One line that sums it up. */
  Heading?: FunctionComponent;
  wide?: boolean;
}

const GraphEditor = lazy(async () => (await import("../graph/index.tsx")).GraphEditor);
const RoomTool = lazy(async () => (await import("../tools/index.tsx")).RoomTool);
const TextEditor = lazy(async () => (await import("../edit/text-editor.tsx")).TextEditor);
const WalkMode = lazy(async () => (await import("../walk/index.tsx")).WalkMode);

/** One component for both tabs, so that the map is not drawn afresh between them. */
const MapStage = () => (
  <>
    <MapView />
    {mode.value === "Replay" && <ReplayBar />}
  </>
);

function Walk() {
  const shown = scene.value;
  if (!shown?.result.level) return <p class="empty">There is no playable level to walk yet.</p>;
  return <WalkMode level={shown.result.level} art={shown.art} generateLevel={generateLevel} />;
}

/** The tabs of the top bar, in order. */
export const VIEWS: Record<string, MainView> = {
  Map: { Body: MapStage, panels: true, level: true },
  Graph: { Body: GraphEditor },
  Seeds: { Body: Gallery, panels: true, level: true },
  Replay: { Body: MapStage, panels: true, level: true },
  Rooms: { Body: RoomTool, ownKeys: true },
  Walk: { Body: Walk, level: true, ownKeys: true },
};

/** The tabs of the editor, on the left. */
export const LEFT_PANELS: Record<string, SidePanel> = {
  Settings: { Body: SettingsForm },
  YAML: { Body: TextEditor, wide: true },
  Files: { Body: FileTree },
};

/** The tabs on the right. */
export const RIGHT_PANELS: Record<string, SidePanel> = {
  Report: { Body: Report, Heading: ReportHeading },
  Story: { Body: StoryPanel, wide: true },
};
