// Steps through the walkthrough, or through an order of play that loses.
import type { Level } from "undercroft";
import { scene } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { StepBar } from "../watch/step-bar.tsx";
import { lookOfFind } from "./looks.ts";
import { Sign } from "./signs.tsx";
import { beat, beatIndex, beats, lossOf, type PlayName, startTour, stepTour, story, tour } from "./state.ts";

const TITLES: Record<PlayName, string> = { walkthrough: "Walkthrough", loss: "Losing order" };

export const hasWalkthrough = (level: Level | null | undefined): boolean =>
  Boolean(level?.start && level.floors.some(({ doors }) => level.goal || doors.some(({ key }) => key)));

const close = () => (tour.value = undefined);

export function TourButtons() {
  const { result, streamed } = scene.value ?? {};
  const offers = {
    walkthrough: !streamed && hasWalkthrough(result?.level),
    loss: lossOf(result?.report.findings ?? []),
  };
  return (["walkthrough", "loss"] as const).map((play) => {
    const isOn = tour.value?.play === play;
    return (
      offers[play] && (
        <Button key={play} icon="play" aria-pressed={isOn} onClick={() => (isOn ? close() : startTour(play))}>
          {TITLES[play]}
        </Button>
      )
    );
  });
}

export function TourBar() {
  if (!tour.value) return null;
  const title = TITLES[tour.value.play];
  const isStuck = tour.value.play === "loss" && beatIndex.value === beats.value.length - 1;
  return (
    <StepBar
      label={title}
      at={Math.max(0, beatIndex.value)}
      count={Math.max(0, beats.value.length - 1)}
      onStep={stepTour}
      keys={{ Escape: close }}
      end={<Button look="quiet" icon="close" title={`Close the ${title.toLowerCase()}`} onClick={close} />}
    >
      <output class={isStuck ? "tour-text error" : "tour-text"}>{beat.value?.text}</output>
      <ul class="tour-holds row" aria-label="The player has">
        {beat.value?.holds.map(({ lock, count }) => {
          const find = story.value!.finds.find((each) => each.lock === lock)!;
          const look = lookOfFind(find, count);
          return (
            <li key={lock}>
              <Sign {...look}>{find.type === "switch" ? `${look.label} on` : look.label}</Sign>
            </li>
          );
        })}
      </ul>
    </StepBar>
  );
}
