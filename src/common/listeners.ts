import type { ChangeFeed } from '../db/change-feed.js';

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

/** Told of each hint on `topic` that is their key, and of possible news once a lost feed is back. */
export function hintListeners(feed: ChangeFeed, topic: string): Listeners<void> {
  const listeners = new Listeners<void>();
  feed.onHint(topic, (key) => listeners.emit(key));
  feed.on('regained', () => {
    for (const key of listeners.keys()) listeners.emit(key);
  });
  return listeners;
}
