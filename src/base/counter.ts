/** A count for each key. A key at zero takes no memory. */
export class Counter {
  private readonly counts = new Map<string, number>();

  get(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Returns how to take it back. */
  add(key: string, amount = 1): () => void {
    const count = this.get(key) + amount;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
    return () => void this.add(key, -amount);
  }
}
