// The rules of a whole room, and of a whole vault.
import type { RoomView } from "undercroft/editor";
import { recipePaths } from "../../shell/recipes.ts";
import { Button, Field, Tick } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { ask } from "../../ui/messages.tsx";
import { asRange, asText } from "../../ui/readers.ts";
import { asName, asOptions, Choice, FACINGS, Optional, Section } from "../controls.tsx";
import { canChange, change, clipboard, edit, renameRoom, select } from "../room-state.ts";
import { Legend } from "./legend-panel.tsx";
import { describeSlide, placeIn } from "./part-rules.tsx";
import { RoomLists, Weight } from "./room-lists.tsx";
import { remarksOf } from "./room-remarks.tsx";
import { PanelTool } from "./toolbar.tsx";

const PERMISSIONS = [
  [undefined, "As the recipe"],
  [true, "Yes"],
  [false, "No"],
] as const;

interface Props {
  room: RoomView;
}

const setter = (room: RoomView, key: string) => (value: unknown, group?: string) =>
  edit(room, { do: "set", key, value }, group);

function Range({ room, name, ...rest }: Props & { name: string; label: string; title: string; value?: string }) {
  const isAtFault = remarksOf(room).some(({ key, severity }) => key === name && severity !== "note");
  return (
    <div class={isAtFault ? "at-fault" : undefined}>
      <Optional usual="any" read={asRange()} live onCommit={setter(room, name)} {...rest} />
    </div>
  );
}

function Flag({ room, name, on = false, children }: Props & { name: string; on?: boolean; children: string }) {
  return (
    <Tick checked={on} onChange={(now) => change(room, { do: "set", key: name, value: now || undefined })}>
      {children}
    </Tick>
  );
}

function NameAndWeight({ room }: Props) {
  return (
    <>
      <div class="row named">
        <span>Name</span>
        <DraftField
          aria-label="Name"
          value={room.name}
          read={asName}
          onCommit={(to) => renameRoom(room, to, recipePaths.peek())}
        />
      </div>
      <div class="row">
        <span class="grow">Weight</span>
        <Weight
          label="Weight"
          value={room.weight}
          onChange={(next, group) =>
            edit(room, (now) => ({ do: "set", key: "weight", value: next(now.weight) }), group)
          }
        />
      </div>
    </>
  );
}

function Connectors({ room }: Props) {
  return (
    <Section title="Connectors">
      {room.connectors.length === 0 && (
        <p class="muted">
          {room.slide
            ? "It has no connectors, and is joined by sliding doors."
            : "No room can join it yet. Add a connector with the Connector tool."}
        </p>
      )}
      <div class="chips">
        {room.connectors.map(({ name }) => (
          <Button key={name} onClick={() => select({ kind: "connector", id: name })}>
            {name}
          </Button>
        ))}
        {clipboard.value && <PanelTool name="paste" />}
      </div>
      {room.strays.map((name) => (
        <div key={name} class="row">
          <span class="grow error">"{name}" has rules, but is not on the edge.</span>
          <Button onClick={() => change(room, { do: "remove connector", connector: name })}>Remove</Button>
        </div>
      ))}
    </Section>
  );
}

function Sliding({ room }: Props) {
  const open = async () =>
    (room.slide || (await change(room, { do: "set sliding", on: true }))) && select({ kind: "slide" });
  return (
    <Section title="Sliding doors">
      <div class="row">
        <p class="muted grow">{describeSlide(room)}</p>
        <Button onClick={open}>{room.slide ? "Rules" : "Allow"}</Button>
      </div>
    </Section>
  );
}

function Spawn({ room }: Props) {
  const { spawn } = room;
  return (
    <Section title="Spawn point">
      {spawn ? (
        <div class="row">
          <span class="grow">At {placeIn(room, spawn)}, facing</span>
          <Choice
            label="Facing"
            value={spawn.facing}
            options={asOptions(FACINGS)}
            onChange={(facing) => change(room, { do: "set spawn", at: spawn, facing })}
          />
          <Button onClick={() => change(room, { do: "clear spawn" })}>Clear</Button>
        </div>
      ) : (
        <p class="muted">To say where the player starts in this room, use the Spawn tool.</p>
      )}
    </Section>
  );
}

async function deleteRoom(room: RoomView): Promise<void> {
  const question = {
    title: `Delete ${room.name} and its file?`,
    message: `It is here because ${room.file} lies in a folder that the recipe names, so that file goes when you save.`,
    answers: ["Cancel", "Delete"],
    danger: true,
  };
  const removal = { do: "remove room", recipes: recipePaths.peek() } as const;
  // It is tried first, so that nobody is asked about what would then be refused.
  const isMeant = async () => (await canChange(room, removal)) && (await ask(question)) === "Delete";
  if (!room.inFolder || (await isMeant())) await change(room, removal);
}

function More({ room }: Props) {
  const permission = (label: string, key: "turn" | "mirror") => (
    <Field label={label}>
      <Choice value={room[key]} options={PERMISSIONS} onChange={(value) => change(room, { do: "set", key, value })} />
    </Field>
  );
  return (
    <Section title="More">
      <div class="columns">
        {permission("May turn", "turn")}
        {permission("May mirror", "mirror")}
      </div>
      {room.vault && (
        <Optional
          label="Its rooms are called"
          usual="after its name"
          value={room.vault.title}
          read={asText}
          onCommit={setter(room, "name")}
        />
      )}
      <Optional
        label="Note"
        usual="A few words, from which it takes its kind"
        value={room.note}
        read={asText}
        onCommit={setter(room, "note")}
      />
      {room.source !== "blocks" && (
        <Flag room={room} name="decorative" on={room.decorative}>
          Sealed floor is decorative
        </Flag>
      )}
      {room.file && (
        <p class="muted clip" title={room.file}>
          From {room.file.split("/").at(-1)}
        </p>
      )}
      <Button onClick={() => deleteRoom(room)}>Delete the {room.isVault ? "vault" : "room"}</Button>
    </Section>
  );
}

export function RoomRules({ room }: Props) {
  const isFlat = room.source !== "blocks";
  return (
    <>
      <div class="stack">
        <NameAndWeight room={room} />
        <div class="columns">
          <Range
            room={room}
            name="count"
            label="Count"
            value={room.count}
            title="How many copies a level has, such as 1, 2-5, 2+ or <=3."
          />
          <Range
            room={room}
            name="depth"
            label="Depth"
            value={room.depth}
            title="How many rooms into the level it lies. The start is at depth 1. With 0, it is used only as the start."
          />
          {isFlat && (
            <Range
              room={room}
              name="floor"
              label="Floor"
              value={room.floor}
              title="The floors that it may be on. The start is on floor 1."
            />
          )}
        </div>
        {room.count === "0+" && (
          <small class="muted">A count of 0 means no limit. To leave the room out, untick In use.</small>
        )}
      </div>
      <Connectors room={room} />
      {isFlat && <Sliding room={room} />}
      <Spawn room={room} />
      {room.rows && <Legend room={room} />}
      <RoomLists room={room} owner={{}} />
      <More room={room} />
    </>
  );
}

export function VaultRules({ room }: Props) {
  const { required, furnish, floors } = room.vault!;
  return (
    <>
      <div class="stack">
        <NameAndWeight room={room} />
        {room.setting[0] === "floors" && (
          <p class="muted">It belongs to entry {Number(room.setting[1]) + 1} of the recipe's floors.</p>
        )}
        {room.inFolder && <p class="muted">These rules hold for every map of "{room.setting.at(-1)}".</p>}
        <div class="columns">
          <Range
            room={room}
            name="count"
            label="Count"
            value={room.count}
            title="How many copies each floor has, such as 1, 1-2 or <=1."
          />
          <Range
            room={room}
            name="floors"
            label="Floors"
            value={floors}
            title="The floors that it may be on, counted from 1."
          />
        </div>
        <Flag room={room} name="required" on={required}>
          Required on each of its floors
        </Flag>
        <Flag room={room} name="furnish" on={furnish}>
          Furniture and monsters may be added
        </Flag>
      </div>
      {room.rows && <Legend room={room} />}
      <More room={room} />
    </>
  );
}
