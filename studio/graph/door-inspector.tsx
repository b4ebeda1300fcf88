import {
  BOMB,
  changeLock,
  changeSwitch,
  freeName,
  type GateSettings,
  type GraphDoorView,
  graphEdits,
  holdersOf,
  moveItem,
  SMALL_KEY,
} from "undercroft/editor";
import { Button, Field, Tick } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import { asNumber } from "../ui/readers.ts";
import { asName, Group, NameChoice } from "./controls.tsx";
import { change, remove } from "./edits.ts";
import { thenFocusPart } from "./focus.ts";
import { itemNames, switchNames } from "./room-inspector.tsx";
import { graph } from "./state.ts";

const OWN_KEY = "A key of its own";
const LOCK_BY_LABEL: Record<string, GateSettings> = {
  "Not locked": { key: undefined },
  [OWN_KEY]: { spends: false },
  "A small key, used up": { key: SMALL_KEY, spends: true },
  "The boss key": { key: "boss_key", spends: false },
  "A bomb": { key: BOMB, spends: false },
};
const KEY_NAMES = ["iron_key", "brass_key", "silver_key", "gold_key"];
/** Of the rooms that hold its key. */
const MOST_HOLDERS_SHOWN = 8;

export function DoorInspector({ door }: { door: GraphDoorView }) {
  const { index, from, to } = door;
  const names = graph.value.rooms.map(({ name }) => name);
  const set = (changes: GateSettings & { between?: string[] }) =>
    change((written) => graphEdits.changeDoor(written, index, changes));
  const tick = (key: "oneWay" | "shortcut" | "secret" | "stairs", words: string) => (
    <Tick checked={Boolean(door[key])} onChange={(isOn) => set({ [key]: isOn })}>
      {words}
    </Tick>
  );
  return (
    <>
      <h2>Door</h2>
      <div class="row graph-ends">
        <NameChoice
          label="From"
          value={from}
          names={names.filter((name) => name !== to)}
          onChange={(name) => set({ between: [name!, to] })}
        />
        <Button icon="swap" title="Turn it round" onClick={() => set({ between: [to, from] })} />
        <NameChoice
          label="To"
          value={to}
          names={names.filter((name) => name !== from)}
          onChange={(name) => set({ between: [from, name!] })}
        />
      </div>
      <Lock door={door} names={names} />
      <Switched door={door} names={names} />
      <Group title="The way through">
        {tick("oneWay", `One way: only from ${from} to ${to}`)}
        {tick("shortcut", `Shortcut: shut until opened from ${from}`)}
        {tick("secret", "Secret: it looks like wall")}
        {tick("stairs", `${door.oneWay ? "A pit" : "Stairs"} down from ${from}`)}
      </Group>
      <Button icon="close" onClick={thenFocusPart(() => remove(index))}>
        Remove this door
      </Button>
    </>
  );
}

function Lock({ door: { index, key, count = 1, spends }, names }: { door: GraphDoorView; names: string[] }) {
  const lock = (changes: GateSettings) => change((written) => changeLock(written, index, changes));
  const labels = Object.keys(LOCK_BY_LABEL);
  const choose = (label: string) => {
    const fresh = KEY_NAMES.find((name) => !itemNames.value.includes(name)) ?? freeName("key", itemNames.value);
    lock({ key: fresh, ...LOCK_BY_LABEL[label] });
  };
  const holders = key === undefined ? [] : holdersOf(graph.value, key).map(({ name }) => name);
  return (
    <Group title="Lock">
      <select
        data-first
        aria-label="Lock"
        value={labels.find((label) => LOCK_BY_LABEL[label]!.key === key) ?? OWN_KEY}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {labels.map((label) => (
          <option key={label}>{label}</option>
        ))}
      </select>
      {key !== undefined && (
        <>
          <Field label="Opens with">
            <DraftField
              value={key}
              suggestions={itemNames.value}
              read={asName()}
              onCommit={(item) => lock({ key: item })}
            />
          </Field>
          <Field label="How many">
            <DraftField
              value={count}
              read={asNumber({ min: 1, max: 1000, whole: true })}
              onCommit={(many) => lock({ count: many > 1 ? many : undefined })}
            />
          </Field>
          {(holders.length ? holders.slice(0, MOST_HOLDERS_SHOWN) : [undefined]).map((holder, nth) => (
            <Field key={nth} label={nth ? "and in" : "It lies in"}>
              <NameChoice
                value={holder}
                names={names}
                none={holder ? undefined : "no room"}
                onChange={(room) => change((written) => moveItem(written, key, holder, room))}
              />
            </Field>
          ))}
          <Tick checked={Boolean(spends)} onChange={(isSpent) => lock({ spends: isSpent })}>
            Opening uses it up
          </Tick>
        </>
      )}
    </Group>
  );
}

function Switched({ door: { index, switch: name, openWhen }, names }: { door: GraphDoorView; names: string[] }) {
  const { rooms } = graph.value;
  const work = (next: string | undefined) => change((written) => changeSwitch(written, index, next));
  const holder = rooms.find((room) => room.switch === name)?.name;
  const free = names.filter((_, at) => rooms[at]!.switch === undefined || rooms[at]!.name === holder);
  const move = (to: string | undefined) =>
    change((written) =>
      graphEdits.changeRoom(holder ? graphEdits.changeRoom(written, holder, { switch: undefined }) : written, to!, {
        switch: name,
      }),
    );
  return (
    <Group title="Switch">
      <Tick
        checked={name !== undefined}
        onChange={(isOn) => work(isOn ? (switchNames.value[0] ?? "crystal") : undefined)}
      >
        A switch opens and shuts it
      </Tick>
      {name !== undefined && (
        <>
          <Field label="Its name">
            <DraftField value={name} suggestions={switchNames.value} read={asName()} onCommit={work} />
          </Field>
          <Field label="Open when">
            <NameChoice
              value={openWhen ?? "on"}
              names={["on", "off"]}
              onChange={(when) => change((written) => graphEdits.changeDoor(written, index, { openWhen: when }))}
            />
          </Field>
          <Field label="It stands in">
            <NameChoice value={holder} names={free} none={holder ? undefined : "no room"} onChange={move} />
          </Field>
        </>
      )}
    </Group>
  );
}
