// The settings of what is selected, or else of the graph.
import { graphEdits, type Settings } from "undercroft/editor";
import { Button, Field, Tick } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { asNumber } from "../ui/readers.ts";
import { asName, Group, NameChoice } from "./controls.tsx";
import { DoorInspector } from "./door-inspector.tsx";
import { addGraph, change, removeGraph, renameGraph, rivalsOf } from "./edits.ts";
import { focusPart } from "./focus.ts";
import { RoomInspector } from "./room-inspector.tsx";
import { graph, place, selected, visit } from "./state.ts";

const KEYS = [
  ["Arrows", "Go to a room or a door"],
  ["Enter", "Edit it; Esc comes back"],
  ["N", "Add a room after this one"],
  ["D", "Start a door; arrows and Enter end it"],
  ["Delete", "Remove it"],
];

export function Inspector() {
  const [part, { rooms, doors }] = [selected.value, graph.value];
  const room = rooms.find(({ name }) => name === part);
  return (
    <aside
      class="graph-inspector stack"
      aria-label="Selection"
      onKeyDown={({ key }) => key === "Escape" && focusPart()}
    >
      {room ? (
        <RoomInspector key={visit.value} room={room} />
      ) : typeof part === "number" ? (
        <DoorInspector key={visit.value} door={doors[part]!} />
      ) : (
        <GraphInspector />
      )}
    </aside>
  );
}

function GraphInspector() {
  const [{ rooms, start, goal, losable, weight }, at] = [graph.value, place.value!];
  const names = rooms.map(({ name }) => name);
  const set = (changes: Settings, group?: string) =>
    change((written) => graphEdits.changeGraph(written, changes), group);
  const rivals = rivalsOf(at)
    .map((each) => String(each.at(-1)))
    .filter((name) => name !== at.at(-1));
  return (
    <>
      <h2>Build a dungeon</h2>
      <ol class="graph-steps">
        <li>
          <b>Add rooms</b> with the + on a room.
        </li>
        <li>
          <b>Drag</b> from one room to another to make a door.
        </li>
        <li>
          <b>Click a door</b> to lock it. Its key is placed for you.
        </li>
        <li>
          <b>Walk</b> the level, and <b>export</b> it.
        </li>
      </ol>
      <Group title="This graph">
        <Field label="Start">
          <NameChoice value={start} names={names} onChange={(name) => set({ start: name })} />
        </Field>
        <Field label="Goal">
          <NameChoice value={goal} names={names} none="none" onChange={(name) => set({ goal: name })} />
        </Field>
        <Tick checked={losable} onChange={(mayLose) => set({ losable: mayLose })}>
          A player may get stuck
        </Tick>
      </Group>
      <Group title="Several graphs">
        {at.at(-2) === "graphs" ? (
          <>
            <Field label="Name">
              <DraftField value={at.at(-1)} read={asName(rivals)} onCommit={renameGraph} />
            </Field>
            <Field label="Weight">
              <DraftField
                value={weight}
                read={asNumber({ min: 0, max: 1_000_000 })}
                live
                onCommit={(typed, group) => set({ weight: typed }, group)}
              />
            </Field>
          </>
        ) : (
          <p class="muted">With several, each seed builds one of them.</p>
        )}
        <div class="row">
          <Button icon="plus" onClick={addGraph}>
            Add a copy
          </Button>
          {rivals.length > 0 && <Button onClick={removeGraph}>Remove this one</Button>}
        </div>
      </Group>
      <Group title="Keys">
        <dl class="facts">
          {KEYS.map(([keys, does]) => (
            <>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{does}</dd>
            </>
          ))}
        </dl>
      </Group>
    </>
  );
}
