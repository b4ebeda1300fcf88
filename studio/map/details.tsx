// Says what is under the pointer, and what is selected.

import { computed, type Signal } from "@preact/signals";
import type { Piece, Place, Structure, Thing } from "undercroft";
import { describeGate, valueAt } from "undercroft/editor";
import { derived } from "../store/derived.ts";
import { ownSettings, scene, setSetting, show } from "../store/index.ts";
import { view } from "../store/recipe.ts";
import { Button } from "../ui/controls.tsx";
import type { Probe } from "./jobs.ts";
import type { CellProbe } from "./probe.ts";
import { goToPlace, hovered, selected } from "./state.ts";
import { held, painter } from "./tiles.ts";

function probing(place: Signal<Place | undefined>) {
  const question = computed(() => (place.value && held.value ? { ...place.value } : undefined));
  const answer = derived(question, (at) => painter.probe(at));
  return computed(() => answer.value?.value);
}

const underPointer = probing(hovered);
export const selection = probing(selected);

const listed = (...parts: unknown[]) => parts.filter(Boolean).join(", ");

const describeThing = ({ name, variant, type, tier, contents }: Thing) =>
  listed(name ?? variant ?? type, tier && `tier ${tier}`, contents && `holds ${listed(...contents) || "nothing"}`);

type Fact = [name: string, value: unknown];

/** Positions are the game's, with height in the middle. */
function factsOfPiece({ id, template, depth, parent, turn, mirror, min, size, blocks = [] }: Piece): Fact[] {
  return [
    [id, template.split("/").slice(-2).join("/")],
    ["depth", listed(depth, parent ? `after ${parent}` : "the start")],
    ["at", [min[0], min[2], min[1]].join(", ")],
    ["size", listed([size[0], size[2], size[1]].join(" × "), turn && `turned ${turn * 90}°`, mirror && "mirrored")],
    ["locked by", blocks.find(({ lock }) => lock)?.lock],
    [
      "holds",
      listed(...blocks.flatMap(({ key, contents = [], mob }) => [key, ...contents, mob && `a spawner of ${mob}`])),
    ],
  ];
}

function factsOfCell({ place, cell, elevation, room, depth, door, things, structure, ...more }: CellProbe): Fact[] {
  const gates = room?.gates && `behind ${room.gates} ${room.gates > 1 ? "gates" : "gate"}`;
  return [
    [`${place.x}, ${place.y}`, listed(cell, elevation !== undefined && `elevation ${elevation.toFixed(2)}`)],
    [
      room?.id ?? "",
      room && (listed(room.name, room.kind, !more.vault && room.template, room.part, room.rough && "cave") || "room"),
    ],
    ["vault", more.vault],
    ["zone", listed(more.zone, gates, room?.secret && "secret", room?.deadEnd && "a dead end")],
    ["note", room?.note],
    ["depth", depth],
    ["light", room && listed(room.light.toFixed(2), room.step && (room.step < 0 ? "sunk" : "raised"))],
    [door?.id ?? "", door && (describeGate(door).replace(/^needs/, "locked, opens with") || "unlocked")],
    ["opened from", listed(...(more.openedFrom ?? []))],
    ["town", more.town && listed(more.town.name, more.town.kind)],
    [structure?.kind ?? "structure", structure?.prefab],
    ["leads to", structure?.entrance?.recipe],
    ["needs", structure?.entrance?.needs?.join(", ")],
    ["its dungeon holds", structure?.entrance?.holds?.join(", ")],
    ...things.map((thing): [string, string] => [thing.type, describeThing(thing)]),
    ["opens the way to", listed(...(more.opens ?? []))],
    ["leads to", listed(...more.rides.map(({ floor, x, y }) => `floor ${floor + 1} at ${x}, ${y}`))],
  ];
}

function Facts(probe: Probe) {
  const facts = "piece" in probe ? factsOfPiece(probe.piece) : factsOfCell(probe);
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>{String(value)}</dd>
          </>
        ))}
    </dl>
  );
}

export function openEntrance(structure: Structure | undefined): void {
  if (structure?.entrance) show({ ...structure.entrance, from: view.peek() });
}

function reroll(room: string): void {
  const setting = ["furnish", "reroll", room];
  const times = valueAt(ownSettings.peek(), setting) ?? valueAt(scene.peek()?.settings, setting) ?? 0;
  setSetting(setting, Number(times) + 1);
}

export function Details() {
  const [hover, chosen] = [underPointer.value, selection.value];
  const { room, structure, rides = [] } = chosen && "room" in chosen ? chosen : {};
  const isChosen = hover?.place.x === chosen?.place.x && hover?.place.y === chosen?.place.y;
  return (
    <div class="map-details stack" aria-live="polite">
      {hover && !isChosen && (
        <section class="card" aria-label="Under the pointer">
          <Facts {...hover} />
        </section>
      )}
      {chosen && (
        <section class="card stack chosen" aria-label="Selection">
          <Facts {...chosen} />
          {room &&
            scene.value &&
            (scene.value.recipe.floors ?? [scene.value.recipe]).some(({ plans }) => plans.furnish) && (
              <Button icon="dice" title="Furnishes and populates it another way" onClick={() => reroll(room.id)}>
                Reroll this room
              </Button>
            )}
          {rides.map((to) => (
            <Button key={JSON.stringify(to)} onClick={() => goToPlace(to)}>
              {to.floor === chosen.place.floor ? "Go to its other end" : `Go to floor ${to.floor + 1}`}
            </Button>
          ))}
          {structure?.entrance && <Button onClick={() => openEntrance(structure)}>Open its dungeon</Button>}
        </section>
      )}
    </div>
  );
}
