import { isolated } from '../../words.js';
import type { Entry } from './draft.js';

// What the readers of lists and of tables share.

/** A name and a value in pasted text. The value is '' if there is none. */
export interface Found extends Entry {
  readonly line: number;
  /** Whether only a space, and no sign, mark or cell, shows that the number is not part of the name. */
  readonly bare?: boolean;
  /** For "Fans 1 500", which is read as "Fans" and 1,500: the other way to read it. */
  readonly otherwise?: Entry;
}

/** A set, and then its pieces. */
export type Group = [Found, ...Found[]];

/** Reports what was left out, or may have been misread. */
export type Note = (line: number, words: string) => void;

export const NAME_HEADING =
  /(?<![a-z])set|collection|group|categor|series|piece|item|card|propert|antique|name/i;
export const VALUE_HEADING = /value|price|worth|cost|total|amount|points|score|\$/i;
export const TOTAL =
  /^(?:sub|grand)?[ -]?(?:total|sum)s?(?: value| for .*| of .*)?[\s:$\d,.]*$| total$/i;

/** False for an empty line or a ruled one. */
export function hasContent(text: string): boolean {
  return /[\p{L}\p{N}]|(?![\u2500-\u259f])\p{So}/u.test(text);
}

export function quoted(text: string): string {
  return `“${isolated(text.replace(/\s+/g, ' ').trim())}”`;
}

export function leftOut(text: string, kind: 'heading' | 'total'): string {
  return `${quoted(text)} was left out, as a ${kind}.`;
}
