/** Remembers at least the `limit` values last asked for, and at most twice as many. */
export class Cache<Value> {
  private recent = new Map<number, Value>();
  private older = new Map<number, Value>();
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get(key: number): Value | undefined {
    const value = this.recent.get(key);
    if (value !== undefined) return value;
    const kept = this.older.get(key);
    return kept === undefined ? undefined : this.set(key, kept);
  }

  set(key: number, value: Value): Value {
    if (this.recent.size >= this.limit) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, value);
    return value;
  }
}
