// The rules of one part of a room: a connector, a door or a thing, or its sliding doors.
import type { ConnectorView, MarkView, RoomView, Spot } from "undercroft/editor";
import { Button, Tick } from "../../ui/controls.tsx";
import { asNumber, asText } from "../../ui/readers.ts";
import { Optional, Section } from "../controls.tsx";
import { change, edit, select } from "../room-state.ts";
import { GateFields, ThingFields } from "./meaning-fields.tsx";
import { copyConnector, cutConnector, removeSelected } from "./room-actions.ts";
import { RoomLists } from "./room-lists.tsx";
import { PanelTool } from "./toolbar.tsx";

const TAG = "It joins only connectors with the same tag.";

/** Among blocks, in the game's order. */
export const placeIn = (room: RoomView, { x, y, storey }: Spot): string =>
  (room.source === "blocks" ? [x, storey, y] : [x, y]).join(", ");

export function ConnectorRules({ room, of }: { room: RoomView; of: ConnectorView }) {
  const { name: connector, side, door } = of;
  const [isStairs, isFlat] = [side === "up" || side === "down", room.source !== "blocks"];
  const set = (key: string) => (value: unknown, group?: string) =>
    edit(room, { do: "set", connector, key, value }, group);
  const tick = (key: string) => (on: boolean) => change(room, { do: "set", connector, key, value: on || undefined });
  return (
    <>
      <div class="stack">
        <p class="muted">
          It faces {side} at ({placeIn(room, of)}), and is {Math.max(of.width, of.height)} wide.{" "}
          {door.length === 1 ? "Its door has one cell." : `Its door has ${door.length || "no"} cells.`}
        </p>
        <div class="columns">
          <Button title="Ctrl C" onClick={copyConnector}>
            Copy
          </Button>
          <Button title="Ctrl X" onClick={() => cutConnector(room)}>
            Cut
          </Button>
          <PanelTool name="paste" />
          <Button onClick={() => removeSelected(room)}>Delete</Button>
        </div>
        <div class="columns">
          <Optional label="Tag" usual="none" title={TAG} value={of.tag} read={asText} onCommit={set("tag")} />
          <Optional
            label="Chance"
            usual="0 to 1"
            title="How likely a room is to be joined here, when the level spreads beyond its path and branches."
            value={of.chance}
            read={asNumber({ min: 0, max: 1 })}
            live
            onCommit={set("chance")}
          />
          {!isFlat && of.origin === "recipe" && !isStairs && (
            <Optional
              label="Height"
              usual="2"
              value={of.storeys}
              read={asNumber({ min: 1, whole: true })}
              onCommit={set("height")}
            />
          )}
        </div>
        <Tick checked={of.required ?? false} onChange={tick("required")}>
          Something must join here
        </Tick>
        {isFlat && side === "down" && (
          <Tick checked={of.pit ?? false} onChange={tick("pit")}>
            It is a pit, with no way back up
          </Tick>
        )}
      </div>
      {isFlat && !isStairs && (
        <Section title="Gate">
          <GateFields
            gate={of.gate}
            sides={side === "east" || side === "west" ? ["east", "west"] : ["north", "south"]}
            onChange={(changes) => edit(room, { do: "change gate", connector, changes })}
          />
        </Section>
      )}
      <RoomLists room={room} owner={{ connector }} />
    </>
  );
}

export function MarkRules({ room, of }: { room: RoomView; of: MarkView }) {
  const { id: mark, meaning, symbol } = of;
  const onChange = (changes: MarkView["meaning"]) => edit(room, { do: "change mark", mark, changes });
  return (
    <>
      <div class="row">
        <p class="muted grow">
          At {of.x}, {of.y}, {symbol ? `written as ${symbol}` : `an object in ${room.file!.split("/").at(-1)}`}.
        </p>
        <Button onClick={() => removeSelected(room)}>Delete</Button>
      </div>
      {meaning.door ? (
        <GateFields gate={meaning.door} onChange={(door) => onChange({ door })} />
      ) : (
        <ThingFields meaning={meaning} inLegend={symbol !== undefined} onChange={onChange} />
      )}
    </>
  );
}

export function describeSlide({ slide }: RoomView): string {
  if (!slide) return "To let a door be cut anywhere along a wall, mark it with the Slide tool, or allow every wall.";
  const count = slide.marked.length;
  return `A door may be cut in ${count > 1 ? `${count} marked stretches` : count ? "the marked wall" : "any straight outer wall"}.`;
}

export function SlideRules({ room }: { room: RoomView }) {
  const slide = room.slide!;
  const set = (key: string) => (value: unknown, group?: string) =>
    edit(room, { do: "set", slide: true, key, value }, group);
  return (
    <>
      <div class="stack">
        <p class="muted">{describeSlide(room)}</p>
        <div class="columns at-foot">
          <Optional
            label="Door width"
            usual="1"
            value={slide.width}
            read={asNumber({ min: 1, whole: true })}
            live
            onCommit={set("width")}
          />
          <Optional
            label="From corners"
            usual="1"
            title="How many cells a door keeps from each end of the wall."
            value={slide.corner}
            read={asNumber({ min: 0, whole: true })}
            live
            onCommit={set("corner")}
          />
          <Optional label="Tag" usual="none" title={TAG} value={slide.tag} read={asText} onCommit={set("tag")} />
        </div>
        <div class="columns">
          <Button disabled={slide.marked.length === 0} onClick={() => change(room, { do: "set sliding", on: true })}>
            Allow every wall
          </Button>
          <Button onClick={async () => (await change(room, { do: "set sliding", on: false })) && select(undefined)}>
            Remove all
          </Button>
        </div>
      </div>
      <RoomLists room={room} owner={{ slide: true }} />
    </>
  );
}
