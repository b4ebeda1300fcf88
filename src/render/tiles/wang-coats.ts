// Gives each cell a Wang colour, and changes those for which the set has no tiles.
import type { Palette, WangColor } from "../../content/theme.ts";
import { joinsOf } from "../../content/wang-joins.ts";
import { UNSET } from "../../content/wang-tiles.ts";
import type { Floor } from "../../level/level.ts";
import type { CellSurvey } from "./cell-survey.ts";

/** How often every cell may take another colour. Each round can carry a change four cells. */
const ROUNDS = 2;
export const WANG_REACH = 4 * ROUNDS + 2;
/** These must show even where they are one cell wide, so they give way only where the ground beside them could not. */
const WAYS = ["road", "ramp", "bridge", "deck", "shallows"];

/** What goes on one layer: all the colours of a set that blend with each other, or one colour that fades to clear. */
export interface Coat {
  wang: WangColor;
  /** For each surface of the survey, whether this coat draws it. */
  holds: boolean[];
  /** For each cell of the survey. */
  isMember: Uint8Array;
  colors: Uint8Array;
  /** The colour of the cells that are not its own. */
  background: number;
  /** What blocks the way lies over a road, and a road over the ground. */
  rankByColor: number[];
}

export function coatsOf(floor: Floor, survey: CellSurvey): Coat[] {
  const wangs = survey.surfaces.map((look) => (look?.wang?.outlines === "nothing" ? undefined : look?.wang));
  const isAlike = (one: WangColor, other?: WangColor) =>
    one.palette === other?.palette &&
    (one.blends && other.blends ? !one.edgesFollow === !other.edgesFollow : one.color === other.color);
  const firsts = wangs.filter(
    (one, index): one is WangColor => !!one && wangs.findIndex((other) => isAlike(one, other)) === index,
  );
  const height = ({ palette, color, blends }: WangColor) =>
    blends ? 0 : color + 256 * Number(palette.blocking.includes(color));
  return firsts
    .sort((a, b) => height(a) - height(b))
    .map((wang) =>
      coatOf(
        wang,
        wangs.map((other) => isAlike(wang, other)),
        floor,
        survey,
      ),
    );
}

function coatOf(wang: WangColor, holds: boolean[], floor: Floor, survey: CellSurvey): Coat {
  const { palette, blends } = wang;
  const { surfaces, ground, upper, types } = survey;
  const open = openColorsOf(palette);
  const isMember = new Uint8Array(types.length);
  const background = blends ? (open[0] ?? wang.color) : UNSET;
  const colors = new Uint8Array(types.length).fill(background);
  const firstRoundByCell = new Uint8Array(types.length);
  const firstRoundByType = floor.legend.map(({ walkable, name }) => (!walkable ? ROUNDS : Number(WAYS.includes(name))));
  for (let at = 0; at < types.length; at++) {
    const surface = holds[upper[at]!] ? upper[at]! : ground[at]!;
    if (!holds[surface]) continue;
    isMember[at] = 1;
    colors[at] = surfaces[surface]!.wang!.color;
    // The ground that runs on under a wall of other art is free to change.
    if (surface === upper[at] || !upper[at]) firstRoundByCell[at] = firstRoundByType[types[at]!]!;
  }
  const rankByColor = [
    -1,
    ...palette.names.map((_, index) => (open.includes(index + 1) ? open.indexOf(index + 1) : open.length + index)),
  ];
  const coat = { wang, holds, isMember, colors, background, rankByColor };
  if (blends && wang.edgesFollow) reconcile(coat, firstRoundByCell, open, floor, survey);
  return coat;
}

/** The colours that may stand for open ground, those that join the most others first. */
function openColorsOf(palette: Palette): number[] {
  const { partners } = joinsOf(palette);
  const colors = palette.names.map((_, index) => index + 1).filter((color) => !palette.blocking.includes(color));
  return colors.sort((a, b) => partners[b]!.length - partners[a]!.length);
}

/**
 * Where two colours have no tile between them, or three meet, open ground takes a colour that has one. Cells go in four
 * turns by the parity of their place, since those of one turn share no tile: any part comes out as it does in the whole.
 */
function reconcile(
  { wang, colors }: Coat,
  firstRoundByCell: Uint8Array,
  open: number[],
  floor: Floor,
  { frame }: CellSurvey,
): void {
  const { misfitOf } = joinsOf(wang.palette);
  const { width, height } = frame;
  const origin = floor.outdoors?.origin ?? { x: 0, y: 0 };
  const tileAt = (at: number) => misfitOf(colors[at - width]!, colors[at]!, colors[at - 1]!, colors[at - width - 1]!);
  const around = (at: number) => tileAt(at) + tileAt(at + 1) + tileAt(at + width) + tileAt(at + width + 1);
  for (let turn = 0; turn < 4 * ROUNDS; turn++) {
    for (let y = 1 + ((frame.y + origin.y + (turn >> 1)) & 1); y < height - 1; y += 2) {
      for (let x = 1 + ((frame.x + origin.x + turn) & 1); x < width - 1; x += 2) {
        const at = y * width + x;
        let [best, least] = [colors[at]!, turn < 4 * firstRoundByCell[at]! ? 0 : around(at)];
        for (let index = 0; least > 0 && index < open.length; index++) {
          colors[at] = open[index]!;
          if (around(at) < least) [best, least] = [open[index]!, around(at)];
        }
        colors[at] = best;
      }
    }
  }
}
