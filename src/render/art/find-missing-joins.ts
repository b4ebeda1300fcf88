import { namesFor, own } from "../../content/stand-ins.ts";
import type { Surface, Theme, WangColor } from "../../content/theme.ts";
import { joinsOf } from "../../content/wang-joins.ts";
import { UNSET } from "../../content/wang-tiles.ts";
import type { StandIns } from "../../level/level.ts";
import type { MissingJoins } from "./missing-joins.ts";

/** The ways that a colour can lie on some but not all of four corners, a bit for each corner. */
const SHAPES = Array.from({ length: 14 }, (_, index) => index + 1);

/** Undefined when every two colours that the theme uses have all their tiles. */
export function findMissingJoins(cellNames: string[], wanted: StandIns, theme: Theme): MissingJoins | undefined {
  const used: WangColor[] = [];
  const numbersOf = (names: string[], surfaceOf: (name: string) => Surface | undefined) => {
    const numbered = names.flatMap((name) => {
      const wang = surfaceOf(name)?.wang;
      if (!wang) return [];
      const known = used.findIndex(({ palette, color }) => palette === wang.palette && color === wang.color);
      return [[name, known + 1 || used.push(wang)] as const];
    });
    return Object.fromEntries(numbered);
  };
  const colorByCell = numbersOf(cellNames, (name) =>
    namesFor("cells", name, wanted)
      .map((each) => own(theme.cells, each))
      .find(Boolean),
  );
  const colorByKind = numbersOf(Object.keys(wanted.kinds ?? {}), (name) =>
    namesFor("kinds", name, wanted)
      .map((each) => own(theme.kinds, each)?.floor)
      .find(Boolean),
  );
  const gaps = used.flatMap((one, first) =>
    used.flatMap((other, second) => {
      if (!one.blends)
        return second === first ? gapBetween(one, UNSET).map((gap) => ({ one: first + 1, other: 0, ...gap })) : [];
      const isPair = second > first && other.blends && one.palette === other.palette;
      return isPair ? gapBetween(one, other.color).map((gap) => ({ one: first + 1, other: second + 1, ...gap })) : [];
    }),
  );
  return gaps.length ? { colorByCell, colorByKind, gaps } : undefined;
}

function gapBetween({ palette, color, edgesFollow, outlines }: WangColor, other: number) {
  const { partners, misfitOf } = joinsOf(palette);
  const nameOf = (each: number) => (each === UNSET ? "nothing" : palette.names[each - 1] || `colour ${each}`);
  const meet = other === UNSET || partners[color]!.includes(other);
  const lacking = SHAPES.filter((shape) => {
    const at = (corner: number) => ((shape >> corner) & 1 ? color : other);
    return !meet || (edgesFollow && misfitOf(at(0), at(1), at(2), at(3)) > 0);
  });
  if (lacking.length === 0) return [];
  const between = partners[color]!.find((each) => partners[other]!.includes(each) && !palette.blocking.includes(each));
  const nearest = outlines === "nothing" ? "its full tile, with no outline" : "the nearest tile";
  return [
    {
      shapes: lacking.reduce((bits, shape) => bits | (1 << shape), 0),
      wanted: `${meet ? `${lacking.length} more tiles` : "tiles"} between ${nameOf(color)} and ${nameOf(other)}`,
      standIn: !meet && between && edgesFollow ? `a strip of ${nameOf(between)}` : nearest,
    },
  ];
}
