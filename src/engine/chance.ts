import { createHash, createHmac } from 'node:crypto';
import { itemAt } from '../base/lists.js';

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
  return createHash('sha256').update(seed, 'utf8').digest('hex');
}

/** `entropy` has an entry per seat, in seat order; null counts as the empty string. */
export function chanceKey(seed: string, entropy: readonly (string | null)[]): Buffer {
  const parts = [seed, ...entropy].flatMap((text) => {
    const bytes = Buffer.from(text ?? '', 'utf8');
    const length = Buffer.alloc(WORD_BYTES);
    length.writeUInt32BE(bytes.length);
    return [length, bytes];
  });
  return createHash('sha256').update(Buffer.concat(parts)).digest();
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
  let block: Buffer | undefined;
  let offset = 0;
  return () => {
    if (block === undefined || offset === block.length) {
      block = createHmac('sha256', key).update(`${label}:${index++}`, 'utf8').digest();
      offset = 0;
    }
    offset += WORD_BYTES;
    return block.readUInt32BE(offset - WORD_BYTES);
  };
}
