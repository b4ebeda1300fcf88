// The panel of rules: those of the room, or of the part of it that is selected.
import type { RoomView } from "undercroft/editor";
import { Button, Tick } from "../../ui/controls.tsx";
import { useFocusKeeper } from "../controls.tsx";
import { change, connector, mark, openedAs, select, selection, symbol } from "../room-state.ts";
import { SymbolRules } from "./legend-panel.tsx";
import { describeMeaning } from "./mark-signs.tsx";
import { ConnectorRules, MarkRules, SlideRules } from "./part-rules.tsx";
import { RoomRules, VaultRules } from "./room-rules.tsx";
import { shortName } from "./room-sheet.tsx";

function partOf(room: RoomView) {
  if (connector.value)
    return { title: `Connector ${connector.value.name}`, body: <ConnectorRules room={room} of={connector.value} /> };
  if (mark.value)
    return { title: describeMeaning(mark.value.meaning), body: <MarkRules room={room} of={mark.value} /> };
  if (symbol.value)
    return { title: describeMeaning(symbol.value.meaning), body: <SymbolRules room={room} of={symbol.value} /> };
  if (selection.value?.kind === "slide" && room.slide)
    return { title: "Sliding doors", body: <SlideRules room={room} /> };
  return undefined;
}

export function RulesPanel({ room }: { room: RoomView }) {
  const part = partOf(room);
  const key = `${openedAs.value} ${part ? JSON.stringify(selection.value) : ""}`;
  const panel = useFocusKeeper<HTMLElement>("header :is(button, input)", [key]);
  const setEnabled = (on: boolean) =>
    change(room, { do: "set", key: "enabled", value: on && !room.file ? undefined : on });
  return (
    <aside ref={panel} class="panel room-rules" aria-label="Rules">
      <header class="row">
        {part && <Button look="quiet" icon="back" title="Back to the room's rules" onClick={() => select(undefined)} />}
        <h2 class={part ? "grow clip part" : "grow clip"}>{part?.title ?? shortName(room.name)}</h2>
        {!part && !room.isVault && (
          <Tick checked={room.enabled} onChange={setEnabled}>
            In use
          </Tick>
        )}
      </header>
      <div class="panel-body stack" key={key}>
        {part?.body ?? (room.isVault ? <VaultRules room={room} /> : <RoomRules room={room} />)}
      </div>
    </aside>
  );
}
