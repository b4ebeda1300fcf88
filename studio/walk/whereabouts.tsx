import type { Walker } from "./walker.ts";
import { tally } from "./words.ts";

/** Where the player is, what they hold, and how much of the level they have met. */
export function Whereabouts({ walker }: { walker: Walker }) {
  const { game, mesh, words, revision } = walker;
  const { floor, x, y } = game.at;
  const { room } = mesh.zones[mesh.zoneByCell[y * mesh.width + x]!]!;
  const held = [...game.inventory, ...walker.broughtUp].filter((item) => !words.leverItems.has(item));
  const opens = (item: string) => words.keys.has(item) || walker.broughtUp.includes(item);
  const [keys, loot] = [held.filter(opens), held.filter((item) => !opens(item))];
  const levers = game.inventory.filter((item) => words.leverItems.has(item));
  const switches = [...new Set(game.level.floors[floor]!.things.flatMap((thing) => thing.switch ?? []))];
  const chip = (text: string, colour?: string) => (
    <span key={text} class="walk-chip" style={{ "--lock": colour }}>
      {text}
    </span>
  );
  const chips = (items: string[]) =>
    tally(items).map(([key, count]) => chip(words.counted(key, count), words.colourOf({ key })));
  return (
    <section aria-label="Whereabouts" data-revision={revision.value}>
      <h3>{words.place(room)}</h3>
      <p>{`${mesh.isOutdoors ? "" : `Floor ${floor + 1} · `}${x},${y}`}</p>
      {keys.length > 0 && <p>Carrying {chips(keys)}</p>}
      {levers.length > 0 && <p>Pulled {chips(levers)}</p>}
      {switches.length > 0 && (
        <p>
          {switches.map((name) =>
            chip(`${words.item(name)} is ${game.isOn(name) ? "on" : "off"}`, words.colourOf({ switch: name })),
          )}
        </p>
      )}
      {loot.length > 0 && (
        <p class="walk-loot" title={words.items(loot)}>
          Loot: {words.items(loot.toReversed())}
        </p>
      )}
    </section>
  );
}

/** Such as "Gates 2 of 5 · Secrets 0 of 1". */
export function progressOf({ game }: Walker, wonBelow: number): string {
  const { floors } = game.level;
  const doors = floors.flatMap((floor) => floor.doors);
  const isOpened = ({ id }: { id: string }) => game.isOpened(id);
  const gates = doors.filter(({ key, opensFrom }) => key !== null || opensFrom);
  const secrets = doors.filter(({ secret }) => secret);
  const chests = floors.flatMap(({ things }) =>
    things.filter(({ type, contents }) => type === "chest" && contents?.length),
  );
  const looted = chests.filter(({ id, contents }) => game.contents(id).length < contents!.length);
  const entrances = floors.flatMap(({ structures }) => structures.filter(({ entrance }) => entrance));
  const counts = [
    ["Gates", gates.filter(isOpened).length, gates.length],
    ["Secrets", secrets.filter(isOpened).length, secrets.length],
    ["Chests", looted.length, chests.length],
    ["Dungeons", wonBelow, entrances.length],
  ];
  return counts.flatMap(([what, done, all]) => (all ? `${what}\u00a0${done}/${all}` : [])).join(" · ");
}
