// Fits our values to the fields that a project defines.
import { foldName, unknownName } from "../../core/suggest.ts";
import type { Definitions, FieldDef } from "./definitions.ts";

/** The type of a field, or of each of its items. */
export const itemTypeOf = ({ __type }: FieldDef): string => /^Array<(.*)>$/.exec(__type)?.[1] ?? __type;
export const isList = (field: FieldDef): boolean => itemTypeOf(field) !== field.__type;

export const identified = <T extends { identifier: string }>(all: T[], written: string): T | undefined =>
  all.find(({ identifier }) => identifier === written) ??
  all.find(({ identifier }) => foldName(identifier) === foldName(written));

/** A value in the form of a field's `__value`, or why it has none. */
export type Fitted = { value: unknown } | { misfit: string };

const TESTS: Record<string, (value: unknown) => boolean> = {
  Int: Number.isInteger,
  Float: Number.isFinite,
  Bool: (value) => typeof value === "boolean",
  Color: (value) => /^#[0-9a-f]{6}$/i.test(String(value)),
  EntityRef: (value) => typeof value === "object",
};

function fitItem(type: string, value: unknown, { enums, externalEnums }: Definitions): Fitted {
  const enumName = /^(?:Local|Extern)Enum\.(.+)/.exec(type)?.[1];
  if (enumName) {
    const ids = identified([...enums, ...externalEnums], enumName)?.values.map(({ id }) => id) ?? [];
    const id = ids.find((each) => foldName(each) === foldName(String(value)));
    return id ? { value: id } : { misfit: unknownName(`value of ${enumName}`, String(value), ids) };
  }
  if (["String", "Multilines", "FilePath"].includes(type)) return { value: String(value) };
  return TESTS[type]?.(value) ? { value } : { misfit: `${JSON.stringify(value)} does not fit a field of type ${type}` };
}

export function fitField(field: FieldDef, value: unknown, definitions: Definitions): Fitted {
  const type = itemTypeOf(field);
  const items = [value].flat().filter((item) => item !== null && item !== undefined && item !== "");
  if (items.length === 0) return { value: isList(field) ? [] : field.canBeNull ? null : defaultOf(field) };
  const isText = type === "String" || type === "Multilines";
  if (!isList(field) && items.length > 1)
    return isText ? { value: items.join() } : { misfit: `it holds one value, and not ${items.length}` };
  const fitted = items.map((item) => fitItem(type, item, definitions));
  const values = fitted.map((each) => ("value" in each ? each.value : null));
  return fitted.find((each) => "misfit" in each) ?? { value: isList(field) ? values : values[0] };
}

const BLANK_BY_TYPE: Record<string, unknown> = { Int: 0, Float: 0, String: "", Multilines: "" };

/** What the editor gives a field that nobody has filled in. */
export function defaultOf(field: FieldDef): unknown {
  const [type, given] = [field.__type, field.defaultOverride?.params[0]];
  if (isList(field)) return [];
  if (type === "Color")
    return `#${Number(given ?? 0)
      .toString(16)
      .padStart(6, "0")
      .toUpperCase()}`;
  if (type === "Bool") return given ?? false;
  if (type === "Tile" || type === "Point") return null;
  return given ?? (field.canBeNull ? null : (BLANK_BY_TYPE[type] ?? null));
}

/** Games read `__value`, and the editor `realEditorValues`. An undefined value leaves the field at its default. */
export function fieldInstance(field: FieldDef, value: unknown) {
  const type = itemTypeOf(field);
  const forEditor = (item: unknown) => {
    if (type === "Color") return { id: "V_Int", params: [Number.parseInt(String(item).slice(1), 16)] };
    const id = ["Int", "Float", "Bool"].includes(type) ? `V_${type}` : "V_String";
    return { id, params: [(item as { entityIid?: string }).entityIid ?? item] };
  };
  return {
    __identifier: field.identifier,
    __type: field.__type,
    __value: value === undefined ? defaultOf(field) : value,
    __tile: null,
    defUid: field.uid,
    realEditorValues: [value ?? []].flat().map(forEditor),
  };
}
