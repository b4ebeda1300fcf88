/** Makes ids such as `room-7/chest-2`. Rooms share the endings, so that each id is one join and not three. */
export class ThingIds {
  private readonly endings: string[] = [""];
  private readonly stem: string;

  /** `stem` lies between the owner and the number: `/chest-`. */
  constructor(stem: string) {
    this.stem = stem;
  }

  /** `number` counts from 1 in each room. */
  of(owner: string, number: number): string {
    const { endings } = this;
    while (endings.length <= number) endings.push(this.stem + endings.length);
    return owner + endings[number]!;
  }
}
