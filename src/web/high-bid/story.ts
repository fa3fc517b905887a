import type { ScoreHistory, Line } from '../kit.js';
import type { Event } from '../../client/index.js';
import { scoreOf } from '../../engine/high-bid/scoring.js';
import { dollars, listed, who } from '../words.js';
import { titleOf, type HighBid } from './catalogue.js';

export function narrate({ type, data }: Event, game: HighBid): Line | null {
  const lot = ({ card, withBuyer }: { card: string; withBuyer: boolean }) =>
    titleOf(game, card) + (withBuyer ? ' with a Buyer' : '');
  switch (type) {
    case 'lotOffered':
      return data.seller === null
        ? {
            text: `Up for ${data.withBuyer ? 'sealed bids' : 'auction'}: ${lot(data)}.`,
            opens: true,
          }
        : { text: `The bank declined, so ${who(game, data.seller, 'you')} put it up for auction.` };
    case 'sealedBidPlaced': {
      const amount = data.amount === undefined ? '' : ` of ${dollars(data.amount)}`;
      return { text: `${who(game, data.seat)} sealed a bid${amount}.` };
    }
    case 'sealedBidsRevealed': {
      const bids = data.bids.map((bid, seat) => `${who(game, seat, 'you')} ${dollars(bid)}`);
      return { text: `The bids were opened: ${listed(bids)}.` };
    }
    case 'lotWon':
      return { text: `${who(game, data.seat)} won ${lot(data)} for ${dollars(data.paid)}.` };
    case 'lotUnsold': {
      const place = data.market === null ? 'back to its seller' : `to the ${data.market}% market`;
      return { text: `Nobody bid, and ${titleOf(game, data.card)} went ${place}.` };
    }
    case 'diceRolled': {
      const bonus = data.bonus > 0 ? `, with a ${dollars(data.bonus)} bonus` : '';
      const offer = `${who(game, data.seat)} offered ${titleOf(game, data.card)}`;
      return { text: `${offer} and rolled ${data.market}${bonus}.` };
    }
    case 'cardSold':
      return {
        text: `The bank paid ${dollars(data.price)}, and put it in the ${data.market}% market.`,
      };
    case 'cardsBought': {
      const cards = listed(data.cards.map((card) => titleOf(game, card)));
      return {
        text: `${who(game, data.seat)} used a Buyer on ${cards}, for ${dollars(data.paid)}.`,
      };
    }
    case 'tradeEnded':
      return { text: `${who(game, data.seat)} finished trading.` };
    case 'endCalled':
      return { text: `${who(game, data.seat)} called the end.` };
    default:
      return null;
  }
}

/** Needs the events of a finished game, which show every hand that was dealt. */
export function scoreHistory(game: HighBid, events: Event[]): ScoreHistory {
  const holdings = game.players.map(() => ({ cash: 0, buyers: 0, cards: [] as string[] }));
  const moments: number[][] = [];

  function change(
    seat: number | null,
    { cash = 0, buyers = 0, gains = [] as readonly string[], loses = '' },
  ) {
    const holding = holdings[seat ?? -1];
    if (!holding) return;
    holding.cash += cash;
    holding.buyers += buyers;
    holding.cards = [...holding.cards, ...gains].filter((card) => card !== loses);
  }

  for (const { type, data } of events) {
    if (type === 'dealt' && 'hands' in data) {
      data.hands?.forEach((hand, seat) => change(seat, { cash: data.cash, gains: hand ?? [] }));
    } else if (type === 'lotWon') {
      change(data.seller, { cash: data.paid, loses: data.card });
      change(data.seat, { cash: -data.paid, buyers: Number(data.withBuyer), gains: [data.card] });
    } else if (type === 'diceRolled') {
      change(data.seat, { cash: data.bonus });
    } else if (type === 'cardSold') {
      change(data.seat, { cash: data.price, loses: data.card });
    } else if (type === 'cardsBought') {
      change(data.seat, { cash: -data.paid, buyers: -1, gains: data.cards });
    } else if (type === 'gameFinished' || (type === 'lotOffered' && data.seller === null)) {
      moments.push(holdings.map((holding) => scoreOf(game.options.catalogue, holding)));
    }
  }
  return { caption: 'Scores, lot by lot', moments };
}
