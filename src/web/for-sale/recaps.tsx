import { itemAt } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import type { Event, Schemas } from '../../client/index.js';
import { named, priceOf, stage } from '../../engine/for-sale/words.js';
import type { Recap } from '../kit.js';
import { Arriving, Passing } from '../table/travel.js';
import { ordinal, readerOf } from '../words.js';
import { CheckCard, PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { holdingOf, salesOf, takingsByAuction } from './holding.js';
import { Owned, Purchase, Spread } from './spread.js';

type Taking = ReturnType<typeof takingsByAuction>[number][number];
type Sale = Schemas['PropertiesSold']['sales'][number];

interface Deal {
  seq: number;
  seat: number;
  card: number;
}

const WORDING = {
  auction: { verb: 'took', sign: '−', zero: 'Free' },
  sale: { verb: 'sold', sign: '+', zero: 'Void' },
};

export function recaps(game: ForSale, events: Event[]): Recap[] {
  const rounds = game.state?.rounds ?? 0;
  const isOwn = ({ seat }: { seat: number }) => seat === game.you?.seat;
  const chooserOf = ({ seat, seq }: Deal) => readerOf(game, events, seq).chooser(seat);
  const holdingAt = (seat: number, seq: number) => holdingOf(seat, events.slice(0, seq));

  const auctions = takingsByAuction(events)
    .filter((takings) => takings.length === game.players.length)
    .map((takings, index): Recap => {
      const own = takings.find(isOwn);
      return {
        ...roundRecap(game, 'auction', takings.toReversed(), ({ paid }) => paid, chooserOf),
        seq: itemAt(takings, takings.length - 1).seq,
        picture: <Bought game={game} takings={takings} />,
        stage: stage({ phase: 'buying', round: index + 1, rounds }),
        notes: own
          ? [
              ...whyPaid(own, takings, chooserOf(own)),
              cashLeft(holdingAt(own.seat, own.seq).cash, rounds - index - 1),
            ]
          : [],
      };
    });
  const sales = salesOf(events).map(({ seq, sales }, index): Recap => {
    const own = sales.find(isOwn);
    return {
      ...roundRecap(
        game,
        'sale',
        sales.map((sale) => ({ ...sale, seq })),
        ({ check }) => check,
        chooserOf,
      ),
      seq,
      picture: <Sold game={game} sales={sales} />,
      stage: stage({ phase: 'selling', round: index + 1, rounds }),
      notes: own
        ? [whyGot(own, sales), `Your checks come to ${dollars(holdingAt(own.seat, seq).checks)}.`]
        : [],
    };
  });
  return [...auctions, ...sales];
}

/** The last pass settles two properties. The others went to their buyers before the recap. */
function Bought({ game, takings }: { game: ForSale; takings: Taking[] }) {
  return (
    <Spread game={game}>
      {takings.map((taking, index) => (
        <Owned key={taking.card} game={game} seat={taking.seat}>
          <PropertyCard card={taking.card} />
          {index >= takings.length - 2 && <Purchase {...taking} />}
        </Owned>
      ))}
    </Spread>
  );
}

/** Each property lands on the check that it earned, which goes to its seller. */
function Sold({ game, sales }: { game: ForSale; sales: readonly Sale[] }) {
  return (
    <Spread game={game}>
      {sales.toReversed().map(({ seat, card, check }) => (
        <Owned key={card} game={game} seat={seat}>
          <Arriving from={seat}>
            <PropertyCard card={card} />
          </Arriving>
          <Passing later to={seat}>
            <CheckCard amount={check} />
          </Passing>
        </Owned>
      ))}
    </Spread>
  );
}

/** `deals` has the best property first. */
function roundRecap<D extends Deal>(
  game: ForSale,
  kind: keyof typeof WORDING,
  deals: readonly D[],
  moneyOf: (deal: D) => number,
  chooserOf: (deal: D) => string,
) {
  const { verb, sign, zero } = WORDING[kind];
  const own = deals.find(({ seat }) => seat === game.you?.seat);
  const told = own ?? itemAt(deals, 0);
  const shares = deals.map((deal, index) => ({
    seat: deal.seat,
    isBest: index === 0,
    amount: moneyOf(deal) === 0 ? zero : sign + dollars(moneyOf(deal)),
  }));
  return {
    kind,
    weight: own ? 'own' : 'major',
    headline: `${chooserOf(told)} ${verb} ${named(told.card)} for ${priceOf(moneyOf(told))}.`,
    shares,
  } as const;
}

function whyPaid(own: Taking, takings: Taking[], passer: string): string[] {
  if (own === takings.at(-1)) {
    return [own.paid > 0 ? 'As the last one in, you paid in full.' : 'All the others passed.'];
  }
  if (own.bid === 0) return [`${passer} passed, so you took the lowest card left.`];
  const refund = own.bid - own.paid;
  return refund > 0
    ? [`${passer} passed, and got back ${dollars(refund)} of your ${dollars(own.bid)} bid.`]
    : [`${passer} passed, and half of your ${dollars(own.bid)} bid rounds down to no refund.`];
}

function cashLeft(cash: number, auctionsLeft: number): string {
  return auctionsLeft > 0
    ? `You have ${dollars(cash)} for ${counted(auctionsLeft, 'more auction')}.`
    : `You keep ${dollars(cash)}. Now the selling begins.`;
}

function whyGot(own: Sale, sales: readonly Sale[]): string {
  const place = sales.indexOf(own) + 1;
  if (place === sales.length) return 'The lowest property takes the lowest check.';
  const rank = place === 1 ? 'highest' : `${ordinal(place)} highest`;
  return `The ${rank} property takes the ${rank} check.`;
}
