import { Refusal } from './refusal.js';

/**
 * JSON.parse takes up to 100 bytes of memory for each `[` or `{`, and JSON.stringify overflows the
 * stack on deep nesting, so untrusted text is measured first.
 */
export interface JsonBounds {
  readonly depth: number;
  /** Objects and arrays, in all. */
  readonly containers: number;
  readonly commas: number;
  readonly stringLength: number;
}

/** Room for 64 MiB of real games, which have a container in about 50 characters, and a comma in 17. */
export const JSON_BOUNDS: JsonBounds = {
  depth: 100,
  containers: 2_000_000,
  commas: 6_000_000,
  stringLength: 1024 * 1024,
};

const BOUND_WORDS: Readonly<Record<keyof JsonBounds, string>> = {
  depth: `be nested ${JSON_BOUNDS.depth} deep`,
  containers: `have ${JSON_BOUNDS.containers / 1e6} million objects and arrays`,
  commas: `have ${JSON_BOUNDS.commas / 1e6} million values`,
  stringLength: `have strings of ${JSON_BOUNDS.stringLength / 2 ** 20} MiB`,
};

/** JSON.parse, for text from outside. Throws a Refusal if it breaks `JSON_BOUNDS`. */
export function parseBoundedJson(text: string): unknown {
  const broken = brokenBound(text, JSON_BOUNDS);
  if (broken) throw new Refusal('too_large', `JSON may ${BOUND_WORDS[broken]} at most.`);
  return JSON.parse(text);
}

/** The first bound that the text breaks. It need not be valid JSON. */
export function brokenBound(text: string, bounds: JsonBounds): keyof JsonBounds | null {
  let depth = 0;
  let containers = 0;
  let commas = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      const start = at++;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      if (at - start > bounds.stringLength) return 'stringLength';
    } else if (character === '[' || character === '{') {
      if (++depth > bounds.depth) return 'depth';
      if (++containers > bounds.containers) return 'containers';
    } else if (character === ']' || character === '}') {
      depth = Math.max(depth - 1, 0);
    } else if (character === ',' && ++commas > bounds.commas) {
      return 'commas';
    }
  }
  return null;
}
