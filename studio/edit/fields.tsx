// One setting of any shape, as its schema describes it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { isTable, parseRange, type Settings, valueAt } from "undercroft/editor";
import { mode } from "../shell/state.ts";
import { ownSettings, problems } from "../store/index.ts";
import { savedSettings } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import { DraftField } from "../ui/draft-field.tsx";
import type { Reading } from "../ui/drafts.ts";
import { explained, idOf, isOpen, keysInOrder, opensAtFirst, setOpen } from "./form-state.ts";
import { hasGraph, whyIdle } from "./idle-settings.ts";
import { Input } from "./inputs.tsx";
import {
  blankOf,
  branchesOf,
  branchFor,
  childOf,
  isPick,
  isSection,
  type Schema,
  type Setting,
  spelledOut,
  tagOf,
} from "./json-schema.ts";
import { MoveButtons } from "./move-buttons.tsx";
import { drop, put, reset } from "./put.ts";
import { readTyped } from "./read-typed.ts";
import { namesFor, recipeSchema, stack } from "./schema.ts";

export interface FieldProps {
  schema: Schema;
  setting: Setting;
  /** It is an entry that the user named or listed, and may remove. */
  entry?: boolean;
  open?: boolean;
}

type Labelled = FieldProps & { label: string; value: unknown };

/** Writing one of these with nothing in it turns its stage on. */
const SWITCHED_ON = ["locks", "furnish", "populate", "loot"];
/** Of a list's item, the first of these that it has tells it from the others. */
const TITLES = ["type", "prop", "note", "variant", "item", "key", "between", "extends", "layout"];

/** Its key within the recipe, or within the floor that it belongs to. */
const localPath = (setting: Setting) => (setting[0] === "floors" && setting.length > 2 ? setting.slice(2) : setting);

/** The settings of the recipe, or of the floor that it belongs to. */
const recipeOf = (setting: Setting) =>
  (stack.value?.shown(setting.slice(0, -localPath(setting).length)) ?? {}) as Settings;

function whyIdleAt(setting: Setting): string | undefined {
  const [section, key, inner] = localPath(setting);
  return section === "assemble" && inner === undefined ? whyIdle(String(key), recipeOf(setting)) : undefined;
}

/** A setting that has no effect shows only if it is set, to be removed. */
const isOffered = (setting: Setting) => !whyIdleAt(setting) || stack.value?.shown(setting) !== undefined;

function labelOf({ setting, entry }: FieldProps, value: unknown): string {
  const key = setting.at(-1)!;
  const title = TITLES.map((each) => valueAt(value, [each])).find(Boolean);
  if (typeof key === "number") return title ? `${key + 1} · ${[title].flat().join(", ")}` : String(key + 1);
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  // A data pack's ids differ at their ends, which a narrow panel would cut off.
  return entry ? key.split("/").slice(-2).join("/") : words[0]!.toUpperCase() + words.slice(1);
}

/** What a value means, where that is not what it seems to. */
function hintFor(setting: Setting, value: unknown): string | undefined {
  const [section, , key] = localPath(setting);
  const range = section === "templates" && key === "count" && value !== undefined && parseRange(String(value));
  if (typeof range === "object" && range.max === 0) return "0 means no limit. To leave this room out, untick Enabled.";
  return whyIdleAt(setting);
}

export function SettingField(props: FieldProps) {
  const { setting } = props;
  const value = stack.value?.shown(setting);
  const section = branchesOf(props.schema).find(isSection);
  // Asking to see more settings writes nothing, unless the long form says the same as the short.
  const isExpanded = useSignal(false);
  const schema = isExpanded.value
    ? { ...section, description: props.schema.description }
    : branchFor(props.schema, value);
  const id = useId();
  const explain = (event: Event) => {
    event.stopPropagation();
    if (schema.description) explained.value = { setting, schema };
  };
  const expand = () => {
    const long = spelledOut(section!, value);
    if (long === undefined) isExpanded.value = true;
    else put(setting, long);
    setOpen(setting, true);
  };
  const errors = problems.value.filter((problem) => problem.setting && idOf(problem.setting) === idOf(setting));
  const labelled = { ...props, schema, value, label: labelOf(props, value) };
  const isChanged =
    JSON.stringify(valueAt(ownSettings.value, setting)) !== JSON.stringify(valueAt(savedSettings.value, setting));
  const isOnlyShown = isExpanded.value && !(value instanceof Object);
  const action = <RowAction {...labelled} onlyShown={isOnlyShown} onDone={() => (isExpanded.value = false)} />;
  const hint = hintFor(setting, value);
  return (
    <div
      class={isChanged ? "setting changed" : "setting"}
      data-setting={idOf(setting)}
      onPointerOver={explain}
      onFocusIn={explain}
    >
      {isSection(schema) ? (
        <Section {...labelled}>
          <MoveButtons setting={setting} label={labelled.label} />
          {action}
        </Section>
      ) : (
        <div class={value === undefined ? "value unset" : "value"}>
          <label for={id}>{labelled.label}</label>
          <Input id={id} schema={schema} setting={setting} value={value} />
          {section && (
            <span class="expand">
              <Button look="quiet" icon="more" title={`More settings for ${labelled.label}`} onClick={expand} />
            </span>
          )}
          {action}
        </div>
      )}
      {hint && <p class="hint">{hint}</p>}
      {errors.map(({ message }) => (
        <p key={message} class="error" role="alert">
          {message}
        </p>
      ))}
    </div>
  );
}

/** The button at the end of a row: it removes the setting, or takes back what the recipe's own file says of it. */
function RowAction(props: Labelled & { onlyShown: boolean; onDone(): void }) {
  const { setting, schema, label, value, entry, onlyShown, onDone } = props;
  const button = (icon: "close" | "undo", title: string, act?: (setting: Setting) => void) => (
    <Button
      look="quiet"
      icon={icon}
      title={title}
      onClick={() => {
        act?.(setting);
        onDone();
      }}
    />
  );
  if (onlyShown) return button("close", `Fewer settings for ${label}`);
  const [written, under] = [stack.value?.written(setting), stack.value?.under(setting)];
  const [key, ...inner] = localPath(setting);
  // No recipe does without its layout or the shipped tables.
  const isNeeded =
    !inner.length &&
    (key === "layout" || (!schema.properties && key! in recipeSchema.value!.contentByName.standard[0]!));
  const canRemove = value !== undefined && !isNeeded;
  if (canRemove && (entry || isSection(schema) || written === undefined))
    return button("close", `Remove ${label}`, drop);
  if (written === undefined || (key === "layout" && under === undefined)) return null;
  return button("undo", `Reset ${label} to ${under === undefined ? "the default" : "what it inherits"}`, reset);
}

function Section({ children, ...props }: Labelled & { children: ComponentChildren }) {
  const { schema, setting, value, label } = props;
  const shown = isOpen(setting) ?? Boolean(props.open);
  const [key, ...inner] = localPath(setting);
  // The layout's own section, which starts open, applies whether it is written or not.
  const isOff = inner.length === 0 && value === undefined && !props.open;
  const pick = isPick(schema) && (typeof value === "string" ? value : Object.values(value ?? {}).join(", "));
  return (
    <>
      <details open={shown} onToggle={({ currentTarget: { open } }) => open !== shown && setOpen(setting, open)}>
        <summary>
          <span class="clip" title={String(setting.at(-1))}>
            {label}
          </span>
          <span class="muted">{isOff ? "not set" : schema.properties ? pick : Object.keys(value ?? {}).length}</span>
        </summary>
        {shown && isOff && SWITCHED_ON.includes(String(key)) && (
          <Button icon="plus" onClick={() => put(setting, {})}>
            Add with these defaults
          </Button>
        )}
        {shown && <Contents {...props} />}
      </details>
      {children}
    </>
  );
}

function Contents(props: Labelled) {
  const isFloor = props.setting[0] === "floors" && props.setting.length === 2;
  return isFloor ? <RecipeFields {...props} /> : props.schema.items ? <Items {...props} /> : <Entries {...props} />;
}

/** The settings of the whole recipe, or of one floor, in the order in which a designer meets them. */
export function RecipeFields({ schema, setting }: FieldProps) {
  const settings = stack.value?.shown(setting);
  const layout = String(valueAt(settings, ["layout"])).toLowerCase();
  const isWritten = (key: string) => (stack.value?.written([...setting, key]) ?? undefined) !== undefined;
  const [main, others] = keysInOrder(schema, layout, isWritten);
  // Whether a section starts open is settled once, so that adding or removing it does not fold it.
  const { current: first } = useRef(settings);
  const field = (key: string) => (
    <SettingField
      key={key}
      schema={schema.properties![key]!}
      setting={[...setting, key]}
      open={setting.length === 0 && (key === layout || opensAtFirst(key, first))}
    />
  );
  return (
    <>
      {main.map(field)}
      <h3 class="muted">Content and files</h3>
      {others.map(field)}
    </>
  );
}

function Entries({ schema, setting, value }: Labelled) {
  const fixed = Object.keys(schema.properties ?? {}).filter((key) => schema.properties![key]!.const === undefined);
  const entrySchema = childOf({ ...schema, properties: {} }, "");
  const named = entrySchema && isTable(value) ? Object.keys(value).filter((key) => !fixed.includes(key)) : [];
  const read = (text: string): Reading<unknown> =>
    named.includes(text.trim().normalize())
      ? { problem: `"${text.trim()}" is there already.` }
      : readTyped(text, { type: "string", ...schema.propertyNames });
  const add = (name: unknown) => {
    const at = [...setting, String(name)];
    if (stack.value?.under(at) === undefined) put(at, blankOf(branchesOf(entrySchema!)[0]!));
    else reset(at);
    setOpen(at, true);
  };
  return (
    <>
      {localPath(setting).join() === "assemble" && hasGraph(recipeOf(setting)) && (
        <div class="row new-entry">
          <span class="muted">The graph decides the rooms and their doors.</span>
          <Button onClick={() => (mode.value = "Graph")}>Edit the graph</Button>
        </div>
      )}
      {[...fixed.filter((key) => isOffered([...setting, key])), ...named].map((key) => (
        <SettingField
          key={key}
          schema={childOf(schema, key)!}
          setting={[...setting, key]}
          entry={!fixed.includes(key)}
        />
      ))}
      {entrySchema && (
        <div class="row new-entry">
          <DraftField
            class="grow"
            aria-label={`New name in ${setting.join(".")}`}
            placeholder="Add by name, and press Enter"
            value=""
            suggestions={namesFor(setting).filter((word) => !named.includes(word))}
            read={read}
            onCommit={add}
          />
        </div>
      )}
    </>
  );
}

function Items({ schema, setting, value }: Labelled) {
  const items = Array.isArray(value) ? value : [];
  const itemSchema = schema.items as Schema;
  const add = (form: Schema) => {
    put([...setting, items.length], blankOf(form));
    setOpen([...setting, items.length], true);
  };
  return (
    <>
      {items.map((_, index) => (
        <SettingField key={index} schema={itemSchema} setting={[...setting, index]} entry />
      ))}
      <div class="row new-entry">
        {branchesOf(itemSchema)
          .filter(isSection)
          .map((form, index) => (
            <Button key={index} icon="plus" onClick={() => add(form)}>
              {tagOf(form)?.[1] ?? "Add"}
            </Button>
          ))}
      </div>
    </>
  );
}
