import { z } from "zod";
import type { RecipePath } from "../core/report.ts";
import { unknownName } from "../core/suggest.ts";
import type { Planning, SharedSettings } from "./planning.ts";
import { foldNote, PICK_FIELDS, type RoomPick } from "./room-pick.ts";

const text = z.string().trim().normalize().min(1);

export const PICK_HINT = "one of { template: NAME }, { kind: NAME }, { room: ID } and { note: WORDS }";

export const roomPick = z.strictObject({
  template: text.optional().describe("A room made from this template."),
  kind: z
    .union([text, z.array(text).min(1)])
    .optional()
    .describe("A room of this kind, or of any kind in a list."),
  room: text.optional().describe("The room with this id."),
  note: text.optional().describe("The room that carries this note."),
});

/** Refuses a pick that no room of this recipe could match. */
export function planPick(
  written: z.output<typeof roomPick>,
  setting: RecipePath,
  shared: SharedSettings,
  planning: Planning,
): RoomPick | undefined {
  const [field, ...others] = PICK_FIELDS.filter((each) => written[each] !== undefined);
  if (!field || others.length > 0) {
    planning.refuse(setting, `write ${PICK_HINT}`);
    return undefined;
  }
  const values = field === "note" ? [foldNote(written.note!)] : [written[field]!].flat();
  const refuse = (message: string) => planning.refuse([...setting, field], message);
  if (field === "template") {
    if (!shared.layout.offers.templates && !shared.templates)
      refuse(`the ${shared.layout.name} layout has no templates: only assemble and vaults do`);
    else if (shared.templates?.includes(values[0]!) === false)
      refuse(unknownName("template", values[0]!, shared.templates));
  }
  if (field === "kind") {
    const kinds = shared.kinds()?.kinds.map(({ id }) => id) ?? [];
    for (const kind of values.filter((value) => !kinds.includes(value)))
      refuse(`the mix and the required rooms hold no such room: ${unknownName("kind", kind, kinds)}`);
  }
  if (field === "note") {
    const required = shared.kinds()?.mixes.flatMap(({ rooms }) => rooms.flatMap(({ note }) => note ?? [])) ?? [];
    const notes = [...shared.notes, ...required];
    if (!notes.map(foldNote).includes(values[0]!)) refuse(unknownName("note", written.note!, notes));
  }
  return { field, values };
}
