import { hash } from 'node:crypto';
import { itemAt, sum } from '../base/lists.js';
import { hmac } from './hmac.js';

/** Recorded with each game. The scheme below is specified in docs/client/fairness.md and never changes. */
export const CHANCE_VERSION = 1;

export interface Draws {
  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number;
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * Stateless: a label always gives the same draws, so a reload or a retried move cannot change a
 * roll.
 */
export type Chance = (label: string) => Draws;

const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

export function commitmentTo(seed: string): string {
  return hash('sha256', seed);
}

/** `entropy` has an entry per seat, in seat order; null counts as the empty string. */
export function chanceKey(seed: string, entropy: readonly (string | null)[]): Buffer {
  const texts = [seed, ...entropy].map((text) => text ?? '');
  const bytes = Buffer.allocUnsafe(sum(texts.map((text) => WORD_BYTES + Buffer.byteLength(text))));
  let offset = 0;
  for (const text of texts) {
    const length = bytes.write(text, offset + WORD_BYTES);
    offset = bytes.writeUInt32BE(length, offset) + length;
  }
  return hash('sha256', bytes, 'buffer');
}

export function seededChance(seed: string, entropy: readonly (string | null)[] = []): Chance {
  // Most moves draw nothing, so the key is computed on first use.
  let key: Buffer | undefined;
  return (label) => drawsFrom(words((key ??= chanceKey(seed, entropy)), label));
}

/** Builds fair draws on any source of uniform 32-bit words. */
export function drawsFrom(nextWord: () => number): Draws {
  function below(bound: number): number {
    // Words past the last whole multiple of `bound` would favour the low numbers.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  }

  function shuffle<T>(items: readonly T[]): T[] {
    const shuffled = items.slice();
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = below(last + 1);
      const moved = itemAt(shuffled, last);
      shuffled[last] = itemAt(shuffled, other);
      shuffled[other] = moved;
    }
    return shuffled;
  }

  return { below, shuffle };
}

function words(key: Buffer, label: string): () => number {
  let index = 0;
  let block = '';
  let offset = 0;
  return () => {
    if (offset === block.length) {
      block = hmac(key, `${label}:${index++}`);
      offset = 0;
    }
    let word = 0;
    for (let byte = 0; byte < WORD_BYTES; byte++) word = word * 256 + block.charCodeAt(offset++);
    return word;
  };
}
