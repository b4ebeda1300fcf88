// The panel of rules: those of the room, or of its selected connector.
import type { ConnectorView, RoomView } from "undercroft/editor";
import { Button, Field } from "../ui/controls.tsx";
import { asOptions, Choice, Entry, numberOf, Section, Tick, useFocusKeeper } from "./fields.tsx";
import { RoomLists, Weight } from "./room-lists.tsx";
import { shortName } from "./room-sheet.tsx";
import {
  change,
  clipboard,
  connector,
  copyConnector,
  cutConnector,
  removeConnector,
  selectConnector,
  tool,
} from "./room-state.ts";

const FACINGS = asOptions(["north", "east", "south", "west"] as const);
const PERMISSIONS = [
  [undefined, "As the recipe"],
  [true, "Yes"],
  [false, "No"],
] as const;

const set = (key: string, value: unknown, connector?: string) => change({ do: "set", connector, key, value });

/** Among blocks, in the game's order. */
const placeIn = (room: RoomView, { x, y, storey }: { x: number; y: number; storey: number }) =>
  (room.source === "blocks" ? [x, storey, y] : [x, y]).join(", ");

function PasteButton() {
  return (
    <Button disabled={!clipboard.value} aria-pressed={tool.value === "paste"} onClick={() => (tool.value = "paste")}>
      Paste
    </Button>
  );
}

function Spawn({ room }: { room: RoomView }) {
  const { spawn } = room;
  return (
    <Section title="Spawn point">
      {spawn ? (
        <div class="row">
          <span class="grow">At {placeIn(room, spawn)}, facing</span>
          <Choice
            label="Facing"
            value={spawn.facing}
            options={FACINGS}
            onChange={(facing) => change({ do: "set spawn", at: spawn, facing })}
          />
          <Button onClick={() => change({ do: "clear spawn" })}>Clear</Button>
        </div>
      ) : (
        <p class="muted">None. Set one with the Spawn tool.</p>
      )}
    </Section>
  );
}

function RoomRules({ room }: { room: RoomView }) {
  const range = (label: string, key: "count" | "depth" | "floor", title: string) => (
    <Field label={label}>
      <Entry value={room[key]} placeholder="any" title={title} onCommit={(text) => set(key, numberOf(text))} />
    </Field>
  );
  return (
    <>
      <div class="stack">
        <div class="row">
          <span class="grow">Weight</span>
          <Weight
            label="Weight"
            value={room.weight}
            onChange={(next) => change((now) => ({ do: "set", key: "weight", value: next(now.weight) }))}
          />
        </div>
        <div class="columns">
          {range("Count", "count", "How many a level has: 1, 2-5, 2+ or <=3")}
          {range("Depth", "depth", "Rooms from the start, which is 1. 0 means only as the start")}
          {room.source !== "blocks" && range("Floor", "floor", "Counted from the start's, which is 1")}
        </div>
      </div>
      <Section title="Connectors">
        {room.connectors.length === 0 && <p class="muted">None yet, so no room can join it.</p>}
        <div class="chips">
          {room.connectors.map((each) => (
            <Button key={each.name} onClick={() => selectConnector(each)}>
              {each.name}
            </Button>
          ))}
          {clipboard.value && <PasteButton />}
        </div>
        {room.strays.map((name) => (
          <div key={name} class="row">
            <span class="grow error">"{name}" has rules, but is not on the edge.</span>
            <Button onClick={() => change({ do: "remove connector", connector: name })}>Remove</Button>
          </div>
        ))}
      </Section>
      <Spawn room={room} />
      <RoomLists room={room} />
      <Section title="More">
        <div class="columns">
          <Field label="May turn">
            <Choice value={room.turn} options={PERMISSIONS} onChange={(value) => set("turn", value)} />
          </Field>
          <Field label="May mirror">
            <Choice value={room.mirror} options={PERMISSIONS} onChange={(value) => set("mirror", value)} />
          </Field>
        </div>
        <Field label="Note">
          <Entry
            value={room.note}
            placeholder="A few words, from which it takes its kind"
            onCommit={(text) => set("note", text)}
          />
        </Field>
        {room.file && (
          <p class="muted clip" title={room.file}>
            From {room.file.split("/").at(-1)}
          </p>
        )}
        <Button onClick={() => change({ do: "remove room" })}>Delete the room</Button>
      </Section>
    </>
  );
}

function ConnectorRules({ room, of }: { room: RoomView; of: ConnectorView }) {
  const { name, side, door } = of;
  const isStairs = side === "up" || side === "down";
  return (
    <>
      <div class="stack">
        <p class="muted">
          Faces {side} at ({placeIn(room, of)}), {Math.max(of.width, of.height)} wide.{" "}
          {door.length === 1 ? "One door cell." : `${door.length || "No"} door cells.`}
        </p>
        <div class="columns">
          <Button title="Ctrl C" onClick={copyConnector}>
            Copy
          </Button>
          <Button title="Ctrl X" onClick={cutConnector}>
            Cut
          </Button>
          <PasteButton />
          <Button onClick={removeConnector}>Delete</Button>
        </div>
        <div class="columns">
          <Field label="Tag">
            <Entry
              value={of.tag}
              placeholder="none"
              title="It joins only connectors with the same tag"
              onCommit={(text) => set("tag", text, name)}
            />
          </Field>
          <Field label="Chance">
            <Entry
              value={of.chance}
              placeholder="0 to 1"
              title="How likely sprawl is to use it"
              onCommit={(text) => set("chance", numberOf(text), name)}
            />
          </Field>
          {room.source === "blocks" && of.origin === "recipe" && !isStairs && (
            <Field label="Height">
              <Entry value={of.storeys} onCommit={(text) => set("height", numberOf(text), name)} />
            </Field>
          )}
        </div>
        <Tick checked={of.required ?? false} onChange={(required) => set("required", required || undefined, name)}>
          Something must join here
        </Tick>
      </div>
      <RoomLists room={room} connector={name} />
    </>
  );
}

export function RulesPanel({ room }: { room: RoomView }) {
  const selected = connector.value;
  const panel = useFocusKeeper<HTMLElement>("header :is(button, input)", [selected?.name]);
  return (
    <aside ref={panel} class="panel room-rules" aria-label="Rules">
      <header class="row">
        {selected && (
          <Button
            look="quiet"
            icon="back"
            title="Back to the room's rules"
            onClick={() => selectConnector(undefined)}
          />
        )}
        <h2 class="grow clip">{selected ? `Connector ${selected.name}` : shortName(room.name)}</h2>
        {!selected && (
          <Tick checked={room.enabled} onChange={(on) => set("enabled", on && !room.file ? undefined : on)}>
            In use
          </Tick>
        )}
      </header>
      <div class="panel-body stack" key={`${room.name} ${selected?.name}`}>
        {selected ? <ConnectorRules room={room} of={selected} /> : <RoomRules room={room} />}
      </div>
    </aside>
  );
}
