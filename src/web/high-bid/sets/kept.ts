import type { Schemas } from '../../../client/index.js';
import { recall, remember } from '../../storage.js';
import { catalogueOf, type DraftSet, type Entry } from './draft.js';

// What this browser keeps of the player's own sets and house rules, from one game to the next.

export type Changes = Partial<Schemas['HighBidOptions']>;

const SETS = 'highBid.sets';
const RULES = 'highBid.rules';

export function keptSets(): readonly DraftSet[] | null {
  const sets = recall(SETS);
  return Array.isArray(sets) && sets.length > 0 && sets.every(isDraftSet) ? sets : null;
}

export function keepSets(sets: readonly DraftSet[]): void {
  remember(SETS, sets);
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

function isDraftSet(set: unknown): set is DraftSet {
  return isEntry(set) && 'pieces' in set && Array.isArray(set.pieces) && set.pieces.every(isEntry);
}

function isEntry(entry: unknown): entry is Entry {
  const { name, value } = (entry ?? {}) as Partial<Record<keyof Entry, unknown>>;
  return typeof name === 'string' && typeof value === 'string';
}
