import { ascending } from '../../base/lists.js';
import { DEFAULT_BUYER_CARDS, DEFAULT_MARKET_DIE } from '../../engine/high-bid/components.js';
import { HOUSE_CATALOGUE } from '../../engine/high-bid/house-catalogue.js';
import type { Variant } from '../kit.js';
import { counted } from '../words.js';
import type { HighBid } from './catalogue.js';

type Catalogue = typeof HOUSE_CATALOGUE;

export function variant({ options }: Pick<HighBid, 'options'>): Variant {
  const { catalogue, buyerCards, marketDie, holdNewLot, rainbowDeal } = options;
  const die = ascending(marketDie).join(', ');
  const isTournament = holdNewLot && rainbowDeal;
  return {
    facts: [`Market die ${die}`, ...(isTournament ? ['Tournament rules'] : [])],
    houseRules: [
      !isTournament && holdNewLot && 'no selling the piece just won',
      !isTournament && rainbowDeal && 'no three of a set dealt',
      contentsOf(catalogue) !== contentsOf(HOUSE_CATALOGUE) && 'its own sets',
      die !== DEFAULT_MARKET_DIE.join(', ') && 'its own die',
      buyerCards !== DEFAULT_BUYER_CARDS && counted(buyerCards, 'Buyer'),
    ].filter((rule) => typeof rule === 'string'),
  };
}

/** As text to compare. The database does not keep the order of an object's keys. */
function contentsOf(catalogue: Catalogue): string {
  const entries = catalogue.flatMap((set) => [set, ...set.pieces]);
  return JSON.stringify(entries.map(({ name, value }) => [name, value]));
}
