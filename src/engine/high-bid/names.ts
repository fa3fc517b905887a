import type { Reader } from '../words.js';
import { cardOf, type CardId } from './catalogue.js';
import { MARKET_NAMES, type Market } from './components.js';
import type { HighBid } from './types.js';

export function named(
  card: CardId,
  { options, typed }: Pick<Reader<HighBid>, 'options' | 'typed'>,
): string {
  const { name, set } = cardOf(options.catalogue, card);
  return `${typed(name)} (${typed(set.name)})`;
}

export function marketName(market: Market): string {
  return `the ${MARKET_NAMES[market]} (${market}%)`;
}
