// Names on the plan of a storey. They never hide it: a name that has no room becomes a number, which a key explains.
import type { Box } from "../../core/geometry.ts";
import { compareText } from "../../core/order.ts";
import type { Piece } from "../../level/level.ts";
import { ink } from "../art/art-source.ts";
import { LINE_HEIGHT, paintLabel, paintText, wrap } from "../art/lettering.ts";
import { type Bitmap, blit, createBitmap } from "../bitmap.ts";

/** The most of a room that its name may cover, and its number. */
const NAME_COVER = 0.25;
const NUMBER_COVER = 0.2;
/** With more rooms than this, only those of which there are few are named in place. */
const CROWD = 60;
const FEW = 3;
const KEY_ROWS = 40;

const shortName = (template: string) => template.split(/[/:]/).at(-1)!;

export class PlanLabels {
  private readonly countByTemplate = new Map<string, number>();
  /** The rarest first, and so with the shortest numbers. */
  private readonly templates: string[];
  private readonly numbered = new Set<string>();
  private hasShortLeads = false;
  private readonly isCrowded: boolean;

  constructor(rooms: Piece[]) {
    const counts = this.countByTemplate;
    for (const { template } of rooms) counts.set(template, (counts.get(template) ?? 0) + 1);
    this.templates = [...counts.keys()].sort((a, b) => counts.get(a)! - counts.get(b)! || compareText(a, b));
    this.isCrowded = rooms.length > CROWD;
  }

  /**
   * `leadsTo` are the other storeys that the room is joined to. One that `holdsBuildings` is only numbered, since a name
   * in its middle would be read as that of a building.
   */
  draw(
    plan: Bitmap,
    box: Box,
    { template, parent, blocks = [] }: Piece,
    leadsTo: number[],
    holdsBuildings: boolean,
  ): void {
    const fits = ({ width, height }: Bitmap, cover: number) =>
      width <= box.width && height <= box.height && width * height <= cover * box.width * box.height;
    const marks = [
      ...(parent === null ? ["(start)"] : []),
      ...new Set(blocks.flatMap(({ key, lock }) => (key ? `(${key})` : lock ? `(needs ${lock})` : []))),
    ];
    const ways = leadsTo.length > 0 ? [`(to ${leadsTo.join(", ")})`] : [];
    const isNamed = !holdsBuildings && (!this.isCrowded || this.countByTemplate.get(template)! <= FEW);
    let label = isNamed ? paintLabel([...wrap(shortName(template), box.width - 6), ...marks, ...ways]) : undefined;
    if (!label || !fits(label, this.isCrowded ? NAME_COVER : 2 * NAME_COVER)) {
      const number = String(this.templates.indexOf(template) + 1);
      const choices = [...(ways.length > 0 ? [`${number} to ${leadsTo.join(",")}`] : []), number];
      const small = choices.map((text) => paintLabel([text])).find((each) => fits(each, NUMBER_COVER));
      // The start and the locks are few, and are shown whatever they cover.
      label = marks.length > 0 ? paintLabel([number, ...marks]) : undefined;
      if (small && ways.length > 0) this.hasShortLeads = true;
      if (small || label) this.numbered.add(template);
      // The buildings' own numbers stand at their top left.
      const far = Number(holdsBuildings);
      if (small && !label)
        blit(plan, small, box.x + far * (box.width - small.width), box.y + far * (box.height - small.height));
    }
    if (label) blit(plan, label, box.x + ((box.width - label.width) >> 1), box.y + ((box.height - label.height) >> 1));
  }

  /** What the numbers stand for, if any were needed. */
  key(): Bitmap | undefined {
    const lines = this.templates.flatMap((template, index) =>
      this.numbered.has(template)
        ? [paintText(`${index + 1}  ${shortName(template)} (${this.countByTemplate.get(template)})`, ink("7"))]
        : [],
    );
    if (lines.length === 0) return undefined;
    if (this.hasShortLeads) lines.push(paintText("7 to 2 is room 7, which leads to storey 2", ink("7")));
    const pitch = Math.max(...lines.map(({ width }) => width)) + LINE_HEIGHT;
    const key = createBitmap(
      pitch * Math.ceil(lines.length / KEY_ROWS),
      LINE_HEIGHT * Math.min(KEY_ROWS, lines.length),
    );
    for (const [index, line] of lines.entries())
      blit(key, line, pitch * Math.floor(index / KEY_ROWS), LINE_HEIGHT * (index % KEY_ROWS));
    return key;
  }
}
