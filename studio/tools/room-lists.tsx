// Weights, and the whitelist and blacklist of a room or of one connector.
import { useRef } from "preact/hooks";
import type { Allowed, Lists, RoomView } from "undercroft/editor";
import { Button } from "../ui/controls.tsx";
import { Entry, numberOf, Section } from "./fields.tsx";
import { shortName } from "./room-sheet.tsx";
import { change, roomSet } from "./room-state.ts";

interface WeightProps {
  label: string;
  value: number;
  onChange(next: (weight: number) => unknown): Promise<unknown>;
}

export function Weight({ label, value, onChange }: WeightProps) {
  // Rounded, since 1.1 - 1 is not 0.1 in binary.
  const button = (step: number) => (
    <Button
      aria-label={`${step < 0 ? "Lower" : "Raise"} by ${Math.abs(step)}`}
      aria-disabled={step < 0 && value === 0}
      onClick={() => onChange((weight) => Math.max(0, Number((weight + step).toFixed(6))))}
    >
      {step < 0 ? `−${-step}` : `+${step}`}
    </Button>
  );
  return (
    <fieldset class="weight" aria-label={label}>
      {[-5, -1].map(button)}
      <Entry aria-label={label} inputMode="decimal" value={value} onCommit={(text) => onChange(() => numberOf(text))} />
      {[1, 5].map(button)}
    </fieldset>
  );
}

function RoomPicker({ label, names, onPick }: { label: string; names: string[]; onPick(name: string): void }) {
  const picker = useRef<HTMLDetailsElement>(null);
  const pick = (name: string) => {
    picker.current!.querySelector("summary")!.focus();
    onPick(name);
  };
  if (names.length === 0) return null;
  // A list of buttons, since the arrow keys would pick each room of a closed select in turn.
  return (
    <details ref={picker} class="room-picker">
      <summary>{label}</summary>
      <div class="chips">
        {names.map((name) => (
          <Button key={name} title={name} onClick={() => pick(name)}>
            {shortName(name)}
          </Button>
        ))}
      </div>
    </details>
  );
}

function Listed({ name, onRemove }: { name: string; onRemove(): void }) {
  return (
    <>
      <Button look="quiet" icon="close" title={`Remove ${name}`} onClick={onRemove} />
      <span class="grow clip" title={name}>
        {shortName(name)}
      </span>
    </>
  );
}

export function RoomLists({ room, connector }: { room: RoomView; connector?: string }) {
  const { rooms } = roomSet.value!;
  const listsIn = (now: RoomView): Lists => now.connectors.find(({ name }) => name === connector) ?? now;
  const { allow, deny } = listsIn(room);
  const ownWeight = (name: string) => rooms.find((each) => each.name === name)?.weight ?? 1;
  // Only a connector's own list can let a room join a copy of itself.
  const unlisted = rooms
    .map(({ name }) => name)
    .filter(
      (name) => (connector || name !== room.name) && !deny.includes(name) && !allow?.some((each) => each.name === name),
    );
  const setAllow = (next: (list: Allowed[]) => { name: string; weight?: unknown }[]) =>
    change((now) => {
      const list = next(listsIn(now).allow ?? []);
      return { do: "set", connector, key: "allow", value: list.length ? list : undefined };
    });
  const setDeny = (next: (list: string[]) => string[]) =>
    change((now) => ({ do: "set", connector, key: "deny", value: next(listsIn(now).deny) }));
  const reweigh = (name: string, next: (weight: number) => unknown) =>
    setAllow((list) =>
      list.map((each) => (each.name === name ? { name, weight: next(each.weight ?? ownWeight(name)) } : each)),
    );
  const add = (name: string) =>
    setAllow((list) => [
      ...list,
      { name, weight: list.every(({ weight }) => weight !== undefined) ? ownWeight(name) : undefined },
    ]);
  const anyRoom = connector && room.allow ? "The room's whitelist holds here." : "Any room may join.";

  return (
    <>
      <Section title="Whitelist">
        <p class="muted">
          {allow ? (allow.length ? "Only these may join, at these weights." : "No room may join.") : anyRoom}
        </p>
        {allow?.map(({ name, weight }) => (
          <div key={name} class="row listed">
            <Listed name={name} onRemove={() => setAllow((list) => list.filter((each) => each.name !== name))} />
            <Weight
              label={`Weight of ${name}`}
              value={weight ?? ownWeight(name)}
              onChange={(next) => reweigh(name, next)}
            />
          </div>
        ))}
        <RoomPicker label="Allow a room" names={unlisted} onPick={add} />
      </Section>
      <Section title="Blacklist">
        <p class="muted">
          {deny.length ? "These never join." : connector ? "None besides the room's own." : "No room is kept away."}
        </p>
        {deny.map((name) => (
          <div key={name} class="row listed">
            <Listed name={name} onRemove={() => setDeny((list) => list.filter((each) => each !== name))} />
          </div>
        ))}
        <RoomPicker label="Deny a room" names={unlisted} onPick={(name) => setDeny((list) => [...list, name])} />
      </Section>
    </>
  );
}
