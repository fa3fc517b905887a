import type { Kit, OptionsProps } from '../kit.js';
import type { Schemas } from '../../client/index.js';
import { BID_STEP, EDITIONS } from '../../engine/for-sale/editions.js';
import { Choice } from '../ui/fields.js';
import { dollars } from '../words.js';
import { PropertyCard } from './cards.js';
import { Controls } from './controls.js';
import { OrderFields, orderCondition } from './order.js';
import { scoreHistory, narrate } from './story.js';
import { Table, type ForSale } from './table.js';
import './cards.css';

export const forSale: Kit<ForSale> = {
  type: 'for-sale',
  name: 'For Sale',
  tagline: 'Buy houses cheap, then sell them dear. Quick to learn.',
  usualSeats: 4,
  Cover: () => [1, 20, 30].map((card) => <PropertyCard key={card} card={card} />),
  Rules,
  Options,
  Table,
  Controls,
  OrderFields,
  orderCondition,
  narrate,
  scoreHistory,
  stage: ({ state: { phase, round, rounds } }) =>
    `${phase === 'buying' ? 'Buying' : 'Selling'}, round ${round} of ${rounds}`,
  orderLimits: ({ state: { auction, mine } }) =>
    auction === null || !mine ? null : { auction, cash: mine.cash, step: BID_STEP },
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

function Rules({ game }: { game?: ForSale }) {
  const { refundRounding = 'down', edition } = game?.options ?? {};
  const bidMayMatch = edition && EDITIONS[edition].bidMayMatch;
  return (
    <>
      <p>Buy properties, sell them for checks, and end with the most money.</p>
      <h3>First, buying</h3>
      <p>
        Each round has one property for each player: the higher its number, the better. On your
        turn, {bidMayMatch ? 'match or beat' : 'beat'} the highest bid, or pass.
      </p>
      <p>
        If you pass you take the worst property left, and get half of your bid back, rounded{' '}
        {refundRounding} to {dollars(BID_STEP)}. The last player in pays in full and takes the best.
        Your cash has to last every round.
      </p>
      <h3>Then, selling</h3>
      <p>
        Each round has one check for each player. Everyone picks a property in secret. The highest
        takes the biggest check, and so on down.
      </p>
      <h3>Winning</h3>
      <p>Add your checks to your cash. In a tie, more cash wins.</p>
    </>
  );
}
