// Splits a design into records, each a tag and its values, and keeps the place of every token.
import { InputError, type Position } from "../../core/input-error.ts";

export interface Token extends Position {
  /** In capitals. */
  text: string;
}

const ONCE = "D BC BT BR S C AC AT ZU ZD J F GS GB T K M N PR PT PU E1 E2 H1 H2 I1 I2".split(" ");
const REPEATED = ["R", "WS", "WP1", "WP2", "U"];
const TAGS = new Set([...ONCE, ...REPEATED]);
const NO_HEADING = "XX";
/** In a builder's record, the value at this index is its heading, where `XX` opens no comment. */
const HEADING_INDEX = 3;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const LONGEST_QUOTE = 40;

function refuseAt({ file, line, column }: Position, message: string): never {
  throw new InputError({ file, line, column, message });
}

const quoted = ({ text }: Token) => JSON.stringify(text.slice(0, LONGEST_QUOTE));

/** One record, read from left to right. */
export class DesignRecord {
  readonly tag: Token;
  readonly values: Token[] = [];
  private next = 0;

  constructor(tag: Token) {
    this.tag = tag;
  }

  get exhausted(): boolean {
    return this.next === this.values.length;
  }

  /** Refuses at the value that was read last. */
  refuse(message: string): never {
    return refuseAt(this.values[this.next - 1] ?? this.tag, `record ${this.tag.text}: ${message}`);
  }

  private take(what: string): Token {
    if (this.exhausted) this.refuse(`it is cut off before ${what}`);
    return this.values[this.next++]!;
  }

  decimal(what: string): number {
    const token = this.take(what);
    return NUMBER.test(token.text) ? Number(token.text) + 0 : this.refuse(`expected ${what}, found ${quoted(token)}`);
  }

  whole(what: string): number {
    const value = this.decimal(what);
    return Number.isSafeInteger(value) ? value : this.refuse(`expected a whole number for ${what}, found ${value}`);
  }

  flag(what: string): boolean {
    const value = this.whole(what);
    return value === 0 || value === 1 ? value === 1 : this.refuse(`expected 0 or 1 for ${what}, found ${value}`);
  }

  word<T>(what: string, meanings: ReadonlyMap<string, T>): T {
    const token = this.take(what);
    const choices = () => [...meanings.keys()].join(", ");
    return meanings.get(token.text) ?? this.refuse(`expected ${what} (${choices()}), found ${quoted(token)}`);
  }

  /** The values before the one that ends the list. */
  until(ending: string, ends: (value: number) => boolean): number[] {
    const values: number[] = [];
    for (;;) {
      const value = this.whole(`a number or the closing ${ending}`);
      if (ends(value)) return values;
      values.push(value);
    }
  }

  /** Spare numbers are skipped, as DungeonMaker skips them. A spare word is a misspelt tag. */
  finish(): void {
    const word = this.values.slice(this.next).find(({ text }) => /^\p{L}/u.test(text));
    if (word) refuseAt(word, `${quoted(word)} is not the tag of a record`);
  }
}

/** Every record in file order. Those that a design holds once are all there, once. */
export function splitRecords(text: string, file: string): DesignRecord[] {
  const records: DesignRecord[] = [];
  const lines = text.split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    for (const match of line.matchAll(/\S+/g)) {
      const token = { text: match[0].toUpperCase(), file, line: index + 1, column: match.index + 1 };
      const open = records.at(-1);
      if (token.text.startsWith(NO_HEADING) && !(token.text === NO_HEADING && awaitsHeading(open))) break;
      if (TAGS.has(token.text)) records.push(new DesignRecord(token));
      else if (open) open.values.push(token);
      else refuseAt(token, `${quoted(token)} is not the tag of a record; a recipe's name ends in .yaml or .json`);
    }
  }
  checkOnce(records, { file, line: lines.findLastIndex((line) => line.trim()) + 1 || 1 });
  return records;
}

function awaitsHeading(record: DesignRecord | undefined): boolean {
  return record?.values.length === HEADING_INDEX && record.tag.text !== "R" && REPEATED.includes(record.tag.text);
}

function checkOnce(records: DesignRecord[], end: Position): void {
  const lineByTag = new Map<string, number | undefined>();
  for (const { tag } of records) {
    if (lineByTag.has(tag.text)) refuseAt(tag, `record ${tag.text} is already on line ${lineByTag.get(tag.text)}`);
    if (ONCE.includes(tag.text)) lineByTag.set(tag.text, tag.line);
  }
  const missing = ONCE.filter((tag) => !lineByTag.has(tag));
  if (missing.length === 0) return;
  // A misspelt tag is the likelier cause, and its line says more than the end of the file.
  for (const { values } of records)
    for (const token of values)
      if (token.column === 1 && /^\p{L}/u.test(token.text))
        refuseAt(token, `${quoted(token)} is not the tag of a record, and the design lacks ${missing.join(", ")}`);
  refuseAt(end, `the design ends without the record${missing.length > 1 ? "s" : ""} ${missing.join(", ")}`);
}
