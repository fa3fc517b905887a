import {
  BONUS,
  BONUS_FACE,
  BUYER_VALUE,
  CALL_THRESHOLD,
  MARKET_NAMES,
  MARKETS,
  STARTING_CASH,
  UNSOLD_MARKET,
} from '../../engine/high-bid/components.js';
import { counted, dollars } from '../words.js';
import { Emblem } from './cards.js';
import type { HighBid } from './catalogue.js';

const MARKET_LIST = MARKETS.toReversed()
  .map((market) => `${MARKET_NAMES[market]} ${market}%`)
  .join(', ');

export function Rules({ options }: { options: HighBid['options'] }) {
  const { catalogue, buyerCards, marketDie, holdNewLot, rainbowDeal } = options;
  const hasBuyers = buyerCards > 0;
  return (
    <>
      <p>Collect whole sets of antiques. A piece outside a whole set scores nothing.</p>
      <p>
        You start with {dollars(STARTING_CASH)} and six pieces
        {rainbowDeal && ', no more than two of them from one set'}.
      </p>
      <h3>The auction</h3>
      <p>
        Bid or pass in turn until one bidder is left.{' '}
        {hasBuyers &&
          `The deck has ${counted(buyerCards, 'Buyer')}. A lot that comes with one takes one sealed bid from everyone instead. `}
        The winner pays, then trades. If nobody bids, the lot goes to the{' '}
        {MARKET_NAMES[UNSOLD_MARKET]} and whoever opened the bidding trades.
      </p>
      <h3>The trade</h3>
      <p>
        Sell up to three pieces, {holdNewLot ? 'but not' : 'even'} the one that you have just won.
        The market die says which market takes a piece, and so what share of its value the bank
        pays: {MARKET_LIST}.
      </p>
      <p>
        The die's faces are {marketDie.join(', ')}.{' '}
        {marketDie.includes(0) && 'On a 0 the other players bid for the piece. '}A {BONUS_FACE} on
        the bonus die adds {dollars(BONUS)}.
      </p>
      {hasBuyers && (
        <p>Then you may give up a Buyer to buy up to three pieces from one market, at its rate.</p>
      )}
      <h3>Winning</h3>
      <p>
        The game ends after the last lot, or when a trader with more than {dollars(CALL_THRESHOLD)}{' '}
        in cash and sets calls the end. Score your cash and whole sets.{' '}
        {hasBuyers && `A Buyer fills one gap in a set, or else scores ${dollars(BUYER_VALUE)}. `}
        In a tie, more cash wins.
      </p>
      <h3>The sets in this game</h3>
      <ul class="sets">
        {catalogue.map((set) => (
          <li key={set.id}>
            <Emblem set={set} />
            <span class="set-name">
              <bdi class="name">{set.name}</bdi>{' '}
              <small>{counted(set.pieces.length, 'piece')}</small>
            </span>
            <b>{dollars(set.value)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
