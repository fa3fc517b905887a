import {
  BID_STEP,
  BONUS,
  BONUS_FACE,
  BUYER_VALUE,
  CALL_THRESHOLD,
  UNSOLD_MARKET,
} from '../../engine/high-bid/components.js';
import type { Kit } from '../kit.js';
import { counted, dollars, isolated } from '../words.js';
import { BuyerCard, Emblem, Face } from './cards.js';
import type { HighBid } from './catalogue.js';
import { Controls } from './controls.js';
import { Options } from './options.js';
import { scoreHistory, narrate } from './story.js';
import { Table } from './table.js';
import './cards.css';

export const highBid: Kit<HighBid> = {
  type: 'high-bid',
  name: 'High Bid',
  tagline: 'Win antiques, work the markets, and complete your sets.',
  usualSeats: 4,
  Cover: () => (
    <>
      <Face set={{ id: 'porcelain', name: 'Porcelain' }} name="Ming vase" value={300} />
      <BuyerCard />
      <Face set={{ id: 'instruments', name: 'Instruments' }} name="Violin" value={300} />
    </>
  ),
  Rules,
  Options,
  Table,
  Controls,
  narrate,
  scoreHistory,
  stage: ({ state: { lotsLeft, buyersLeft } }) =>
    lotsLeft === 0
      ? 'The last lot'
      : `${counted(lotsLeft, 'lot')} left, ${counted(buyersLeft, 'Buyer')}`,
  orderLimits: ({ you, state: { auction, mine, lot } }) =>
    auction === null || !mine || lot?.seller === you?.seat
      ? null
      : { auction, cash: mine.cash, step: BID_STEP },
  scoreParts(game, seat) {
    const standing = game.result?.standings.find((entry) => entry.seat === seat);
    if (!standing) return [];
    const { sets, buyers } = standing.breakdown;
    const parts = sets.map(({ id, value, wild }): [string, number] => {
      const name = game.options.catalogue.find((set) => set.id === id)?.name ?? id;
      return [isolated(name) + (wild ? ' with a Buyer' : ''), value];
    });
    if (buyers > 0) parts.push(['Spare Buyers', buyers]);
    return [...parts, ['Cash', standing.cash]];
  },
};

function Rules({ game }: { game?: HighBid }) {
  return (
    <>
      <p>Collect whole sets of antiques. A piece outside a whole set scores nothing.</p>
      <h3>The auction</h3>
      <p>
        Bid or pass in turn until one bidder is left. A lot that comes with a Buyer takes one sealed
        bid from everyone instead. The winner pays, then trades. If nobody bids, the lot goes to the{' '}
        {UNSOLD_MARKET}% market and whoever opened the bidding trades.
      </p>
      <h3>The trade</h3>
      <p>
        Sell up to three pieces. The market die says what share of a piece's value the bank pays,
        and which market it goes to. On a 0 the other players bid for it. A {BONUS_FACE} on the
        bonus die adds {dollars(BONUS)}.
      </p>
      <p>Then you may give up a Buyer to buy up to three pieces from one market, at its rate.</p>
      <h3>Winning</h3>
      <p>
        The game ends after the last lot, or when a trader with more than {dollars(CALL_THRESHOLD)}{' '}
        in cash and sets calls the end. Score your cash and whole sets. A Buyer fills one gap in a
        set, or else scores {dollars(BUYER_VALUE)}.
      </p>
      {game && (
        <>
          <h3>The sets in this game</h3>
          <ul class="sets">
            {game.options.catalogue.map((set) => (
              <li key={set.id}>
                <Emblem set={set} />
                <span class="set-name">
                  <bdi class="name">{set.name}</bdi> <small>{set.pieces.length} pieces</small>
                </span>
                <b>{dollars(set.value)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
