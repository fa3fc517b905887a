import { itemAt } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import type { Event, Schemas } from '../../client/index.js';
import { named, priceOf, stage } from '../../engine/for-sale/words.js';
import type { Recap } from '../kit.js';
import { Shares } from '../table/recap.js';
import { ordinal, who } from '../words.js';
import { PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { holdingOf, salesOf, takingsByAuction } from './holding.js';

type Taking = ReturnType<typeof takingsByAuction>[number][number];
type Sale = Schemas['PropertiesSold']['sales'][number];

const WORDING = {
  auction: { verb: 'took', sign: '−', zero: 'Free' },
  sale: { verb: 'sold', sign: '+', zero: 'Void' },
};

export function recaps(game: ForSale, events: Event[]): Recap[] {
  const rounds = game.state?.rounds ?? 0;
  const isOwn = ({ seat }: { seat: number }) => seat === game.you?.seat;
  const holdingAt = (seat: number, seq: number) => holdingOf(seat, events.slice(0, seq));

  const auctions = takingsByAuction(events)
    .filter((takings) => takings.length === game.players.length)
    .map((takings, index): Recap => {
      const own = takings.find(isOwn);
      return {
        ...roundRecap(game, 'auction', takings.toReversed(), ({ paid }) => paid),
        seq: itemAt(takings, takings.length - 1).seq,
        title: `Auction ${index + 1} of ${rounds}`,
        stage: stage({ phase: 'buying', round: index + 1, rounds }),
        notes: own
          ? [
              ...whyPaid(own, takings),
              cashLeft(holdingAt(own.seat, own.seq).cash, rounds - index - 1),
            ]
          : [],
      };
    });
  const sales = salesOf(events).map(({ seq, sales }, index): Recap => {
    const own = sales.find(isOwn);
    return {
      ...roundRecap(game, 'sale', sales, ({ check }) => check),
      seq,
      title: `Sale ${index + 1} of ${rounds}`,
      stage: stage({ phase: 'selling', round: index + 1, rounds }),
      notes: own
        ? [whyGot(own, sales), `Your checks come to ${dollars(holdingAt(own.seat, seq).checks)}.`]
        : [],
    };
  });
  return [...auctions, ...sales];
}

/** `deals` has the best property first. */
function roundRecap<Deal extends { seat: number; card: number }>(
  game: ForSale,
  kind: keyof typeof WORDING,
  deals: readonly Deal[],
  moneyOf: (deal: Deal) => number,
) {
  const { verb, sign, zero } = WORDING[kind];
  const own = deals.find(({ seat }) => seat === game.you?.seat);
  const told = own ?? itemAt(deals, 0);
  const shares = deals.map((deal, index) => ({
    seat: deal.seat,
    isBest: index === 0,
    amount: moneyOf(deal) === 0 ? zero : sign + dollars(moneyOf(deal)),
    card: <PropertyCard card={deal.card} />,
  }));
  return {
    kind,
    weight: own ? 'own' : 'major',
    headline: `${who(game, told.seat)} ${verb} ${named(told.card)} for ${priceOf(moneyOf(told))}.`,
    picture: <Shares game={game} shares={shares} />,
  } as const;
}

function whyPaid(own: Taking, takings: Taking[]): string[] {
  if (own === takings.at(-1)) {
    return [own.paid > 0 ? 'As the last one in, you paid in full.' : 'All the others passed.'];
  }
  if (own.bid === 0) return ['You passed, so you took the lowest card left.'];
  const refund = own.bid - own.paid;
  return refund > 0
    ? [`You passed, and got back ${dollars(refund)} of your ${dollars(own.bid)} bid.`]
    : [`You passed, and half of your ${dollars(own.bid)} bid rounds down to no refund.`];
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
