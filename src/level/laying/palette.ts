import { InputError } from "../../core/input-error.ts";
import { UNSET } from "../blocks.ts";

const MAX_STATES = 0xffff;

/** Numbers names in the order in which they come. */
export class Palette {
  readonly names: string[] = [];
  private readonly indexByName = new Map<string, number>();

  constructor(first = UNSET) {
    this.indexOf(first);
  }

  indexOf(name: string): number {
    if (!this.indexByName.has(name)) {
      if (this.names.length >= MAX_STATES)
        throw new InputError({ message: `there are over ${MAX_STATES} block states` });
      this.indexByName.set(name, this.names.push(name) - 1);
    }
    return this.indexByName.get(name)!;
  }
}
