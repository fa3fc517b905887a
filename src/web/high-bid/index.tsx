import { dollars } from '../../base/money.js';
import { BID_STEP } from '../../engine/high-bid/components.js';
import { words } from '../../engine/high-bid/words.js';
import type { Kit } from '../kit.js';
import { BuyerCard, Face } from './cards.js';
import type { HighBid } from './catalogue.js';
import { Controls } from './controls.js';
import { FinalHand } from './final-hand.js';
import { Options } from './options.js';
import { recaps } from './recaps.js';
import { scoreHistory } from './score-history.js';
import { SetList } from './set-list.js';
import { keptChanges } from './sets/kept.js';
import { Table } from './table.js';
import { tips } from './tips.js';
import './cards.css';
import './collection.css';
import './markets.css';

export const highBid: Kit<HighBid> = {
  type: 'high-bid',
  words,
  tagline: 'Win antiques, work the markets, and complete your sets.',
  usualSeats: 4,
  Cover: () => (
    <>
      <Face set={{ name: 'Porcelain' }} name="Ming vase" value={300} />
      <BuyerCard />
      <Face set={{ name: 'Instruments' }} name="Violin" value={300} />
    </>
  ),
  Components: SetList,
  Options,
  keptChanges,
  Table,
  Controls,
  tips,
  recaps,
  FinalHand,
  scoreHistory,
  purse: ({ state: { mine } }) => mine && `${dollars(mine.cash)} cash`,
  orderLimits: ({ you, state: { auction, mine, lot } }) =>
    auction === null || !mine || lot?.seller === you?.seat
      ? null
      : { auction, cash: mine.cash, step: BID_STEP },
};
