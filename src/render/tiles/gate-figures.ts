// Which figures show a gate, and what opens it. docs/themes.md lists their names.
import { badgeOf, lockNumbersOf, lockOfSwitch, lockWorkedBy } from "../../content/badges.ts";
import type { Figure } from "../../content/theme.ts";
import { type Box, FACINGS } from "../../core/geometry.ts";
import { isSouthward } from "../../level/doorways.ts";
import { BOMB, itemOf, leafNameOf, leverItemsOf, SMALL_KEY } from "../../level/gate-kinds.ts";
import type { Floor, Gate, Level, Thing } from "../../level/level.ts";
import type { Looks, ThemeLook } from "./looks.ts";

/** Levers, switches and their doors as they start, and as they are once used. The second layer is hidden. */
export const [AT_REST, WORKED] = ["at rest", "worked"];
const [EAST, SOUTH] = [1, 2];
const LARGEST_NUMERAL = 9;

export interface PlacedFigure {
  layer: string;
  look: ThemeLook<Figure>;
  box: Box;
  side: number;
}

export class GateFigures {
  private readonly floor: Floor;
  private readonly looks: Looks;
  private readonly lockByKey: Map<string, number>;
  private readonly leverItems: Set<string>;

  constructor(level: Level, floor: Floor, looks: Looks) {
    this.floor = floor;
    this.looks = looks;
    this.lockByKey = lockNumbersOf(level);
    this.leverItems = leverItemsOf(level);
  }

  /** `isDrawn` says that a drawing already shows a plain door here. */
  ofDoor(doorway: Box, gate: Gate, isDrawn = false): PlacedFigure[] {
    const { x, y, width, height } = doorway;
    const { key, count = 1, opensFrom, oneWay } = gate;
    const side = isSouthward(this.floor, doorway) ? SOUTH : EAST;
    // A thick wall has one leaf in it, on the side that can be seen.
    const leaf = side === SOUTH ? { x, y: y + height - 1, width, height: 1 } : { x, y, width: 1, height };
    const middle = { x: leaf.x + (leaf.width >> 1), y: leaf.y + (leaf.height >> 1), width: 1, height: 1 };
    if (gate.secret) return this.figure("doors", "door_secret", leaf, side);

    const figures: PlacedFigure[] = [];
    const name = leafNameOf(gate, this.leverItems);
    if (gate.switch !== undefined) {
      const [atRest, worked] = gate.openWhen === "off" ? ["open", "shut"] : ["shut", "open"];
      figures.push(
        ...this.figure(AT_REST, `door_switch_${atRest}`, leaf, side),
        ...this.figure(WORKED, `door_switch_${worked}`, leaf, side),
        ...this.badge("signs", "sign", lockOfSwitch(gate.switch), middle),
      );
    }
    if (name !== "door_switch" && (key !== null || !isDrawn)) {
      const widths = leaf.width * leaf.height > 1 ? ["_wide", ""] : [""];
      const names = [...(key === null ? [] : [`door_${itemOf(key)}`]), name].flatMap((each) =>
        widths.map((end) => each + end),
      );
      figures.push(
        ...this.figure(
          "doors",
          names.find((each) => this.looks.thing(each))!,
          itemOf(key) === BOMB ? doorway : leaf,
          side,
        ),
      );
    }
    if (opensFrom) {
      const from = FACINGS.indexOf(opensFrom);
      figures.push(...this.figure("locks", "door_bar", (from ^ side) & 1 ? middle : leaf, from));
    }
    if (oneWay) figures.push(...this.figure("signs", "one_way", middle, FACINGS.indexOf(oneWay)));
    if (itemOf(key) === SMALL_KEY) figures.push(...this.figure("locks", "lock_small", middle));
    else if (key !== null && itemOf(key) !== BOMB)
      figures.push(...this.badge("locks", name === "portcullis" ? "sign" : "lock", key, middle));
    if (count > 1) figures.push(...this.figure("locks", `count_${count > LARGEST_NUMERAL ? "many" : count}`, middle));
    return figures;
  }

  /** A key that lies loose, and so is gone once it is taken, and not on a body or a crate. */
  isLoose({ type, variant, body }: Thing): boolean {
    if (type !== "key" || body || variant === undefined || /^(body_\d+|key_crate|key)$/.test(variant)) return false;
    const look = this.looks.thing(variant);
    return look !== undefined && look !== this.looks.thing("key");
  }

  /** The badge that pairs a thing with its doors, and how a lever or a switch looks once it is used. */
  ofThing(thing: Thing): PlacedFigure[] {
    const { type, x, y } = thing;
    const cell = { x, y, width: 1, height: 1 };
    const lock = lockWorkedBy(thing, this.lockByKey);
    if (type === "lever" || type === "switch") {
      const worked = thing.drawn
        ? []
        : this.figure(WORKED, type === "lever" ? "lever_pulled" : "switch_on", thing, FACINGS.indexOf(thing.facing));
      return [...worked, ...this.badge("signs", "sign", lock, cell)];
    }
    if (lock === undefined) return [];
    if (!this.isLoose(thing)) return this.badge("key badges", "key", lock, cell);
    return itemOf(lock) === BOMB ? [] : this.badge("key badges", "sign", lock, cell);
  }

  private badge(layer: string, part: "lock" | "key" | "sign", key: string | undefined, box: Box): PlacedFigure[] {
    const lock = key === undefined ? undefined : this.lockByKey.get(key);
    if (lock === undefined) return [];
    const badge = badgeOf(part, lock);
    const [plate, mark] = [badge.plate, badge.mark].flatMap((name) => this.figure(layer, name, box));
    return mark!.look.isDefault && !plate!.look.isDefault ? [plate!] : [plate!, mark!];
  }

  private figure(layer: string, name: string, box: Box, side = SOUTH): PlacedFigure[] {
    const look = this.looks.thing(name);
    return look ? [{ layer, look, box, side }] : [];
  }
}
