// Zones as cards, with the gates between them.
import { computed, useSignalEffect } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Box } from "undercroft";
import type { Find, Story, StoryPart, Way } from "undercroft/editor";
import { pathOf, type Route } from "./lay-out.ts";
import { explain, lookOfFind, lookOfWay, sizeOf } from "./looks.ts";
import { type Card, type Chip, planOf } from "./plan.ts";
import { Sign } from "./signs.tsx";
import { beat, beatIndex, beats, chosen, kinOf, lit, pick, picked, pointed, pointedId } from "./state.ts";

const inPixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

const litIds = computed(() => new Set([lit.value, ...kinOf(lit.value)].map((part) => part?.id)));

/** In an order of play: what has been visited or used so far. */
const doneIds = computed(() => {
  const past = beats.value.slice(0, beatIndex.value + 1);
  return beat.value && new Set(past.flatMap(({ zones, part }) => [...zones, part]));
});

const statesOf = (parts: StoryPart[]) => ({
  "data-lit": parts.some(({ id }) => litIds.value.has(id)) || undefined,
  "data-ahead": (doneIds.value && !parts.some(({ id }) => doneIds.value!.has(id))) || undefined,
});

/** It stands for the first of `parts`, and is lit with any of them. */
export function PartButton({ parts, ...rest }: { parts: StoryPart[] } & ComponentProps<"button">) {
  const part = parts[0]!;
  const [point, leave] = [() => (pointedId.value = part.id), () => (pointedId.value = undefined)];
  return (
    <button
      type="button"
      title={explain(part)}
      aria-current={parts.includes(chosen.value!)}
      onPointerEnter={point}
      onPointerLeave={leave}
      onFocus={point}
      onBlur={leave}
      onClick={() => {
        leave();
        pick(picked.value === part ? undefined : part);
      }}
      data-is={part.is}
      data-parts={JSON.stringify(parts.map(({ id }) => id))}
      {...statesOf(parts)}
      {...rest}
    />
  );
}

export function Diagram({ story, width }: { story: Story; width: number }) {
  const plan = useMemo(() => planOf(story, width), [story, width]);
  const sheet = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    // What is pointed at here is in view already, and must not move under the pointer.
    if (!lit.value || pointed.value || sheet.current!.matches(":hover")) return;
    const named = `[data-parts*=${CSS.escape(JSON.stringify(lit.value.id))}]`;
    sheet.current!.querySelector(named)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  const routed = plan.ways.flatMap((way, index) => (plan.routes[index] ? [{ way, route: plan.routes[index] }] : []));
  const inReadingOrder = [
    ...plan.cards.map((card) => {
      const box = plan.boxes.get(card.zone.id)!;
      return { ...box, view: <ZoneCard key={card.zone.id} card={card} box={box} /> };
    }),
    ...routed.map(({ way, route }) => {
      const room = route.isRoomy ? plan.boxes.get(way.to)!.width + 8 : 0;
      return { ...route.sign, view: <WaySign key={way.id} way={way} route={route} room={room} /> };
    }),
  ].sort((a, b) => a.y - b.y || a.x - b.x);
  return (
    <div class="story-sheet" ref={sheet} style={inPixels({ width: plan.width, height: plan.height })}>
      <svg width={plan.width} height={plan.height} aria-hidden="true">
        <marker
          id="story-arrow"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 8 4 0 8z" />
        </marker>
        {[...plan.landings].map((id) => {
          const { x, y } = plan.boxes.get(id)!;
          return x < 100 && <path key={id} class="storey" d={`M0 ${y - 17.5}H${plan.width}`} />;
        })}
        {routed.map(({ way, route }) => (
          <WayLine key={way.id} way={way} route={route} />
        ))}
        <LitLines routed={routed} />
      </svg>
      {inReadingOrder.map(({ view }) => view)}
    </div>
  );
}

function WayLine({ way, route }: { way: Way; route: Route }) {
  const { oneWay, opensFrom, secret } = way.gate;
  const look = oneWay ? "one-way" : opensFrom ? "shortcut" : secret ? "secret" : undefined;
  const arrow = oneWay || opensFrom ? "url(#story-arrow)" : undefined;
  return <path class={look} d={pathOf(route.points)} marker-end={arrow} />;
}

/** Over the others, since many ways share a trunk. */
function LitLines({ routed }: { routed: { way: Way; route: Route }[] }) {
  const paths = routed.filter(({ way }) => litIds.value.has(way.id)).map(({ route }) => pathOf(route.points));
  return <path class="lit" d={paths.join("")} />;
}

/** `room` is how wide its words may be. */
function WaySign({ way, route, room }: { way: Way; route: Route; room: number }) {
  const look = lookOfWay(way);
  if (!look) return null;
  const style = inPixels({ left: route.sign.x, top: route.sign.y, ...(room && { maxWidth: room }) });
  return (
    <PartButton class="story-way" parts={[way]} style={style} aria-label={explain(way)}>
      <Sign {...look}>{room > 0 && look.label}</Sign>
    </PartButton>
  );
}

function ZoneCard({ card: { zone, chips, abreast, lines }, box }: { card: Card; box: Box }) {
  const { name, type, isStart, isGoal } = zone;
  const role = isGoal ? "goal" : isStart ? "start" : type;
  return (
    <div
      class={`story-card ${role}-card`}
      style={inPixels({ left: box.x, top: box.y, width: box.width, height: box.height })}
    >
      <PartButton class="story-zone" parts={[zone]}>
        <b class={lines > 1 ? "two-lines" : "clip"}>{name}</b>
        <small class="clip muted">{sizeOf(zone)}</small>
      </PartButton>
      <span class="story-ends">
        {isStart && <Sign name="start" />}
        {isGoal && <Sign name="goal" />}
      </span>
      <div class={abreast > 1 ? "story-chips short" : "story-chips"} style={{ "--abreast": abreast }}>
        {chips.map((chip) => (
          <ChipButton key={chip[0]!.id} chip={chip} isShort={abreast > 1} />
        ))}
      </div>
    </div>
  );
}

function ChipButton({ chip, isShort }: { chip: Chip; isShort: boolean }) {
  const first = chip[0]!;
  const total = (finds: Find[]) => finds.reduce((sum, { count }) => sum + count, 0);
  const look = first.is === "way" ? lookOfWay(first)! : lookOfFind(first, total(chip as Find[]));
  return (
    <PartButton parts={chip} aria-label={explain(first)}>
      <Sign {...look}>{isShort ? /×?\d+$/.exec(look.label)?.[0] : look.label}</Sign>
    </PartButton>
  );
}
