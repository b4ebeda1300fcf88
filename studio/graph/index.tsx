// The graph editor: the diagram, the settings of what is selected, and the level that comes of it.
import "./graph.css";
import { isReading, stack } from "../edit/schema.ts";
import { revealReport } from "../shell/reveal.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";
import { GraphDiagram } from "./diagram.tsx";
import { showGraph } from "./edits.ts";
import { Inspector } from "./inspector.tsx";
import { addNamed, joining } from "./joining.ts";
import { LevelPane } from "./level-pane.tsx";
import { labelOf, type Mark, marks, openGraph, place, places, select, selected } from "./state.ts";
import { Welcome } from "./welcome.tsx";

export function GraphEditor() {
  if (!stack.value && isReading.value) return <div aria-busy="true" />;
  if (!place.value) return <Welcome />;
  return (
    <div class="graph-editor">
      <section class="graph-board" aria-label="Graph">
        <Toolbar />
        <GraphDiagram />
        <Findings />
      </section>
      <Inspector />
      <LevelPane />
    </div>
  );
}

function Toolbar() {
  const [all, door] = [places.value, joining.value];
  const hint = !door
    ? "Drag from a room to make a door"
    : door.at
      ? "Let go on a room, or on empty space for a new one"
      : `Pick the room that ${door.from} leads to, or press Esc`;
  return (
    <header class="row">
      {all.length > 1 && (
        <select
          aria-label="Open graph"
          value={labelOf(place.value!)}
          onChange={(event) => showGraph(all[event.currentTarget.selectedIndex]!)}
        >
          {all.map((each) => (
            <option key={each.join()}>{labelOf(each)}</option>
          ))}
        </select>
      )}
      <Button icon="plus" title="Adds a room after the selected one (N)" onClick={() => addNamed()}>
        Add room
      </Button>
      <span class="grow clip muted" role="status">
        {hint}
      </span>
      <Button
        look="quiet"
        icon="recipe"
        title="Settings of the whole graph"
        aria-pressed={selected.value === undefined}
        onClick={() => select(undefined)}
      />
    </header>
  );
}

function goTo(mark: Mark): void {
  if (mark.place) openGraph(mark.place, mark.parts[0]);
  else revealReport();
}

function Findings() {
  const isOpen = (mark: Mark) => mark.place?.join() === place.value?.join();
  return (
    <ul class="graph-findings" aria-label="Findings" aria-live="polite">
      {marks.value.map((mark, index) => (
        <li key={index}>
          <button type="button" class={`line row ${mark.severity}-finding`} onClick={() => goTo(mark)}>
            <Icon name={mark.severity} />
            <span class="grow">
              {mark.place && !isOpen(mark) && <b>{labelOf(mark.place)}: </b>}
              {mark.message} {mark.rule && <code class="muted">{mark.rule}</code>}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
