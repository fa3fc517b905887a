import { ascending } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import type { Section, Variant } from '../words.js';
import type { Catalogue } from './catalogue.js';
import * as box from './components.js';
import { HOUSE_CATALOGUE } from './house-catalogue.js';
import type { Options } from './types.js';

const MARKET_LIST = box.MARKETS.toReversed()
  .map((market) => `${box.MARKET_NAMES[market]} ${market}%`)
  .join(', ');

export function howToPlay({ buyerCards, marketDie, holdNewLot, rainbowDeal }: Options): Section[] {
  const ifBuyers = (text: string) => (buyerCards > 0 ? text : '');
  const start = [
    'Collect whole sets of antiques. A piece outside a whole set scores nothing.',
    `You start with ${dollars(box.STARTING_CASH)} and six pieces${rainbowDeal ? ', no more than two of them from one set' : ''}.`,
  ];
  const sealed = `The deck has ${counted(buyerCards, 'Buyer')}. A lot that comes with one takes one sealed bid from everyone instead. `;
  const auction = `Bid or pass in turn until one bidder is left. ${ifBuyers(sealed)}The winner pays, then trades. If nobody bids, the lot goes to the ${box.MARKET_NAMES[box.UNSOLD_MARKET]} and whoever opened the bidding trades.`;
  const trade = [
    `Sell up to three pieces, ${holdNewLot ? 'but not' : 'even'} the one that you have just won. The market die says which market takes a piece, and so what share of its value the bank pays: ${MARKET_LIST}.`,
    `The die's faces are ${marketDie.join(', ')}. ${marketDie.includes(0) ? 'On a 0 the other players bid for the piece. ' : ''}A ${box.BONUS_FACE} on the bonus die adds ${dollars(box.BONUS)}.`,
    ifBuyers(
      'Then you may give up a Buyer to buy up to three pieces from one market, at its rate.',
    ),
  ];
  const wild = `A Buyer fills one gap in a set, or else scores ${dollars(box.BUYER_VALUE)}. `;
  const winning = `The game ends after the last lot, or when a trader with more than ${dollars(box.CALL_THRESHOLD)} in cash and sets calls the end. Score your cash and whole sets. ${ifBuyers(wild)}In a tie, more cash wins.`;
  return [
    { paragraphs: start },
    { heading: 'The auction', paragraphs: [auction] },
    { heading: 'The trade', paragraphs: trade.filter(Boolean) },
    { heading: 'Winning', paragraphs: [winning] },
  ];
}

export function variant(options: Options): Variant {
  const { catalogue, buyerCards, marketDie, holdNewLot, rainbowDeal } = options;
  const die = ascending(marketDie).join(', ');
  const isTournament = holdNewLot && rainbowDeal;
  return {
    facts: [`Market die ${die}`, ...(isTournament ? ['Tournament rules'] : [])],
    houseRules: [
      !isTournament && holdNewLot && 'no selling the piece just won',
      !isTournament && rainbowDeal && 'no three of a set dealt',
      contentsOf(catalogue) !== contentsOf(HOUSE_CATALOGUE) && 'its own sets',
      die !== box.DEFAULT_MARKET_DIE.join(', ') && 'its own die',
      buyerCards !== box.DEFAULT_BUYER_CARDS && counted(buyerCards, 'Buyer'),
    ].filter((rule) => typeof rule === 'string'),
  };
}

/** As text to compare. The database does not keep the order of an object's keys. */
function contentsOf(catalogue: Catalogue): string {
  const entries = catalogue.flatMap((set) => [set, ...set.pieces]);
  return JSON.stringify(entries.map(({ name, value }) => [name, value]));
}
