// Gates, and what opens them, wear the signs that they have in the level's story.
import { describeGate, type Meaning, type RoomView } from "undercroft/editor";
import { signOfItem, signsOfGate } from "../../story/sign-names.ts";
import { Sign, type SignName } from "../../story/signs.tsx";
import { over } from "../board.tsx";

const SIGN_BY_THING = new Map<string | undefined, SignName>([
  ["lever", "lever"],
  ["switch", "switch"],
  ["pit", "pit"],
  ["landing", "goal"],
]);

export function signOfMeaning({ door, thing, contents }: Meaning, byLever = false): SignName | undefined {
  if (door) return signsOfGate(door, byLever)[0];
  return thing === "key" ? signOfItem(contents?.[0] ?? "") : SIGN_BY_THING.get(thing);
}

/** In a few words, such as "chest: rope" or "door: needs iron_key". */
export function describeMeaning({ door, thing, oneOf, cell = "floor", ...rest }: Meaning): string {
  if (oneOf) return oneOf.map((each) => each.thing ?? (each.door ? "door" : (each.cell ?? "floor"))).join(" or ");
  const detail = door
    ? describeGate({ key: null, ...door })
    : (rest.contents?.join(", ") ?? rest.switch ?? rest.variant ?? rest.name);
  return [door ? "door" : (thing ?? cell), detail].filter(Boolean).join(": ");
}

export function MarkSigns({ room }: { room: RoomView }) {
  const levers = room.marks.flatMap(({ meaning }) => (meaning.thing === "lever" && meaning.contents) || []);
  const gated = room.connectors.map(({ gate, pit, ...box }) => ({
    ...box,
    meaning: pit ? { thing: "pit" } : { door: gate },
  }));
  return (
    <>
      {[...gated, ...room.marks].map(({ meaning, ...box }, index) => {
        const sign = signOfMeaning(meaning, levers.includes(meaning.door?.key ?? ""));
        return (
          sign && (
            <span key={index} class="mark-sign" style={over(box, room)} title={describeMeaning(meaning)}>
              <Sign name={sign} />
            </span>
          )
        );
      })}
    </>
  );
}
