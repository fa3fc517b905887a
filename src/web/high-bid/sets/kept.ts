import type { Schemas } from '../../../client/index.js';
import { recall, remember } from '../../storage.js';
import { catalogueOf, isBlank, type DraftSet, type Entry } from './draft.js';

// What this browser keeps of the player's own sets and house rules, from one game to the next.

export type Changes = Partial<Schemas['HighBidOptions']>;

const SETS = 'highBid.sets';
const EARLIER = 'highBid.earlierSets';
const RULES = 'highBid.rules';

/** The oldest goes when another is put by. */
const MOST_EARLIER = 10;

type Box = readonly DraftSet[];

export function keptSets(): Box | null {
  const sets = recall(SETS);
  return isBox(sets) ? sets : null;
}

/** Boxes that were cleared or replaced, the latest first. */
export function earlierBoxes(): Box[] {
  const boxes = recall(EARLIER);
  return Array.isArray(boxes) ? boxes.filter(isBox) : [];
}

/**
 * Only an edit of the kept box, given as `edited`, may overwrite it. Otherwise it is put by, as it
 * may be another tab's, or one that was cleared.
 */
export function keepSets(sets: Box, edited?: Box): void {
  const kept = keptSets();
  if (kept && !isSameBox(kept, edited) && !isSameBox(kept, sets)) {
    const others = earlierBoxes().filter((box) => !isSameBox(box, kept) && !isSameBox(box, sets));
    remember(EARLIER, [kept, ...others].slice(0, MOST_EARLIER));
  }
  if (!sets.every(isBlank)) remember(SETS, sets);
}

export function isSameBox(box: Box, other: Box | undefined): boolean {
  return JSON.stringify(box) === JSON.stringify(other);
}

export function keptChanges(): Changes {
  const { ownSets, ...changes } = (recall(RULES) ?? {}) as Changes & { ownSets?: boolean };
  const sets = ownSets ? keptSets() : null;
  return sets ? { ...changes, catalogue: catalogueOf(sets) } : changes;
}

/** The sets are kept apart, as typed, so that they outlast a game with the standard ones. */
export function keepChanges({ catalogue, ...changes }: Changes): void {
  remember(RULES, { ...changes, ownSets: catalogue !== undefined });
}

function isBox(sets: unknown): sets is Box {
  return Array.isArray(sets) && sets.length > 0 && sets.every(isDraftSet);
}

function isDraftSet(set: unknown): set is DraftSet {
  return isEntry(set) && 'pieces' in set && Array.isArray(set.pieces) && set.pieces.every(isEntry);
}

function isEntry(entry: unknown): entry is Entry {
  const { name, value } = (entry ?? {}) as Partial<Record<keyof Entry, unknown>>;
  return typeof name === 'string' && typeof value === 'string';
}
