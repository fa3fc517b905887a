import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '../engine/registry.js';
import type { Terms } from './events.js';

// The text in a game's terms that can be erased. A seed and entropy cannot: the deal follows from them.

/** A tournament must have a name, and its games share it. */
export const ERASED_TOURNAMENT_NAME = 'Unnamed tournament';

export function withTitle({ ...terms }: Terms, name: string | null): Terms {
  if (name === null) delete terms.name;
  else terms.name = name;
  return terms;
}

export function withoutTypedText(terms: Terms): Terms {
  const untitled = withTitle(terms, terms.tournament ? ERASED_TOURNAMENT_NAME : null);
  return { ...untitled, options: optionsWithoutTypedText(terms) };
}

/** Such as the names of a creator's own cards. The options must have their defaults filled in. */
export function optionsHoldTypedText(game: Pick<Terms, 'type' | 'options'>): boolean {
  return !isDeepStrictEqual(game.options, optionsWithoutTypedText(game));
}

export function optionsWithoutTypedText({
  type,
  options,
}: Pick<Terms, 'type' | 'options'>): object {
  return rulesOf(type).withoutTypedText?.(options) ?? options;
}
