import { dollars } from '../../base/money.js';
import type { Schemas } from '../../client/index.js';
import { BID_STEP, EDITIONS } from '../../engine/for-sale/editions.js';
import { words } from '../../engine/for-sale/words.js';
import type { Kit, OptionsProps } from '../kit.js';
import { Choice } from '../ui/fields.js';
import { PropertyCard } from './cards.js';
import { Controls } from './controls.js';
import { FinalHand } from './hand.js';
import type { ForSale } from './game.js';
import { scoreHistory } from './holding.js';
import { orderCondition, OrderFields } from './order.js';
import { recaps } from './recaps.js';
import { Table } from './table.js';
import { tips } from './tips.js';
import './cards.css';

export const forSale: Kit<ForSale> = {
  type: 'for-sale',
  words,
  tagline: 'Buy houses cheap, then sell them dear. Quick to learn.',
  usualSeats: 4,
  Cover: () => [1, 20, 30].map((card) => <PropertyCard key={card} card={card} />),
  Options,
  Table,
  Controls,
  OrderFields,
  orderCondition,
  tips,
  recaps,
  FinalHand,
  scoreHistory,
  purse: ({ state: { mine } }) => mine && `${dollars(mine.cash)} cash`,
  orderLimits: ({ options: { edition }, state: { auction, mine } }) =>
    auction === null || !mine
      ? null
      : { auction, cash: mine.cash, step: BID_STEP, bidMayMatch: EDITIONS[edition].bidMayMatch },
};

function Options({ ruleset, changes, onChange }: OptionsProps) {
  const options = { ...ruleset.defaultOptions, ...changes } as Schemas['ForSaleOptions'];
  return (
    <Choice
      label="A passer's refund"
      value={options.refundRounding}
      choices={[
        ['down', 'Half, rounded down'],
        ['up', 'Half, rounded up'],
      ]}
      onChange={(refundRounding) => onChange({ refundRounding })}
    />
  );
}
