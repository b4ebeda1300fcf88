// Properties as LDtk's fields, which must be declared once for all the instances that have them.
import { type Property, valuesOf } from "../../drawing/drawing.ts";
import { FIELD } from "./defaults.ts";
import { type Ids, identifierFor, identifiers } from "./names.ts";

const FIELD_BY_TYPE = new Map([
  ["int", "Int"],
  ["float", "Float"],
  ["bool", "Bool"],
  ["object", "EntityRef"],
  ["file", "FilePath"],
]);
const EDITOR_TYPE_BY_FIELD = new Map([
  ["FilePath", "Path"],
  ["Multilines", "Text"],
]);

export interface Links {
  pathOfFile(path: string): string;
  referenceTo(objectId: number): { entityIid: string } | null;
}

/** Where instances disagree about a field's type, it takes one that holds them all. */
function fieldTypeOf(properties: Property[]): string {
  const types = new Set<string>();
  for (const { type } of properties) types.add(FIELD_BY_TYPE.get(type) ?? "String");
  if (types.has("Float")) types.delete("Int");
  if (types.size === 1 && !types.has("String")) return [...types][0]!;
  return properties.some(({ value }) => typeof value === "string" && value.includes("\n")) ? "Multilines" : "String";
}

function valueOfField(property: Property, type: string, links: Links): unknown {
  const { name, value } = property;
  if (type === "EntityRef") return links.referenceTo(value as number);
  if (type === "FilePath") return links.pathOfFile(value as string) || null;
  if (type !== "String" && type !== "Multilines") return value;
  return Array.isArray(value) ? JSON.stringify(valuesOf([property])[name]) : String(value);
}

export function fieldsFor(instances: Property[][], ids: Ids) {
  const propertiesByName = new Map<string, Property[]>();
  for (const properties of instances)
    for (const property of properties) {
      if (!propertiesByName.has(property.name)) propertiesByName.set(property.name, []);
      propertiesByName.get(property.name)!.push(property);
    }
  const identifierOf = identifiers("field");
  // A name that LDtk accepts as it is must not be lost to another that is reduced to it.
  for (const name of propertiesByName.keys()) if (identifierFor(name, "") === name) identifierOf(name);
  const fields = [...propertiesByName].map(([name, all]) => ({
    name,
    identifier: identifierOf(name),
    type: fieldTypeOf(all),
    uid: ids.nextUid(),
  }));
  return {
    definitions: fields.map(({ identifier, type, uid }) => ({
      identifier,
      uid,
      __type: type,
      type: `F_${EDITOR_TYPE_BY_FIELD.get(type) ?? type}`,
      canBeNull: type !== "Bool",
      ...FIELD,
    })),

    /** Games read `__value`, and the editor `realEditorValues`. */
    instancesOf: (properties: Property[], links: Links) =>
      fields.map(({ name, identifier, type, uid }) => {
        const property = properties.find((each) => each.name === name);
        const value = property ? valueOfField(property, type, links) : type === "Bool" ? false : null;
        const id = `V_${["Int", "Float", "Bool"].includes(type) ? type : "String"}`;
        const realEditorValues =
          value === null ? [] : [{ id, params: [(value as { entityIid?: string }).entityIid ?? value] }];
        return { __identifier: identifier, __type: type, __value: value, __tile: null, defUid: uid, realEditorValues };
      }),
  };
}
