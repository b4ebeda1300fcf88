// The controls for single values.
import { useRef } from "preact/hooks";
import { beginEdit } from "../store/history.ts";
import { recipeFile } from "../store/index.ts";
import { DraftField } from "../ui/draft-field.tsx";
import { isNumeric, type Schema, type Setting, wordsOf } from "./json-schema.ts";
import { put } from "./put.ts";
import { followsTyping, readMap, readTyped, textOf } from "./read-typed.ts";
import { namesFor } from "./schema.ts";

export interface InputProps {
  id: string;
  schema: Schema;
  setting: Setting;
  value: unknown;
}

/** A wider range than this is a limit and not a scale, so the slider covers the part near the value. */
const WIDEST_SCALE = 100;
/** Left unset, these are neither on nor off: something else decides. */
const DECIDED_ELSEWHERE = ["turn", "mirror", "solid", "shapes", "walkable", "island"];

export function Input(props: InputProps) {
  const { id, schema, setting, value } = props;
  const shown = value ?? schema.default;
  if (isNumeric(schema)) return <Slider {...props} />;
  if (schema.type === "boolean") {
    const checked = Boolean(shown ?? setting.at(-1) === "enabled");
    const isOpen = shown === undefined && DECIDED_ELSEWHERE.includes(String(setting.at(-1)));
    return (
      <input id={id} type="checkbox" checked={checked} indeterminate={isOpen} onChange={() => put(setting, !checked)} />
    );
  }
  if (!schema.enum) return <Text {...props} />;
  const words = [...new Set([...wordsOf(schema), String(shown ?? "")])];
  return (
    <select id={id} value={String(shown ?? "")} onChange={(event) => put(setting, event.currentTarget.value)}>
      {words.map((word) => (
        <option key={word} value={word} disabled={!word}>
          {word || "not set"}
        </option>
      ))}
    </select>
  );
}

function Slider(props: InputProps) {
  const { schema, setting, value } = props;
  const number = Number(value ?? schema.default ?? 0) || 0;
  const { minimum = schema.exclusiveMinimum ?? 0, maximum = schema.exclusiveMaximum ?? Number.POSITIVE_INFINITY } =
    schema;
  const least = minimum < -WIDEST_SCALE ? Math.min(0, number) : minimum;
  const usual = typeof schema.default === "number" && !setting.includes("mix") ? schema.default * 2 : WIDEST_SCALE / 2;
  const reach = useRef(0);
  if (reach.current === 0 || number > reach.current) {
    const wanted = Math.max(usual, number * 1.5, least + 10);
    const power = 10 ** Math.floor(Math.log10(wanted));
    reach.current = [1, 2, 5, 10].find((times) => times * power >= wanted)! * power;
  }
  const most =
    maximum - least <= WIDEST_SCALE / 5 || maximum === WIDEST_SCALE ? maximum : Math.min(maximum, reach.current);
  const step = schema.type === "integer" || most - least > 20 ? 1 : most - least > 2 ? 0.05 : 0.01;
  // One drag, or one visit with the arrow keys, is one undo.
  const group = useRef<string>(undefined);
  const begin = () => (group.current = beginEdit());
  return (
    <>
      <input
        type="range"
        aria-label={setting.join(".")}
        min={least === schema.exclusiveMinimum ? least + step : least}
        max={most === schema.exclusiveMaximum ? most - step : most}
        step={step}
        value={number}
        onPointerDown={begin}
        onFocus={begin}
        onInput={(event) => put(setting, event.currentTarget.valueAsNumber, group.current)}
      />
      <Text {...props} />
    </>
  );
}

function Text({ id, schema, setting, value }: InputProps) {
  const file = recipeFile.value;
  const names = namesFor(setting);
  const isMap = setting.at(-1) === "map" && schema.type === "string";
  const read = (text: string) => (isMap ? readMap(text) : readTyped(text, schema, value));
  return (
    <DraftField
      id={id}
      value={textOf(value)}
      placeholder={textOf(schema.default) || (isNumeric(schema) ? "–" : "")}
      suggestions={[...wordsOf(schema), ...names]}
      {...(isMap && { rows: Math.min(16, textOf(value).split("\n").length + 1), wrap: "off" })}
      read={read}
      live={(typed) => isMap || (setting.at(-1) !== "extends" && followsTyping(typed, schema, names))}
      onCommit={(typed, group) => file === recipeFile.peek() && put(setting, typed, group)}
    />
  );
}
