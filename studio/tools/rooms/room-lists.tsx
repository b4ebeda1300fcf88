// Weights, and the whitelist and blacklist of a room, of one connector, or of its sliding doors.
import { useRef } from "preact/hooks";
import type { Allowed, Lists, RoomView, RuleOwner } from "undercroft/editor";
import { Button } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { asNumber } from "../../ui/readers.ts";
import { Section } from "../controls.tsx";
import { edit, roomSet, shown } from "../room-state.ts";
import { shortName } from "./room-sheet.tsx";

interface WeightProps {
  label: string;
  value: number;
  onChange(next: (weight: number) => number, group?: string): Promise<unknown>;
}

export function Weight({ label, value, onChange }: WeightProps) {
  // Rounded, since 1.1 - 1 is not 0.1 in binary.
  const button = (step: number) => (
    <Button
      aria-label={`${step < 0 ? "Lower" : "Raise"} by ${Math.abs(step)}`}
      aria-disabled={step < 0 && value === 0}
      onClick={() => shown(onChange((weight) => Math.max(0, Number((weight + step).toFixed(6)))))}
    >
      {step < 0 ? `−${-step}` : `+${step}`}
    </Button>
  );
  return (
    <fieldset class="weight" aria-label={label}>
      {[-5, -1].map(button)}
      <DraftField
        aria-label={label}
        inputMode="decimal"
        value={value}
        read={asNumber({ min: 0 })}
        live
        onCommit={(weight, group) => onChange(() => weight, group)}
      />
      {[1, 5].map(button)}
    </fieldset>
  );
}

export function Picker({ label, names, onPick }: { label: string; names: string[]; onPick(name: string): void }) {
  const picker = useRef<HTMLDetailsElement>(null);
  const pick = (name: string) => {
    picker.current!.querySelector("summary")!.focus();
    onPick(name);
  };
  if (names.length === 0) return null;
  // A list of buttons, since the arrow keys would pick each name of a closed select in turn.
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

export function RoomLists({ room, owner }: { room: RoomView; owner: RuleOwner }) {
  const rooms = roomSet.value?.rooms ?? [];
  const isPart = Boolean(owner.connector ?? owner.slide);
  const listsIn = (now: RoomView): Lists =>
    (owner.slide ? now.slide : now.connectors.find(({ name }) => name === owner.connector)) ?? now;
  const { allow, deny } = listsIn(room);
  const ownWeight = (name: string) => rooms.find((each) => each.name === name)?.weight ?? 1;
  // Only a connector's own list can let a room join a copy of itself.
  const unlisted = rooms
    .map(({ name }) => name)
    .filter(
      (name) => (isPart || name !== room.name) && !deny.includes(name) && !allow?.some((each) => each.name === name),
    );
  const setAllow = (next: (list: Allowed[]) => Allowed[], group?: string) =>
    edit(
      room,
      (now) => {
        const list = next(listsIn(now).allow ?? []);
        return { do: "set", ...owner, key: "allow", value: list.length ? list : undefined };
      },
      group,
    );
  const setDeny = (next: (list: string[]) => string[]) =>
    shown(edit(room, (now) => ({ do: "set", ...owner, key: "deny", value: next(listsIn(now).deny) })));
  const reweigh = (name: string, next: (weight: number) => number, group?: string) =>
    setAllow(
      (list) =>
        list.map((each) => (each.name === name ? { name, weight: next(each.weight ?? ownWeight(name)) } : each)),
      group,
    );
  const add = (name: string) =>
    shown(
      setAllow((list) => [
        ...list,
        { name, weight: list.every(({ weight }) => weight !== undefined) ? ownWeight(name) : undefined },
      ]),
    );
  const anyRoom = isPart && room.allow ? "The room's whitelist holds here." : "Any room may join.";

  return (
    <>
      <Section title="Whitelist">
        <p class="muted">
          {allow ? (allow.length ? "Only these rooms may join it, at these weights." : "No room may join.") : anyRoom}
        </p>
        {allow?.map(({ name, weight }) => (
          <div key={name} class="row listed">
            <Listed name={name} onRemove={() => shown(setAllow((list) => list.filter((each) => each.name !== name)))} />
            <Weight
              label={`Weight of ${name}`}
              value={weight ?? ownWeight(name)}
              onChange={(next, group) => reweigh(name, next, group)}
            />
          </div>
        ))}
        <Picker label="Allow a room" names={unlisted} onPick={add} />
      </Section>
      <Section title="Blacklist">
        <p class="muted">
          {deny.length
            ? "These rooms never join it."
            : isPart
              ? "Only the room's own blacklist applies here."
              : "No room is kept away."}
        </p>
        {deny.map((name) => (
          <div key={name} class="row listed">
            <Listed name={name} onRemove={() => setDeny((list) => list.filter((each) => each !== name))} />
          </div>
        ))}
        <Picker label="Deny a room" names={unlisted} onPick={(name) => setDeny((list) => [...list, name])} />
      </Section>
    </>
  );
}
