// The open view, with the editor and the report on either side if it has them.
import type { Signal } from "@preact/signals";
import { Button, Tabs } from "../ui/controls.tsx";
import { OutOfDate } from "./out-of-date.tsx";
import { mode, panel, rightPanel, showsEditor, showsReport } from "./state.ts";
import { LEFT_PANELS, RIGHT_PANELS, type SidePanel, VIEWS } from "./views.tsx";

export function Workbench() {
  const { Body, panels, level } = VIEWS[mode.value]!;
  return (
    <main>
      {panels && <Side name="Editor" side="left" panels={LEFT_PANELS} open={panel} shows={showsEditor} />}
      <div class={panels ? "stage between" : "stage"}>
        <Body />
        {level && <OutOfDate />}
      </div>
      {panels && <Side name="Report" side="right" panels={RIGHT_PANELS} open={rightPanel} shows={showsReport} />}
    </main>
  );
}

interface SideProps {
  name: string;
  side: "left" | "right";
  panels: Record<string, SidePanel>;
  open: Signal<string>;
  shows: Signal<boolean>;
}

function Side({ name, side, panels, open, shows }: SideProps) {
  const { Body, Heading, wide } = panels[open.value]!;
  const [tabs, kind] = [Object.keys(panels), name.toLowerCase()];
  const title = `${shows.value ? "Hide" : "Show"} the ${kind}`;
  const hasTabs = tabs.length > 1;
  return (
    <aside
      class={`panel ${kind} ${shows.value ? (wide ? "wide" : "") : "folded"}`}
      aria-label={name}
      data-open={shows.value ? open.value : undefined}
    >
      <header class="row">
        {shows.value && hasTabs && (
          <Tabs label={name} tabs={tabs} value={open.value} onChange={(tab) => (open.value = tab)} />
        )}
        {shows.value && !hasTabs && Heading && <Heading />}
        <Button look="quiet" icon={side} title={title} onClick={() => (shows.value = !shows.value)} />
      </header>
      {shows.value && hasTabs && Heading && (
        <div class="panel-heading row">
          <Heading />
        </div>
      )}
      {shows.value && <Body />}
    </aside>
  );
}
