/** Makes ids such as `room-7/chest-2`. Rooms share the endings, so that each id is one join and not three. */
export class ThingIds {
  private readonly endings: string[] = [""];
  private readonly label: string;

  constructor(label: string) {
    this.label = label;
  }

  /** `number` counts from 1 in each room. */
  of(owner: string, number: number): string {
    const { endings } = this;
    while (endings.length <= number) endings.push(`/${this.label}-${endings.length}`);
    return owner + endings[number]!;
  }
}
