import { dollarRange, dollars } from '../../../base/money.js';
import { UNPRINTABLE } from '../../../base/unprintable.js';
import {
  MAX_NAME_LENGTH,
  PIECE_VALUES,
  PIECES_IN_A_SET,
  SET_VALUES,
  SETS_IN_A_GAME,
} from '../../../engine/high-bid/components.js';
import type { PropertySet } from '../catalogue.js';
import { EMBLEMS } from '../emblems.js';
import { readAmount } from '../../read-amount.js';

/** A set's or a piece's two fields, as typed. */
export interface Entry {
  readonly name: string;
  readonly value: string;
}

export interface DraftSet extends Entry {
  readonly pieces: readonly Entry[];
}

/** Null where a field is fine. */
export type Faults = Readonly<Record<keyof Entry, string | null>>;

export const BLANK_ENTRY: Entry = { name: '', value: '' };

/** Adds blank pieces up to the fewest that a set may have. */
export function padded(set: DraftSet): DraftSet {
  const length = Math.max(set.pieces.length, PIECES_IN_A_SET.min);
  return { ...set, pieces: Array.from({ length }, (_, at) => set.pieces[at] ?? BLANK_ENTRY) };
}

export function entriesOf(set: DraftSet): Entry[] {
  return [set, ...set.pieces];
}

export function isBlank(set: DraftSet): boolean {
  return entriesOf(set).every(({ name, value }) => name === '' && value === '');
}

/** 0 if it has none that can be read. */
export function amountOf({ value }: Entry): number {
  return readAmount(value) ?? 0;
}

export function draftOf(catalogue: readonly PropertySet[]): DraftSet[] {
  const entryOf = ({ name, value }: PropertySet['pieces'][number]) => ({
    name,
    value: dollars(value),
  });
  return catalogue.map((set) => ({ ...entryOf(set), pieces: set.pieces.map(entryOf) }));
}

/**
 * A set named like a built-in one gets the same id. No other id is made from a name, as a name can
 * be erased and an id cannot.
 */
export function catalogueOf(sets: readonly DraftSet[]): PropertySet[] {
  const read = (entry: Entry) => ({ name: entry.name.trim(), value: amountOf(entry) });
  const ids = new Set<string>();
  return sets.map((set, index) => {
    const slug = set.name.toLowerCase().replace(/[^a-z\d]/g, '');
    const id = EMBLEMS.has(slug) && !ids.has(slug) ? slug : `set_${index + 1}`;
    ids.add(id);
    return { id, ...read(set), pieces: set.pieces.map(read) };
  });
}

export function faultsOfSet({ name, value }: Entry, index: number): Faults {
  const surplus = `A game has at most ${SETS_IN_A_GAME.max} sets: remove one.`;
  return {
    name: index < SETS_IN_A_GAME.max ? faultOfName(name) : surplus,
    value: faultOfValue(value, SET_VALUES, 'A set is worth whole dollars'),
  };
}

export function faultsOfPiece({ name, value }: Entry, index: number): Faults {
  const surplus = `A set has at most ${PIECES_IN_A_SET.max} pieces: remove one.`;
  return {
    name: index < PIECES_IN_A_SET.max ? faultOfName(name) : surplus,
    value: faultOfValue(value, PIECE_VALUES, 'A piece is worth whole hundreds'),
  };
}

export function isFaulty(set: DraftSet, index: number): boolean {
  return [faultsOfSet(set, index), ...set.pieces.map(faultsOfPiece)].some(
    ({ name, value }) => name ?? value,
  );
}

export function isAllowed(amount: number, { min, max, step }: typeof SET_VALUES): boolean {
  return amount >= min && amount <= max && amount % step === 0;
}

function faultOfName(typed: string): string | null {
  const name = typed.trim();
  if (name === '') return 'Give it a name.';
  if (name.length > MAX_NAME_LENGTH)
    return `That is too long: use ${MAX_NAME_LENGTH} characters at most.`;
  return UNPRINTABLE.test(name)
    ? 'That holds a tab or a hidden character. Try typing it out.'
    : null;
}

function faultOfValue(typed: string, range: typeof SET_VALUES, rule: string): string | null {
  if (typed.trim() === '') return 'Give it a value.';
  const amount = readAmount(typed);
  if (amount === null) return `Write the value in figures, such as ${dollars(range.min)}.`;
  return isAllowed(amount, range) ? null : `${rule}, from ${dollarRange(range)}.`;
}
