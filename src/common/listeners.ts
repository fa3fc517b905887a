/** Callbacks by key. A key with no callbacks takes no memory. */
export class Listeners<Value> {
  private readonly byKey = new Map<string, Set<(value: Value) => void>>();

  /** Returns how to stop listening. */
  add(key: string, listener: (value: Value) => void): () => void {
    const listeners = this.byKey.get(key) ?? new Set();
    this.byKey.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.byKey.delete(key);
    };
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  keys(): string[] {
    return [...this.byKey.keys()];
  }

  emit(key: string, value: Value): void {
    for (const listener of this.byKey.get(key) ?? []) listener(value);
  }
}
