import { createHash, randomBytes } from 'node:crypto';
import { itemAt } from '../base/lists.js';

const SEED_BYTES = 16;
const MIXING_DRAWS = 8;
const WORD_VALUES = 2 ** 32;
const KEYS = 2 ** 31;

/** A bot's random numbers (SFC32): fast enough for a search, and separate from the game's. */
export class RandomSource {
  // A typed array, because V8 may box 32-bit values held in plain fields.
  private readonly state = new Int32Array(4);

  private constructor(seed: Buffer) {
    this.state.set(this.state.map((_, word) => seed.readInt32BE(word * 4)));
  }

  /** The same text always gives the same draws. */
  static seeded(text: string): RandomSource {
    return new RandomSource(createHash('sha256').update(text, 'utf8').digest());
  }

  static unpredictable(): RandomSource {
    return new RandomSource(randomBytes(SEED_BYTES));
  }

  /** A fresh key for `restart`. */
  key(): number {
    return this.below(KEYS);
  }

  /** Makes the draws from here on depend on `key` alone, so that a search can repeat them. */
  restart(key: number): void {
    this.state.fill(key);
    this.state[3] = 1;
    for (let draw = 0; draw < MIXING_DRAWS; draw++) this.fraction();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const { state } = this;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const word = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = counter + 1;
    return (word >>> 0) / WORD_VALUES;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.below(items.length));
  }

  shuffleInPlace(items: number[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = items[last] as number;
      items[last] = items[other] as number;
      items[other] = moved;
    }
  }
}
