// The Story tab: the diagram, and a few words on the part of it that is chosen.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoryPart } from "undercroft/editor";
import { keepPainting } from "../map/tiles.ts";
import { revealPlace } from "../shell/reveal.ts";
import { outOfDate, scene } from "../store/index.ts";
import { Diagram, PartButton } from "./diagram.tsx";
import { explain, lookOf, placeOf, zoneOf } from "./looks.ts";
import { Sign } from "./signs.tsx";
import { chosen, kinOf, pick, pointedId, story, telling } from "./state.ts";
import "./story.css";
import { TourButtons } from "./tour.tsx";

const MOST_LISTED = 60;

export function StoryPanel() {
  const scroller = useRef<HTMLElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (width.value = scroller.current?.clientWidth ?? 0));
    observer.observe(scroller.current!);
    // The painter tells the story, and so must keep up even when there is no map on show.
    const stopPainting = keepPainting();
    return () => {
      observer.disconnect();
      stopPainting();
      pointedId.value = undefined;
    };
  }, []);
  const told = story.value;
  const isEmpty = !told?.zones.length && !telling.value && outOfDate.value !== "making";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the key comes from the buttons inside.
    <div class="story" aria-busy={telling.value} onKeyDown={({ key }) => key === "Escape" && pick(undefined)}>
      <div class="story-tools row">
        <TourButtons />
        {scene.value?.streamed && <span class="muted">Only the country round the start is shown.</span>}
      </div>
      <section class="story-scroller" ref={scroller} aria-label="Diagram" data-out-of-date={outOfDate.value}>
        {isEmpty && <p class="empty">There is no level to tell of.</p>}
        {told && width.value > 0 && <Diagram story={told} width={width.value} />}
      </section>
      <section class="story-caption" aria-label="About the choice" aria-live="polite">
        {chosen.value ? <Caption part={chosen.value} /> : !isEmpty && <Hint />}
      </section>
    </div>
  );
}

const Hint = () => (
  <p class="muted">
    Each card is ground that a player can cross freely. A gate has the colour of what opens it. Point at either, here or
    on the map.
  </p>
);

function Caption({ part }: { part: StoryPart }) {
  const kin = kinOf(part);
  const isUnopened = part.is === "way" && part.locks.length > 0 && kin.length === 0;
  return (
    <>
      <p>
        {explain(part)} {isUnopened && "Nothing in this level opens it."}
      </p>
      {part.is === "zone" && part.rooms.length > 1 && (
        <p class="links">
          {part.rooms.slice(0, MOST_LISTED).map(({ id, name, at }) => (
            <button key={id} type="button" onClick={() => revealPlace(at)}>
              {name}
            </button>
          ))}
          {part.rooms.length > MOST_LISTED && `and ${part.rooms.length - MOST_LISTED} more`}
        </p>
      )}
      {kin.slice(0, MOST_LISTED).map(
        (each) =>
          each.is !== "zone" && (
            <PartButton key={each.id} class="line row" parts={[each]}>
              <Sign {...lookOf(each)!}>{lookOf(each)!.label}</Sign>
              <span class="clip">{each.is === "find" ? `in ${placeOf(each)}` : `to ${zoneOf(each.to).name}`}</span>
            </PartButton>
          ),
      )}
    </>
  );
}
