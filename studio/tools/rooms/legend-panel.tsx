// A text map's legend, and the rules of one of its characters.
import { type Meaning, meaningAfter, type RoomView, type SymbolView } from "undercroft/editor";
import { Button, Field, Tick } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { asNumber, type Reader } from "../../ui/readers.ts";
import { asOptions, Choice, Section } from "../controls.tsx";
import { change, edit, room as openedRoom, select, shown, tool } from "../room-state.ts";
import { describeMeaning } from "./mark-signs.tsx";
import { GateFields, type OnChange, ThingFields } from "./meaning-fields.tsx";
import { Picker } from "./room-lists.tsx";
import { lookOf } from "./text-picture.tsx";
import { PanelTool } from "./toolbar.tsx";

const CELLS = ["water", "shallows", "bridge", "chasm", "lava", "deck", "floor", "wall", "column"];
const THINGS = ["chest", "monster", "npc", "trap", "lamp", "prop"];
const CHOICES = new Map<string, Meaning>([
  ...CELLS.map((cell) => [cell, { cell }] as const),
  ...THINGS.map((thing) => [thing, { thing }] as const),
  ["door", { door: {} }],
]);
const RANDOM = "a random choice";
const MEANINGS = new Map<string, Meaning>([
  ...CHOICES,
  [RANDOM, { oneOf: [{ thing: "chest" }, { cell: "floor", weight: 3 }] }],
]);
/** Plain floor, wall and columns have brushes of their own. */
const NEW_NAMES = [...MEANINGS.keys()].filter((name) => !["floor", "wall", "column"].includes(name));

const asCharacter: Reader<string> = (text) =>
  [...text.trim().normalize()].length === 1 ? { value: text.trim().normalize() } : { problem: "Type one character." };

export function Legend({ room }: { room: RoomView }) {
  const takeUp = (symbol: string) => {
    select({ kind: "symbol", id: symbol });
    tool.value = "symbol";
  };
  const add = async (name: string) => {
    if (!(await change(room, { do: "add symbol", meaning: MEANINGS.get(name)! }))) return;
    const added = openedRoom.value?.legend.find(({ symbol }) => room.legend.every((old) => old.symbol !== symbol));
    if (added) takeUp(added.symbol);
  };
  return (
    <Section title="Legend">
      {room.legend.length === 0 && <p class="muted">Add a character to paint water, chests and the like.</p>}
      <ul class="legend-list">
        {room.legend.map(({ symbol, meaning, count }) => (
          <li key={symbol}>
            <button type="button" class="row line" onClick={() => takeUp(symbol)}>
              <span class={`swatch ${lookOf(meaning)}`}>{symbol}</span>
              <span class="grow clip">{describeMeaning(meaning)}</span>
              <span class="muted">{count || "unused"}</span>
            </button>
          </li>
        ))}
      </ul>
      <Picker label="Add a character" names={NEW_NAMES} onPick={add} />
    </Section>
  );
}

function MeaningFields({ meaning, onChange }: { meaning: Meaning; onChange: OnChange<Meaning> }) {
  if (meaning.door) return <GateFields gate={meaning.door} onChange={(door) => onChange({ door })} />;
  return meaning.thing ? <ThingFields meaning={meaning} inLegend onChange={onChange} /> : null;
}

function Choices({ room, of }: { room: RoomView; of: SymbolView }) {
  const { symbol, meaning } = of;
  // Each change starts from the choices as they then are, so that quick ones add up.
  const setAll = (next: (choices: Meaning[]) => Meaning[], group?: string) =>
    edit(
      room,
      ({ legend }) => {
        const choices = next(legend.find((each) => each.symbol === symbol)?.meaning.oneOf ?? []);
        const oneOf = choices.map((each) => meaningAfter(each, each.weight === 1 ? { weight: undefined } : {}));
        return { do: "change symbol", symbol, changes: { oneOf } };
      },
      group,
    );
  const setOne = (index: number) => (changes: Meaning, group?: string) =>
    setAll((choices) => choices.with(index, meaningAfter(choices[index]!, changes)), group);
  return (
    <>
      <Tick
        checked={meaning.together === true}
        onChange={(together) => change(room, { do: "change symbol", symbol, changes: { together } })}
      >
        One draw serves all its cells
      </Tick>
      {meaning.oneOf!.map((choice, index) => (
        <Section key={`${index} of ${meaning.oneOf!.length}`} title={describeMeaning(choice)}>
          <div class="row chance">
            <span class="grow">Weight</span>
            <DraftField
              aria-label="Weight"
              value={choice.weight ?? 1}
              read={asNumber({ min: 0 })}
              live
              onCommit={(weight, group) => setOne(index)({ weight }, group)}
            />
            <Button
              look="quiet"
              icon="close"
              title="Remove this choice"
              disabled={meaning.oneOf!.length === 1}
              onClick={() => shown(setAll((choices) => choices.toSpliced(index, 1)))}
            />
          </div>
          <MeaningFields meaning={choice} onChange={setOne(index)} />
        </Section>
      ))}
      <Picker
        label="Add a choice"
        names={[...CHOICES.keys()]}
        onPick={(name) => shown(setAll((choices) => [...choices, CHOICES.get(name)!]))}
      />
    </>
  );
}

/** Its cells stay as they are painted, and all that it stood for before is dropped. */
function StandsFor({ room, of: { symbol, meaning } }: { room: RoomView; of: SymbolView }) {
  const present = meaning.oneOf ? RANDOM : meaning.door ? "door" : (meaning.thing ?? meaning.cell ?? "floor");
  const cleared = Object.fromEntries(Object.keys(meaning).map((key) => [key, undefined]));
  const become = (name: string) =>
    change(room, { do: "change symbol", symbol, changes: { ...cleared, ...MEANINGS.get(name) } });
  return (
    <Field label="Stands for">
      <Choice value={present} options={asOptions([...new Set([...MEANINGS.keys(), present])])} onChange={become} />
    </Field>
  );
}

export function SymbolRules({ room, of }: { room: RoomView; of: SymbolView }) {
  const { symbol, meaning, count } = of;
  const rename = async (to: string) => {
    await edit(room, { do: "rename symbol", symbol, to });
    select({ kind: "symbol", id: to });
  };
  return (
    <>
      <p class="muted">
        {count === 1 ? "One cell has" : `${count || "No"} cells have`} this character. A change here applies to all of
        them.
      </p>
      <div class="columns at-foot">
        <Field label="Character">
          <DraftField value={symbol} read={asCharacter} onCommit={rename} />
        </Field>
        <PanelTool name="symbol" />
        <Button
          title="Its cells become floor"
          onClick={async () => (await change(room, { do: "remove symbol", symbol })) && select(undefined)}
        >
          Remove
        </Button>
      </div>
      <StandsFor room={room} of={of} />
      {meaning.oneOf ? (
        <Choices room={room} of={of} />
      ) : (
        <MeaningFields meaning={meaning} onChange={(changes) => edit(room, { do: "change symbol", symbol, changes })} />
      )}
    </>
  );
}
