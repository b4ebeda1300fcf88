import { useEffect } from "preact/hooks";
import type { TraceEvent } from "undercroft";
import { isTyping } from "../shell/keys.tsx";
import { Button } from "../ui/controls.tsx";
import { events, pass, passes, playing, position, speed, step, togglePlaying } from "./replay-state.ts";
import { whyNoTrace } from "./trace.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

function describe(event: TraceEvent | undefined): string {
  if (!event) return "Nothing is built yet";
  if (event.kind === "pass") return `The ${event.name} pass begins`;
  if (event.kind === "floor") return `Floor ${event.floor + 1} starts empty, ${event.width} by ${event.height}`;
  const generation = event.generation === undefined ? "" : `, generation ${event.generation}`;
  const by = event.builder ? ` (${event.builder}${generation})` : "";
  if (event.kind === "refusal") return `Refused ${event.subject} by the rule “${event.rule}”${by}`;
  if (event.kind === "place") return `Placed ${event.label || event.id}${by}`;
  return `Built ${event.width} by ${event.height} at ${event.x}, ${event.y}${by}`;
}

function onKey(event: KeyboardEvent): void {
  const pressesButton =
    event.key === " " && (event.target as Element).closest("button:not([role=tab]), summary, input");
  const action = { " ": togglePlaying, ",": () => step(-1), ".": () => step(1) }[event.key];
  if (!action || isTyping(event) || pressesButton) return;
  event.preventDefault();
  action();
}

export function ReplayBar() {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  if (whyNoTrace.value) return <p class="replay-bar muted">{whyNoTrace.value}</p>;
  const [at, count] = [position.value, events.value.length];
  const named = passes.value.filter(
    ({ name }, index, all) => all.findLastIndex((each) => each.name === name) === index,
  );
  return (
    <section class="replay-bar stack" aria-label="Replay">
      <div class="row">
        <Button icon="previous" title="Step back" onClick={() => step(-1)} />
        <Button
          look="primary"
          icon={playing.value ? "pause" : "play"}
          title={playing.value ? "Pause" : "Play"}
          onClick={togglePlaying}
        />
        <Button icon="next" title="Step on" onClick={() => step(1)} />
        <input
          class="grow"
          type="range"
          aria-label="Step"
          max={count}
          value={at}
          onInput={(event) => step(event.currentTarget.valueAsNumber - position.value)}
        />
        <span class="muted count">
          {at} / {count}
        </span>
        <select aria-label="Speed" value={speed.value} onChange={(e) => (speed.value = Number(e.currentTarget.value))}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <div class="row">
        <output class="grow clip" aria-live={playing.value ? "off" : "polite"}>
          {describe(events.value[at - 1])}
        </output>
        {named.map(({ name, first }) => (
          <Button key={name} look="quiet" aria-pressed={pass.value?.name === name} onClick={() => step(first + 1 - at)}>
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
