// One setting of any shape, as its schema describes it.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { valueAt } from "undercroft/editor";
import { ownSettings, problems, type Setting } from "../store/index.ts";
import { savedSettings } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import { notify } from "../ui/messages.tsx";
import { Input, isNumeric, Suggestions } from "./inputs.tsx";
import { drop, put } from "./put.ts";
import { branchesOf, childOf, isTable, namesFor, type Schema } from "./schema.ts";

export interface FieldProps {
  schema: Schema;
  setting: Setting;
  value: unknown;
  /** It is an entry that the user named or listed, and may remove. */
  entry?: boolean;
  open?: boolean;
}

/** The setting that the help line explains. */
export const explained = signal<{ setting: Setting; schema: Schema }>();
/** Sections that were opened or closed by hand, by `idOf`. */
const openById = signal<ReadonlyMap<string, boolean>>(new Map());

export const idOf = (setting: Setting): string => JSON.stringify(setting.map(String));

export function setOpen(setting: Setting, open: boolean): void {
  openById.value = new Map(openById.peek()).set(idOf(setting), open);
}

function labelOf({ setting, entry, value }: FieldProps): string {
  const key = setting.at(-1)!;
  const title = [valueAt(value, ["type"]), valueAt(value, ["prop"]), valueAt(value, ["note"])].find(Boolean);
  if (typeof key === "number") return title ? `${key + 1} · ${title}` : String(key + 1);
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  // A data pack's ids differ at their ends, which a narrow panel would cut off.
  return entry ? key.split("/").slice(-2).join("/") : words[0]!.toUpperCase() + words.slice(1);
}

const isListOfSections = ({ items }: Schema) =>
  !!items && !Array.isArray(items) && branchesOf(items).some(({ type }) => type === "object");
const isSection = (schema: Schema) => schema.type === "object" || isListOfSections(schema);
const tagOf = ({ properties = {} }: Schema) => Object.entries(properties).find(([, each]) => each.const !== undefined);

/** Of the forms that a setting takes, the one that its value has. */
function branchFor(schema: Schema, value: unknown): Schema {
  const branches = branchesOf(schema);
  const type = Array.isArray(value) ? "array" : isTable(value) ? "object" : undefined;
  const plain = branches.filter((each) => !isSection(each));
  const fitting = branches.filter((each) => isSection(each) && (each.type === type || !plain.length));
  const tagged = fitting.find((each) => tagOf(each) && valueAt(value, [tagOf(each)![0]]) === tagOf(each)![1].const);
  const chosen = tagged ?? fitting[0] ?? (plain.length > 1 ? { anyOf: plain } : plain[0]);
  return { ...chosen, description: schema.description ?? chosen?.description, default: schema.default };
}

function blankOf(schema: Schema): unknown {
  const tag = tagOf(schema);
  if (tag) return { [tag[0]]: tag[1].const };
  if (schema.type === "object") return {};
  return schema.default ?? schema.enum?.[0] ?? (isNumeric(schema) ? 1 : schema.type === "array" ? [] : "");
}

export function SettingField(props: FieldProps) {
  const { setting, value, entry } = props;
  const schema = branchFor(props.schema, value);
  const id = useId();
  const explain = (event: Event) => {
    event.stopPropagation();
    if (schema.description) explained.value = { setting, schema };
  };
  const errors = problems.value.filter((problem) => problem.setting && idOf(problem.setting) === idOf(setting));
  const label = labelOf(props);
  const [own, saved] = [valueAt(ownSettings.value, setting), valueAt(savedSettings.value, setting)];
  const isChanged = JSON.stringify(own) !== JSON.stringify(saved);
  const canRemove = entry || (setting.length === 1 && isSection(schema) && own !== undefined && own !== null);
  const remove = canRemove && (
    <Button look="quiet" icon="close" title={`Remove ${label}`} onClick={() => drop(setting)} />
  );
  return (
    <div
      class={isChanged ? "setting changed" : "setting"}
      data-setting={idOf(setting)}
      onPointerOver={explain}
      onFocusIn={explain}
    >
      {isSection(schema) ? (
        <Section {...props} schema={schema} label={label}>
          {remove}
        </Section>
      ) : (
        <div class={value === undefined ? "value unset" : "value"}>
          <label for={id} class="clip" title={label}>
            {label}
          </label>
          <Input id={id} schema={schema} setting={setting} value={value} />
          <Expand {...props} label={label} />
          {remove}
        </div>
      )}
      {errors.map(({ message }) => (
        <p key={message} class="error" role="alert">
          {message}
        </p>
      ))}
    </div>
  );
}

/** Turns a short form, such as a bare weight, into the section that it stands for. */
function Expand({ schema, setting, value, label }: FieldProps & { label: string }) {
  const section = branchesOf(schema).find(isSection);
  if (!section) return null;
  const expand = () => {
    const weighted = section.properties?.weight && typeof value === "number";
    put(
      setting,
      weighted
        ? { weight: value }
        : section.type === "array"
          ? Array.from({ length: Math.min(Number(value) || 1, section.maxItems ?? 1) }, () => ({}))
          : {},
    );
    setOpen(setting, true);
  };
  return (
    <span class="expand">
      <Button look="quiet" icon="more" title={`More settings for ${label}`} onClick={expand} />
    </span>
  );
}

function Section({ label, children, ...props }: FieldProps & { label: string; children: ComponentChildren }) {
  const { schema, setting, value } = props;
  const isOpen = openById.value.get(idOf(setting)) ?? Boolean(props.open);
  const onToggle = (open: boolean) => open !== isOpen && setOpen(setting, open);
  // The layout's own section, which starts open, applies whether it is written or not.
  const isOff = setting.length === 1 && value === undefined && !props.open;
  return (
    <>
      <details open={isOpen} onToggle={(event) => onToggle(event.currentTarget.open)}>
        <summary>
          <span class="clip" title={String(setting.at(-1))}>
            {label}
          </span>
          {!schema.properties && !isOff && <span class="muted">{Object.keys(value ?? {}).length}</span>}
          {isOff && <span class="muted">not set</span>}
        </summary>
        {isOpen && isOff && schema.properties && (
          <Button icon="plus" onClick={() => put(setting, {})}>
            Add with these defaults
          </Button>
        )}
        {isOpen && (schema.items ? <Items {...props} /> : <Entries {...props} />)}
      </details>
      {children}
    </>
  );
}

function Entries({ schema, setting, value }: FieldProps) {
  const fixed = Object.keys(schema.properties ?? {}).filter((key) => schema.properties![key]!.const === undefined);
  const entrySchema = childOf({ ...schema, properties: {} }, "");
  const named = entrySchema && isTable(value) ? Object.keys(value).filter((key) => !fixed.includes(key)) : [];
  return (
    <>
      {[...fixed, ...named].map((key) => (
        <SettingField
          key={key}
          schema={childOf(schema, key)!}
          setting={[...setting, key]}
          value={valueAt(value, [key])}
          entry={!fixed.includes(key)}
        />
      ))}
      {entrySchema && <NewEntry setting={setting} schema={branchesOf(entrySchema)[0]!} taken={named} />}
    </>
  );
}

function NewEntry({ setting, schema, taken }: { setting: Setting; schema: Schema; taken: string[] }) {
  const name = useSignal("");
  const listId = useId();
  const add = (event: Event) => {
    event.preventDefault();
    const key = name.value.trim().normalize();
    if (taken.includes(key)) return notify(`"${key}" is there already.`, "error");
    put([...setting, key], blankOf(schema));
    setOpen([...setting, key], true);
    name.value = "";
  };
  return (
    <form class="row new-entry" onSubmit={add}>
      <input
        class="grow"
        aria-label={`New name in ${setting.join(".")}`}
        placeholder="Add by name"
        list={listId}
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <Suggestions id={listId} words={namesFor(setting).filter((word) => !taken.includes(word))} />
      <Button type="submit" icon="plus" title="Add" disabled={!name.value.trim()} />
    </form>
  );
}

function Items({ schema, setting, value }: FieldProps) {
  const items = Array.isArray(value) ? value : [];
  const itemSchema = schema.items as Schema;
  const add = (form: Schema) => {
    put(setting, [...items, blankOf(form)]);
    setOpen([...setting, items.length], true);
  };
  return (
    <>
      {items.map((item, index) => (
        <SettingField key={index} schema={itemSchema} setting={[...setting, index]} value={item} entry />
      ))}
      <div class="row new-entry">
        {branchesOf(itemSchema)
          .filter(isSection)
          .map((form, index) => (
            <Button key={index} icon="plus" onClick={() => add(form)}>
              {String(tagOf(form)?.[1].const ?? "Add")}
            </Button>
          ))}
      </div>
    </>
  );
}
