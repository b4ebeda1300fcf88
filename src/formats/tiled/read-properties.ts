import { dirname, join } from "pathe";
import type { Files } from "../../core/files.ts";
import { type Property, typeOfValue } from "../../drawing/drawing.ts";
import { isAddress, type Source } from "../../drawing/source.ts";
import { openFile } from "./open.ts";
import { type PropertiesJson, projectSchema, propertyListSchema } from "./schema.ts";

type Written = { name: string; type: string; propertytype?: string; value?: unknown };

/** Reads properties, and then gives class members the types that JSON leaves out. */
export function propertyReader(files: Files) {
  const untyped: [Property, Source][] = [];

  function read(written: PropertiesJson, source: Source): Property[] {
    const list: Written[] = Array.isArray(written)
      ? written
      : Object.entries(written).map(([name, value]) => ({ name, type: typeOfValue(value), value }));
    return list.map((property, index) => readOne(property, source.at("properties", index)));
  }

  function readOne({ name, type, propertytype, value }: Written, source: Source): Property {
    const property: Property = { name, type, ...(propertytype && { customType: propertytype }), value: "" };
    if (type === "class" || type === "list") {
      const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
      if (isTable && propertytype) untyped.push([property, source]);
      property.value = read(
        isTable ? (value as Record<string, unknown>) : source.parse(propertyListSchema, value ?? []),
        source,
      );
    } else if (typeof value === "object" && value !== null) source.refuse(`property "${name}" is not a ${type}`);
    else if (type === "bool") property.value = ["true", "1"].includes(String(value).trim().toLowerCase());
    else if (type === "int" || type === "float" || type === "object") {
      property.value = Number(value ?? 0);
      if (!Number.isFinite(property.value)) source.refuse(`property "${name}" is not a number`);
    } else property.value = type === "file" ? pathOf(String(value ?? ""), source) : String(value ?? "");
    return property;
  }

  async function typeMembers(mapPath: string): Promise<void> {
    const types = untyped.length ? await projectTypesAbove(mapPath, files) : [];
    const apply = ({ customType, value }: Property, source: Source) => {
      const declared = types.find(({ name }) => name === customType)?.members;
      for (const member of Array.isArray(value) ? value : []) {
        const { type, propertyType } = declared?.find(({ name }) => name === member.name) ?? {};
        if (!type) continue;
        if (type === "file" && member.type === "string") member.value = pathOf(member.value as string, source);
        if (Array.isArray(member.value) === (type === "class" || type === "list")) member.type = type;
        if (propertyType) member.customType = propertyType;
        apply(member, source);
      }
    };
    for (const [property, source] of untyped) apply(property, source);
  }

  return { read, typeMembers };
}

const pathOf = (written: string, source: Source) =>
  written === "" || isAddress(written) ? written : source.resolve(written);

const FOLDERS_SEARCHED = 4;

async function projectTypesAbove(mapPath: string, files: Files) {
  for (let folder = dirname(mapPath), tries = 0; tries < FOLDERS_SEARCHED; folder = join(folder, ".."), tries++) {
    const names = await files.list(folder, { shallow: true }).catch(() => undefined);
    const project = names?.find((name) => name.endsWith(".tiled-project"));
    if (!project) continue;
    const { tree, source } = await openFile(join(folder, project), files);
    return source.parse(projectSchema, tree).propertyTypes;
  }
  return [];
}
