// The fields of a gate and of a thing, wherever one is marked.
import type { Meaning } from "undercroft/editor";
import { Field, Tick } from "../../ui/controls.tsx";
import { asNumber, asText } from "../../ui/readers.ts";
import { asItems, asName, asOptions, Choice, FACINGS, Optional } from "../controls.tsx";
import { roomSet, shown } from "../room-state.ts";

type Gate = NonNullable<Meaning["door"]>;

/** It rejects with the reason for a refusal. */
export type OnChange<Changes> = (changes: Changes, group?: string) => Promise<unknown>;

const WHEN = [
  [undefined, "on"],
  ["off", "off"],
] as const;
const MOUNTS = asOptions(["floor", "wall", "ceiling"]);
const TIERED = ["chest", "monster", "trap"];

/** The items and switches that the recipe's rooms speak of, so that a door and its key are spelt alike. */
function knownNames() {
  const rooms = roomSet.value?.rooms ?? [];
  const meanings = rooms.flatMap(({ marks }) => marks.map(({ meaning }) => meaning));
  const gates = [
    ...meanings.map(({ door }) => door),
    ...rooms.flatMap((room) => room.connectors.map(({ gate }) => gate)),
  ];
  const items = [
    ...gates.map((gate) => gate?.key),
    ...meanings.flatMap(({ contents }) => contents),
    "small_key",
    "bomb",
  ];
  const switches = [...gates, ...meanings].map((each) => each?.switch);
  const listed = (names: (string | undefined)[]) => [...new Set(names.filter((name) => name !== undefined))].sort();
  return { items: listed(items), switches: listed(switches) };
}

interface GateProps {
  gate: Gate;
  /** The sides that it is walked through by. */
  sides?: readonly (typeof FACINGS)[number][];
  onChange: OnChange<Gate>;
}

export function GateFields({ gate, sides = FACINGS, onChange }: GateProps) {
  const { items, switches } = knownNames();
  const pick = (changes: Gate) => shown(onChange(changes));
  const sideOptions = (none: string, value: Gate["oneWay"], word: string) => [
    [undefined, none] as const,
    ...FACINGS.filter((side) => sides.includes(side) || side === value).map(
      (side) => [side, `${word} ${side}`] as const,
    ),
  ];
  return (
    <>
      <div class="columns">
        <Optional
          label="Needs the item"
          usual="none"
          value={gate.key}
          read={asText}
          suggestions={items}
          onCommit={(key) => onChange({ key })}
        />
        {gate.key && (
          <Optional
            label="How many"
            usual="1"
            value={gate.count}
            read={asNumber({ min: 1, max: 999, whole: true })}
            onCommit={(count) => onChange({ count })}
          />
        )}
      </div>
      {gate.key && (
        <Tick checked={gate.spends === true} onChange={(spends) => pick({ spends })}>
          Opening it uses the item up
        </Tick>
      )}
      <div class="columns">
        <Optional
          label="Worked by the switch"
          usual="none"
          value={gate.switch}
          read={asText}
          suggestions={switches}
          onCommit={(name) => onChange({ switch: name })}
        />
        {gate.switch && (
          <Field label="Open while it is">
            <Choice
              value={gate.openWhen === "off" ? gate.openWhen : undefined}
              options={WHEN}
              onChange={(openWhen) => pick({ openWhen })}
            />
          </Field>
        )}
      </div>
      <div class="columns">
        <Field label="Shortcut">
          <Choice
            label="Shortcut"
            value={gate.opensFrom}
            options={sideOptions("No", gate.opensFrom, "Opens from")}
            onChange={(opensFrom) => pick({ opensFrom })}
          />
        </Field>
        <Field label="One way">
          <Choice
            label="One way"
            value={gate.oneWay}
            options={sideOptions("No", gate.oneWay, "Going")}
            onChange={(oneWay) => pick({ oneWay })}
          />
        </Field>
      </div>
      <Tick checked={gate.secret === true} onChange={(secret) => pick({ secret })}>
        Secret: it looks like wall
      </Tick>
    </>
  );
}

interface ThingProps {
  meaning: Meaning;
  /** A legend can say more than an object does. */
  inLegend: boolean;
  onChange: OnChange<Meaning>;
}

export function ThingFields({ meaning, inLegend, onChange }: ThingProps) {
  const { thing, contents } = meaning;
  const { items, switches } = knownNames();
  const pick = (changes: Meaning) => shown(onChange(changes));
  if (thing === "pit" || thing === "landing")
    return (
      <Optional
        label="Name"
        usual="none"
        hint="A pit drops to the landing of the same name."
        value={meaning.name}
        read={asText}
        onCommit={(name) => onChange({ name })}
      />
    );
  if (thing === "switch")
    return (
      <Optional
        label="Flips the switch"
        usual="none"
        value={meaning.switch}
        read={asText}
        suggestions={switches}
        onCommit={(name) => onChange({ switch: name })}
      />
    );
  const gives = (
    <Optional
      label="Gives the items"
      usual={thing === "chest" ? "its loot" : "none"}
      hint={thing === "lever" ? "It opens every door that needs this item." : undefined}
      value={contents?.join(", ")}
      read={asItems}
      suggestions={items}
      onCommit={(now) => onChange({ contents: now })}
    />
  );
  if (thing === "key" || thing === "lever" || (thing === "item" && !inLegend)) return gives;
  return (
    <>
      <div class="columns">
        <Optional
          label="Variant"
          usual="any"
          title="What exactly it is, such as altar or rat"
          value={meaning.variant}
          read={asName}
          onCommit={(variant) => onChange({ variant })}
        />
        {TIERED.includes(thing!) && (
          <Optional
            label="Tier"
            usual="1"
            value={meaning.tier}
            read={asNumber({ min: 1, max: 999, whole: true })}
            onCommit={(tier) => onChange({ tier })}
          />
        )}
        {thing === "lamp" && (
          <Optional
            label="Light"
            usual="4"
            value={meaning.light}
            read={asNumber({ min: 0, max: 999 })}
            onCommit={(light) => onChange({ light })}
          />
        )}
      </div>
      {gives}
      <div class="columns">
        <Field label="Faces">
          <Choice
            value={meaning.facing ?? "south"}
            options={asOptions<string>(FACINGS)}
            onChange={(facing) => pick({ facing })}
          />
        </Field>
        <Field label="Is held by the">
          <Choice value={meaning.mount ?? "floor"} options={MOUNTS} onChange={(mount) => pick({ mount })} />
        </Field>
      </div>
      {inLegend && (
        <Tick checked={meaning.solid === true} onChange={(solid) => pick({ solid })}>
          It blocks the way
        </Tick>
      )}
    </>
  );
}
