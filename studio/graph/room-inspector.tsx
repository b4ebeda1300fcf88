import { computed } from "@preact/signals";
import { doorsOfRoom, type GraphRoomView, graphEdits, moveItem, otherEnd, type Settings } from "undercroft/editor";
import { namesFor, stack } from "../edit/schema.ts";
import { mode } from "../shell/state.ts";
import { derived } from "../store/derived.ts";
import { inWorker, projectPaths, recipeName } from "../store/index.ts";
import { Button, Field, Tick } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { asNumber, asRange, asText, optional } from "../ui/readers.ts";
import { Adder, asName, Chip, Group, NameChoice } from "./controls.tsx";
import { change, remove, renameRoom } from "./edits.ts";
import { thenFocusPart } from "./focus.ts";
import type * as Jobs from "./jobs.ts";
import { ItemSign } from "./parts.tsx";
import { graph, select } from "./state.ts";

const USUAL_ITEMS = ["small_key", "boss_key", "bomb"];

/** All that decides which templates there are, as text, so that a change to the graph does not have them read again. */
const sources = computed(() => {
  const named = ["assemble", "templates"].map((key) => stack.value?.shown([key]));
  return mode.value === "Graph" ? JSON.stringify([recipeName.value, named, projectPaths.value]) : undefined;
});
const templateNames = derived(sources, () => inWorker<typeof Jobs>("graph").templateNames(recipeName.peek()));

export const itemNames = computed(() => {
  const { rooms, doors } = graph.value;
  return [
    ...new Set([...doors.flatMap(({ key }) => key ?? []), ...rooms.flatMap(({ holds }) => holds), ...USUAL_ITEMS]),
  ];
});

export const switchNames = computed(() => [
  ...new Set([...graph.value.doors, ...graph.value.rooms].flatMap((each) => each.switch ?? [])),
]);

export function RoomInspector({ room }: { room: GraphRoomView }) {
  const { name, templates, holds } = room;
  const view = graph.value;
  const others = view.rooms.map((each) => each.name).filter((each) => each !== name);
  const doors = doorsOfRoom(view, name);
  const set = (changes: Settings, group?: string) =>
    change((written) => graphEdits.changeRoom(written, name, changes), group);
  const setEnd = (changes: Settings) => change((written) => graphEdits.changeGraph(written, changes));
  return (
    <>
      <Field label="Name of the room">
        <DraftField
          data-first
          value={name}
          read={asName(others)}
          onFocus={(event) => event.currentTarget.select()}
          onCommit={(next) => renameRoom(name, next)}
        />
      </Field>
      <div class="row graph-ticks">
        <Tick checked={view.start === name} onChange={() => setEnd({ start: name })}>
          Start
        </Tick>
        <Tick checked={view.goal === name} onChange={(isGoal) => setEnd({ goal: isGoal && name })}>
          Goal
        </Tick>
      </div>
      <Group title="Holds">
        <ul>
          {holds.map((item, index) => (
            <Chip
              key={index}
              name={item}
              onRemove={() => change((written) => moveItem(written, item, name, undefined))}
            >
              <ItemSign item={item} />
            </Chip>
          ))}
        </ul>
        <DraftField
          aria-label="Add an item"
          placeholder="Add an item, such as small_key"
          value=""
          suggestions={itemNames.value}
          read={asName()}
          onCommit={(item) => change((written) => moveItem(written, item, undefined, name))}
        />
        <Field label="Switch">
          <DraftField
            value={room.switch}
            placeholder="none"
            suggestions={switchNames.value}
            read={optional(asName())}
            onCommit={(own) => set({ switch: own })}
          />
        </Field>
      </Group>
      <Group title="Doors">
        <ul>
          {doors.map((door) => (
            <Chip
              key={door.index}
              name={`the door to ${otherEnd(door, name)}`}
              onRemove={() => change((written) => graphEdits.removeDoor(written, door.index))}
            >
              <button type="button" class="clip" onClick={thenFocusPart(() => select(door.index))}>
                {otherEnd(door, name)}
              </button>
            </Chip>
          ))}
        </ul>
        <Adder
          label="Add a door to"
          names={others.filter((other) => !doors.some((door) => otherEnd(door, name) === other))}
          onAdd={(other) => change((written) => graphEdits.addDoor(written, name, other))}
        />
      </Group>
      <Group title="Built from">
        <ul>
          {templates.map((template, index) => (
            <Chip key={template} name={template} onRemove={() => set({ templates: templates.toSpliced(index, 1) })} />
          ))}
          {templates.length === 0 && <li class="muted">Any of the recipe's rooms.</li>}
        </ul>
        <Adder
          label="Add a template"
          names={(templateNames.value?.value ?? []).filter((each) => !templates.includes(each))}
          onAdd={(template) => set({ templates: [...templates, template] })}
        />
        <Field label="Kind">
          <NameChoice
            value={room.kind}
            names={namesFor(["kinds"])}
            none="that of its template"
            onChange={(kind) => set({ kind })}
          />
        </Field>
        <Field label="Note">
          <DraftField
            value={room.note}
            placeholder="words that give a kind"
            read={optional(asText)}
            onCommit={(note) => set({ note })}
          />
        </Field>
      </Group>
      <Group title="From seed to seed">
        <Tick checked={room.chance !== undefined} onChange={(isOptional) => set({ optional: isOptional })}>
          Optional: only some levels have it
        </Tick>
        {room.chance !== undefined && (
          <Field label="Percent">
            <DraftField
              value={Number((room.chance * 100).toFixed(4))}
              read={asNumber({ min: 0, max: 99 })}
              live
              onCommit={(percent, group) => set({ optional: Number((percent / 100).toFixed(6)) }, group)}
            />
          </Field>
        )}
        <Field label="Chain of">
          <DraftField
            value={room.chain}
            placeholder="1 room, or such as 1-3"
            read={optional(asRange())}
            live
            onCommit={(chain, group) => set({ chain }, group)}
          />
        </Field>
      </Group>
      <Button icon="close" disabled={others.length === 0} onClick={thenFocusPart(() => remove(name))}>
        Remove this room
      </Button>
    </>
  );
}
