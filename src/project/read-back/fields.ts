// Reads an object's properties one at a time. A large map repeats a few values very often, so each is parsed once.
import type { z } from "zod";
import type { Properties } from "../../level/level.ts";

type Parsed = z.ZodSafeParseResult<unknown>;

export class Fields<Schema extends z.ZodObject> {
  /** What an object with no properties reads as. */
  private readonly defaults: Properties;
  private readonly byName: Map<string, { schema: z.ZodType; parsedByValue: Map<unknown, Parsed> }>;

  constructor(schema: Schema) {
    this.defaults = schema.parse({});
    const entries = Object.entries(schema.shape as Record<string, z.ZodType>);
    this.byName = new Map(entries.map(([name, field]) => [name, { schema: field, parsedByValue: new Map() }]));
  }

  /** `other` is given each property that the schema does not know, or refuses, and then with the reason. */
  read(values: Properties, other: (name: string, reason?: string) => void): z.output<Schema> {
    // A copy that is made by spreading is slow to take further keys.
    const read: Properties = {};
    for (const name in this.defaults) read[name] = this.defaults[name];
    for (const name in values) {
      const field = this.byName.get(name);
      const value = values[name];
      let parsed = field?.parsedByValue.get(value);
      if (field && !parsed) {
        parsed = field.schema.safeParse(value);
        // A list is its holder's own, to change.
        if (typeof parsed.data !== "object") field.parsedByValue.set(value, parsed);
      }
      if (parsed?.success) read[name] = parsed.data;
      else other(name, parsed?.error.issues[0]?.message);
    }
    return read as z.output<Schema>;
  }
}
