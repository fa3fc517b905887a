import { dollars } from '../../base/money.js';
import { listed } from '../../base/words.js';
import type { Section, Variant } from '../words.js';
import { BID_STEP, EDITIONS, type Edition } from './editions.js';
import type { Options } from './types.js';

export function howToPlay(options: Options): Section[] {
  const edition = EDITIONS[options.edition];
  const { properties, checks, bidMayMatch } = edition;
  const buying = [
    `Each round has one property for each player, numbered from 1 to ${properties.length}: the higher, the better. On your turn, ${bidMayMatch ? 'match or beat' : 'beat'} the highest bid, or pass.`,
    `If you pass you take the worst property left, and get half of your bid back, rounded ${options.refundRounding} to ${dollars(BID_STEP)}. The last player in pays in full and takes the best.`,
    `Your cash has to last every round. You start with ${startingCash(edition)}.`,
  ];
  const selling = `Each round has one check for each player, worth from ${dollars(Math.min(...checks))} to ${dollars(Math.max(...checks))}. Everyone picks a property in secret. The highest takes the biggest check, and so on down.`;
  return [
    { paragraphs: ['Buy properties, sell them for checks, and end with the most money.'] },
    { heading: 'First, buying', paragraphs: buying },
    { heading: 'Then, selling', paragraphs: [selling] },
    { heading: 'Winning', paragraphs: ['Add your checks to your cash. In a tie, more cash wins.'] },
  ];
}

export function variant({ edition, refundRounding }: Options): Variant {
  const { name, bidMayMatch, refundRounding: usual } = EDITIONS[edition];
  return {
    facts: [`Edition: ${name}`, ...(bidMayMatch ? ['A bid may match the highest'] : [])],
    houseRules: refundRounding === usual ? [] : [`refunds round ${refundRounding}`],
  };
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
