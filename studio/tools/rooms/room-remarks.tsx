// What the room's rules come to: its faults, and its copies in the level.
import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { countPlaced, type Outcome, type Remark, type RoomView, remarksOn, whyUnplaced } from "undercroft/editor";
import { revealNamed } from "../../map/marked.ts";
import { revealReport } from "../../shell/reveal.ts";
import { outOfDate, problems, scene } from "../../store/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";
import { change, refusal, tool } from "../room-state.ts";
import { TOOLS } from "./tool-list.ts";

/** More would hide the room. The report has them all. */
const MOST_LINES = 3;

const outcome = computed(
  (): Outcome => ({ problems: problems.value, report: problems.value.length ? undefined : scene.value?.result.report }),
);

export const remarksOf = (room: RoomView): Remark[] => remarksOn(room, outcome.value);

/** Faults of the recipe, or of the level, that keep it from being made and are none of these rooms'. */
export function remarksBeyond(rooms: RoomView[]): Remark[] {
  const { problems, report } = outcome.value;
  if (rooms.some((room) => remarksOf(room).some(({ severity }) => severity === "error"))) return [];
  const errors = report?.findings.filter(({ severity }) => severity === "error") ?? problems;
  return errors.slice(0, 1).map(({ message, setting }) => ({
    severity: "error",
    message: [setting?.join("."), message].filter(Boolean).join(": "),
  }));
}

export function RemarkLine({ severity, message }: Remark) {
  return (
    <p class={`remark ${severity}`}>
      <Icon name={severity} />
      <span>{message}</span>
    </p>
  );
}

function Placed({ room }: { room: RoomView }) {
  const { result, seed } = scene.value ?? {};
  if (outOfDate.value === "error" || (result && !result.level))
    return (
      <Button look="quiet" title="Open the report" onClick={revealReport}>
        <span class="error">{outOfDate.value === "error" ? "The recipe is refused" : `No level at seed ${seed}`}</span>
      </Button>
    );
  if (!result?.level) return null;
  const count = countPlaced(room, result.level, result.report);
  const text = <span class={outOfDate.value && "muted"}>{`${count} placed at seed ${seed}`}</span>;
  if (count === 0) return text;
  return (
    <Button icon="map" title="Show it on the map" onClick={() => revealNamed(room.name)}>
      {text}
    </Button>
  );
}

function linesOf(room: RoomView): Remark[] {
  const own = remarksOf(room);
  const { level, report } = (outOfDate.value !== "error" && scene.value?.result) || {};
  const isUnexplained = level && own.every(({ severity }) => severity === "note") && !countPlaced(room, level, report!);
  const why: Remark[] = isUnexplained ? [{ severity: "note", message: whyUnplaced(room, level, report!) }] : [];
  return [...remarksBeyond([room]), ...own, ...why].slice(0, MOST_LINES);
}

export function Remarks({ room }: { room: RoomView }) {
  // While the next level is made, the last one's report would be about another room or other rules.
  const shown = useRef<{ name: string; lines: Remark[] }>(undefined);
  if (outOfDate.value !== "making" || shown.current?.name !== room.name || room.problems.length)
    shown.current = { name: room.name, lines: linesOf(room) };
  const { lines } = shown.current;
  const refused: Remark[] = refusal.value ? [{ severity: "error", message: refusal.value }] : [];
  const listed = (remarks: Remark[]) => remarks.map((each) => <RemarkLine key={each.message} {...each} />);
  return (
    <footer class="room-remarks">
      <div class="floating">
        {listed(lines.filter(({ severity }) => severity === "note"))}
        <div role="alert">{listed([...refused, ...lines.filter(({ severity }) => severity !== "note")])}</div>
        {room.pockets.length > 0 && !room.decorative && (
          <div class="mend">
            <Button look="primary" onClick={() => change(room, { do: "set", key: "decorative", value: true })}>
              That floor is sealed on purpose
            </Button>
          </div>
        )}
      </div>
      <p class="muted grow">{TOOLS[tool.value].hint}</p>
      <Placed room={room} />
    </footer>
  );
}
