import type { Kit, OptionsProps } from '../kit.js';
import type { Schemas } from '../../client/index.js';
import { BID_STEP, EDITIONS } from '../../engine/for-sale/editions.js';
import { Choice } from '../ui/fields.js';
import { PropertyCard } from './cards.js';
import { Controls } from './controls.js';
import { FinalHand } from './final-hand.js';
import type { ForSale } from './game.js';
import { describeAction, describeLegal } from './legal.js';
import { OrderFields, orderCondition } from './order.js';
import { recaps } from './recaps.js';
import { Rules } from './rules.js';
import { scoreHistory, narrate, stageOf } from './story.js';
import { Table } from './table.js';
import { tips } from './tips.js';
import './cards.css';

export const forSale: Kit<ForSale> = {
  type: 'for-sale',
  name: 'For Sale',
  tagline: 'Buy houses cheap, then sell them dear. Quick to learn.',
  goal: 'buy properties, sell them for checks, and end with the most money.',
  usualSeats: 4,
  Cover: () => [1, 20, 30].map((card) => <PropertyCard key={card} card={card} />),
  Rules,
  Options,
  Table,
  Controls,
  OrderFields,
  orderCondition,
  tips,
  describeLegal,
  describeAction,
  narrate,
  recaps,
  FinalHand,
  scoreHistory,
  ending: () => 'The game ended when every property had been sold.',
  variant({ options: { edition, refundRounding } }) {
    const { name, bidMayMatch, refundRounding: usual } = EDITIONS[edition];
    return {
      facts: [`Edition: ${name}`, ...(bidMayMatch ? ['A bid may match the highest'] : [])],
      houseRules: refundRounding === usual ? [] : [`refunds round ${refundRounding}`],
    };
  },
  stage: ({ state: { phase, round, rounds } }) => stageOf(phase, round, rounds),
  orderLimits: ({ options: { edition }, state: { auction, mine } }) =>
    auction === null || !mine
      ? null
      : { auction, cash: mine.cash, step: BID_STEP, bidMayMatch: EDITIONS[edition].bidMayMatch },
  scoreParts(game, seat) {
    const standing = game.result?.standings.find((entry) => entry.seat === seat);
    if (!standing) return [];
    return [
      ['Checks', standing.breakdown.checks],
      ['Cash', standing.cash],
    ];
  },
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
