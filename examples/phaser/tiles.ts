// Shows on the map what the player has changed. The export draws each changing part on a layer of its own.
import type Phaser from "phaser";
import { ask, type Place, type Thing } from "undercroft";
import type { Game } from "undercroft/play";

export function showChanges(map: Phaser.Tilemaps.Tilemap, play: Game): void {
  const level = ask(play.level);
  const { floor } = play.at;
  const opensDoors = new Set(play.level.floors.flatMap(({ doors }) => doors.map(({ key }) => key)));
  const holdsKey = ({ id }: Thing) => play.contents(id).some((item) => opensDoors.has(item));

  /** A picture may rise into the cell above its thing. */
  const thingsUnder = (at: Place) => [...level.thingsAt(at), ...level.thingsAt({ ...at, y: at.y + 1 })];

  /** A door that needs no opening is always drawn. */
  function isShut(at: Place): boolean {
    const door = level.doorAt(at);
    const opens = door && (door.key !== null || door.opensFrom || door.secret);
    return !opens || Boolean(play.shutDoorAt(at) ?? play.hiddenDoorAt(at));
  }

  function isWorked(at: Place): boolean {
    const thing = thingsUnder(at).find(({ type }) => type === "lever" || type === "switch");
    const name = level.doorAt(at)?.switch ?? thing?.switch;
    return name === undefined ? thing !== undefined && !holdsKey(thing) : play.isOn(name);
  }

  const showsByLayer: Record<string, (at: Place) => boolean> = {
    "false walls": isShut,
    doors_art: isShut,
    locks: isShut,
    items: (at) => thingsUnder(at).some(({ type, id }) => type === "key" && play.contents(id).length > 0),
    "key badges": (at) => thingsUnder(at).some(holdsKey),
    "at rest": (at) => !isWorked(at),
    worked: isWorked,
  };
  for (const { name, tilemapLayer } of map.layers) {
    // Where tiles stack, a layer has numbered copies: `locks`, `locks 2`.
    const shows = showsByLayer[name.replace(/ \d+$/, "")];
    if (!shows) continue;
    tilemapLayer.setVisible(true);
    tilemapLayer.forEachTile((tile) => {
      if (tile.index > 0) tile.setVisible(shows({ floor, x: tile.x, y: tile.y }));
    });
  }
}
