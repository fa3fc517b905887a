import type { Schemas } from '../../client/index.js';
import { BID_STEP, EDITIONS, type Edition } from '../../engine/for-sale/editions.js';
import { dollars, listed } from '../words.js';

export function Rules({ options }: { options: Schemas['ForSaleOptions'] }) {
  const edition = EDITIONS[options.edition];
  const { properties, checks, bidMayMatch } = edition;
  return (
    <>
      <p>Buy properties, sell them for checks, and end with the most money.</p>
      <h3>First, buying</h3>
      <p>
        Each round has one property for each player, numbered from 1 to {properties.length}: the
        higher, the better. On your turn, {bidMayMatch ? 'match or beat' : 'beat'} the highest bid,
        or pass.
      </p>
      <p>
        If you pass you take the worst property left, and get half of your bid back, rounded{' '}
        {options.refundRounding} to {dollars(BID_STEP)}. The last player in pays in full and takes
        the best.
      </p>
      <p>Your cash has to last every round. You start with {startingCash(edition)}.</p>
      <h3>Then, selling</h3>
      <p>
        Each round has one check for each player, worth from {dollars(Math.min(...checks))} to{' '}
        {dollars(Math.max(...checks))}. Everyone picks a property in secret. The highest takes the
        biggest check, and so on down.
      </p>
      <h3>Winning</h3>
      <p>Add your checks to your cash. In a tie, more cash wins.</p>
    </>
  );
}

/** "$18,000 with 3 or 4 players and $14,000 with 5 or 6". */
function startingCash({ setups }: Edition): string {
  const amounts = [...new Set(setups.map(({ cash }) => cash))];
  return listed(
    amounts.map((amount, index) => {
      if (amounts.length === 1) return dollars(amount);
      const seats = setups.filter(({ cash }) => cash === amount).map(({ seats }) => seats);
      return `${dollars(amount)} with ${seats.join(' or ')}${index === 0 ? ' players' : ''}`;
    }),
  );
}
