import { BID_STEP } from '../../engine/high-bid/components.js';
import type { Kit } from '../kit.js';
import { counted, isolated } from '../words.js';
import { BuyerCard, Face } from './cards.js';
import type { HighBid } from './catalogue.js';
import { Controls } from './controls.js';
import { FinalHand } from './final-hand.js';
import { describeAction, describeLegal } from './legal.js';
import { Options } from './options.js';
import { recaps } from './recaps.js';
import { Rules } from './rules.js';
import { keptChanges } from './sets/kept.js';
import { ending, narrate, scoreHistory } from './story.js';
import { Table } from './table.js';
import { tips } from './tips.js';
import { variant } from './variant.js';
import './cards.css';

export const highBid: Kit<HighBid> = {
  type: 'high-bid',
  name: 'High Bid',
  tagline: 'Win antiques, work the markets, and complete your sets.',
  goal: 'end with the most in cash and whole sets. Loose pieces score nothing.',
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
  keptChanges,
  Table,
  Controls,
  variant,
  tips,
  describeLegal,
  describeAction,
  narrate,
  recaps,
  ending,
  FinalHand,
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
