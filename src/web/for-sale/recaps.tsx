import { itemAt } from '../../base/lists.js';
import type { Event, Schemas } from '../../client/index.js';
import { named, priceOf, stage, words } from '../../engine/for-sale/words.js';
import type { Recap } from '../kit.js';
import { withMovesMadeFor } from '../table/moved-for.js';
import { Share, Shares } from '../table/recap.js';
import { counted, dollars, ordinal, who } from '../words.js';
import { PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { holdingOf } from './hand.js';
import { salesOf, takingsByAuction } from './story.js';

type Taking = ReturnType<typeof takingsByAuction>[number][number];
type Sale = Schemas['PropertiesSold']['sales'][number];

export function recaps(game: ForSale, events: Event[]): Recap[] {
  const rounds = game.state?.rounds ?? 0;
  const isOwn = ({ seat }: { seat: number }) => seat === game.you?.seat;
  const holdingAt = (seat: number, seq: number) => holdingOf(seat, events.slice(0, seq));

  const auctions = takingsByAuction(events)
    .filter((takings) => takings.length === game.players.length)
    .map((takings, index): Recap => {
      const own = takings.find(isOwn);
      return {
        ...auctionRecap(game, takings.toReversed(), own),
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
      ...saleRecap(game, sales, own),
      seq,
      title: `Sale ${index + 1} of ${rounds}`,
      stage: stage({ phase: 'selling', round: index + 1, rounds }),
      notes: own
        ? [whyGot(own, sales), `Your checks come to ${dollars(holdingAt(own.seat, seq).checks)}.`]
        : [],
    };
  });
  return withMovesMadeFor(words, game, events, [...auctions, ...sales]);
}

/** `takings` has the best property first. */
function auctionRecap(game: ForSale, takings: Taking[], own: Taking | undefined) {
  const best = itemAt(takings, 0);
  const { seat, card, paid } = own ?? best;
  return {
    seq: best.seq,
    kind: 'auction',
    weight: own ? 'own' : 'major',
    headline: `${who(game, seat)} took ${named(card)} for ${priceOf(paid)}.`,
    picture: (
      <Shares>
        {takings.map((taking) => (
          <Share
            key={taking.seat}
            game={game}
            seat={taking.seat}
            isBest={taking === best}
            amount={taking.paid === 0 ? 'Free' : `−${dollars(taking.paid)}`}
          >
            <PropertyCard card={taking.card} />
          </Share>
        ))}
      </Shares>
    ),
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

/** `sales` has the best property first. */
function saleRecap(game: ForSale, sales: readonly Sale[], own: Sale | undefined) {
  const best = itemAt(sales, 0);
  const { seat, card, check } = own ?? best;
  return {
    kind: 'sale',
    weight: own ? 'own' : 'major',
    headline: `${who(game, seat)} sold ${named(card)} for ${priceOf(check)}.`,
    picture: (
      <Shares>
        {sales.map((sale) => (
          <Share
            key={sale.seat}
            game={game}
            seat={sale.seat}
            isBest={sale === best}
            amount={sale.check === 0 ? 'Void' : `+${dollars(sale.check)}`}
          >
            <PropertyCard card={sale.card} />
          </Share>
        ))}
      </Shares>
    ),
  } as const;
}

function whyGot(own: Sale, sales: readonly Sale[]): string {
  const place = sales.indexOf(own) + 1;
  if (place === sales.length) return 'The lowest property takes the lowest check.';
  const rank = place === 1 ? 'highest' : `${ordinal(place)} highest`;
  return `The ${rank} property takes the ${rank} check.`;
}
