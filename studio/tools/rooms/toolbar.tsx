import type { RoomView } from "undercroft/editor";
import { Button } from "../../ui/controls.tsx";
import { asOptions, Choice } from "../controls.tsx";
import { clipboard, storey, type Tool, thingType, tool } from "../room-state.ts";
import { TOOLS, thingsFor, toolsFor } from "./tool-list.ts";

export function Toolbar({ room }: { room: RoomView }) {
  const pickThing = (type: string) => {
    thingType.value = type;
    tool.value = "thing";
  };
  const things = [...new Set([...thingsFor(room), thingType.value])];
  return (
    <div class="room-tools" role="toolbar" aria-label="Tools">
      {toolsFor(room).map((group) => (
        <div key={group[0]} class="row">
          {group.map((each) => (
            <Button
              key={each}
              look="quiet"
              title={`${TOOLS[each].hint} (${TOOLS[each].key!.toUpperCase()})`}
              aria-pressed={tool.value === each}
              onClick={() => (tool.value = each)}
            >
              {each === "gate" && room.isVault ? "Door or gate" : TOOLS[each].label}
            </Button>
          ))}
          {group.includes("thing") && (
            <Choice label="Thing to place" value={thingType.value} options={asOptions(things)} onChange={pickThing} />
          )}
        </div>
      ))}
      {room.source === "blocks" && <StoreyPicker storeys={room.storeys} />}
    </div>
  );
}

function StoreyPicker({ storeys }: { storeys: number }) {
  return (
    <label class="row storey">
      Storey
      <input
        type="range"
        min={0}
        max={storeys - 1}
        value={storey.value}
        onInput={(event) => (storey.value = event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">
        y {storey.value} <span class="muted">of {storeys - 1}</span>
      </span>
    </label>
  );
}

/** A tool that is taken up, and put down again, in the panel. */
export function PanelTool({ name }: { name: Tool }) {
  const isHeld = tool.value === name;
  return (
    <Button
      title={TOOLS[name].hint}
      disabled={name === "paste" && !clipboard.value}
      aria-pressed={isHeld}
      onClick={() => (tool.value = isHeld ? "select" : name)}
    >
      {TOOLS[name].label}
    </Button>
  );
}
