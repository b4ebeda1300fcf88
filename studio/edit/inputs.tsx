// The controls for single values.
import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { parse, stringify } from "yaml";
import type { Setting } from "../store/index.ts";
import { put } from "./put.ts";
import { branchesOf, namesFor, type Schema, wordsOf } from "./schema.ts";

export interface InputProps {
  id: string;
  schema: Schema;
  setting: Setting;
  value: unknown;
}

/** A wider range than this is a limit and not a scale, so the slider covers the part near the value. */
const WIDEST_SCALE = 100;

const typesOf = (schema: Schema) => branchesOf(schema).flatMap(({ type }) => type ?? []);
export const isNumeric = (schema: Schema) =>
  typesOf(schema).length > 0 && typesOf(schema).every((type) => type === "number" || type === "integer");

export function Input(props: InputProps) {
  const { id, schema, setting, value } = props;
  const shown = value ?? schema.default;
  if (isNumeric(schema)) return <Slider {...props} />;
  if (schema.type === "boolean") {
    const checked = Boolean(shown ?? setting.at(-1) === "enabled");
    return <input id={id} type="checkbox" checked={checked} onChange={() => put(setting, !checked)} />;
  }
  if (schema.enum) {
    const words = [...new Set([...wordsOf(schema), String(shown ?? "")])];
    return (
      <select
        id={id}
        value={String(shown ?? "")}
        onChange={(event) => put(setting, event.currentTarget.value || undefined)}
      >
        {words.map((word) => (
          <option key={word} value={word}>
            {word || "default"}
          </option>
        ))}
      </select>
    );
  }
  if (setting.at(-1) !== "map") return <Text {...props} />;
  const rows = String(value ?? "");
  const onInput = ({ value: text }: HTMLTextAreaElement) => put(setting, text || undefined);
  const size = Math.min(16, rows.split("\n").length + 1);
  return (
    <textarea
      id={id}
      wrap="off"
      spellcheck={false}
      rows={size}
      value={rows}
      onInput={(e) => onInput(e.currentTarget)}
    />
  );
}

function Slider(props: InputProps) {
  const { schema, setting, value } = props;
  const number = Number(value ?? schema.default ?? 0) || 0;
  const { minimum = schema.exclusiveMinimum ?? 0, maximum = Number.POSITIVE_INFINITY } = schema;
  const least = minimum < -WIDEST_SCALE ? Math.min(0, number) : minimum;
  const usual = typeof schema.default === "number" && setting[0] !== "mix" ? schema.default * 2 : WIDEST_SCALE / 2;
  const reach = useRef(0);
  if (reach.current === 0 || number > reach.current) {
    const wanted = Math.max(usual, number * 1.5, least + 10);
    const power = 10 ** Math.floor(Math.log10(wanted));
    reach.current = [1, 2, 5, 10].find((times) => times * power >= wanted)! * power;
  }
  const most =
    maximum - least <= WIDEST_SCALE / 5 || maximum === WIDEST_SCALE ? maximum : Math.min(maximum, reach.current);
  const step = schema.type === "integer" || most - least > 20 ? 1 : most - least > 2 ? 0.05 : 0.01;
  return (
    <span class="row slider">
      <input
        class="grow"
        type="range"
        aria-label={setting.join(".")}
        min={least}
        max={most}
        step={step}
        value={number}
        onInput={(event) => put(setting, event.currentTarget.valueAsNumber)}
      />
      <Text {...props} />
    </span>
  );
}

const textOf = (value: unknown): string =>
  value instanceof Object
    ? stringify(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim()
    : String(value ?? "");

/** What was typed, as the type that the setting takes. Text that fits none is kept, for the loader to explain. */
function readTyped(text: string, schema: Schema): unknown {
  const types = typesOf(schema);
  const written = text.trim();
  if (written === "") return undefined;
  if (types.length > 0 && types.every((type) => type === "string")) return text;
  if (/^[>#|*&!]/.test(written)) return written;
  if (isNumeric(schema) && /^\d*,\d\d?$/.test(written)) return Number(written.replace(",", "."));
  try {
    return parse(schema.type === "array" && !written.startsWith("[") ? `[${written}]` : written, { logLevel: "error" });
  } catch {
    return written;
  }
}

function Text({ id, schema, setting, value }: InputProps) {
  // What is being typed stays as it is, such as "0.", for as long as it means the value in the file.
  const draft = useSignal<string>();
  const listId = useId();
  const isCurrent =
    draft.value !== undefined && (draft.value === "" || textOf(readTyped(draft.value, schema)) === textOf(value));
  const words = [...wordsOf(schema), ...namesFor(setting)];
  const onInput = (text: string) => {
    draft.value = text;
    put(setting, readTyped(text, schema));
  };
  return (
    <>
      <input
        id={id}
        value={isCurrent ? draft.value : textOf(value)}
        placeholder={textOf(schema.default) || (isNumeric(schema) ? "–" : "")}
        list={words.length ? listId : undefined}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => (draft.value = undefined)}
        onKeyDown={(event) => {
          if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) draft.value = undefined;
        }}
      />
      {words.length > 0 && <Suggestions id={listId} words={words} />}
    </>
  );
}

export function Suggestions({ id, words }: { id: string; words: string[] }) {
  return (
    <datalist id={id}>
      {words.map((word) => (
        <option key={word} value={word} />
      ))}
    </datalist>
  );
}
