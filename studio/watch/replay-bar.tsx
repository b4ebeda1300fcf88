import type { TraceEvent } from "undercroft";
import { Button } from "../ui/controls.tsx";
import { events, pass, passes, playing, position, speed, step, togglePlaying } from "./replay-state.ts";
import { StepBar } from "./step-bar.tsx";
import { whyNoTrace } from "./trace.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const VERB_BY_PASS: Record<string, string> = { kinds: "Made a room into", loot: "Left" };

function describe(event: TraceEvent | undefined, passName = ""): string {
  if (!event) return "Nothing is built yet";
  if (event.kind === "pass") return `The ${event.name} pass begins`;
  if (event.kind === "floor") return `Floor ${event.floor + 1} starts empty, ${event.width} by ${event.height}`;
  const generation = event.generation === undefined ? "" : `, generation ${event.generation}`;
  const by = event.builder ? ` (${event.builder}${generation})` : "";
  if (event.kind === "refusal") return `Refused ${event.subject} by the rule “${event.rule}”${by}`;
  if (event.kind === "place") return `${VERB_BY_PASS[passName] ?? "Placed"} ${event.label || event.id}${by}`;
  return `Drew ${event.width} by ${event.height} at ${event.x}, ${event.y}${by}`;
}

export function ReplayBar() {
  if (whyNoTrace.value) return <p class="step-bar muted">{whyNoTrace.value}</p>;
  const [at, now] = [position.value, pass.value];
  const busyPasses = passes.value.filter(({ round, first, end }) => round === now?.round && end > first + 1);
  return (
    <StepBar
      label="Replay"
      at={at}
      count={events.value.length}
      onStep={step}
      keys={{ " ": togglePlaying }}
      middle={
        <Button
          look="primary"
          icon={playing.value ? "pause" : "play"}
          title={playing.value ? "Pause" : "Play"}
          onClick={togglePlaying}
        />
      }
      end={
        <select aria-label="Speed" value={speed.value} onChange={(e) => (speed.value = Number(e.currentTarget.value))}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      }
    >
      <output class="clip" aria-live={playing.value ? "off" : "polite"}>
        {describe(events.value[at - 1], now?.name)}
      </output>
      <div class="replay-passes row">
        {busyPasses.map(({ name, first }) => (
          <Button key={name} look="quiet" aria-pressed={now?.first === first} onClick={() => step(first + 1 - at)}>
            {name}
          </Button>
        ))}
      </div>
    </StepBar>
  );
}
