import type { ScoreHistory, Line } from '../kit.js';
import type { Event } from '../../client/index.js';
import { CALL_THRESHOLD } from '../../engine/high-bid/components.js';
import { scoreOf } from '../../engine/high-bid/scoring.js';
import { dollars, listed, who } from '../words.js';
import { titleOf, type HighBid } from './catalogue.js';
import { holdingAfter, NOTHING } from './holding.js';
import { marketName, tieBreak, unsoldNotes } from './wording.js';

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
      return {
        text: [`The bids were opened: ${listed(bids)}.`, ...tieBreak(game, data)].join(' '),
      };
    }
    case 'lotWon':
      return { text: `${who(game, data.seat)} won ${lot(data)} for ${dollars(data.paid)}.` };
    case 'lotUnsold':
      return {
        text: [`Nobody bid for ${titleOf(game, data.card)}.`, ...unsoldNotes(game, data)].join(' '),
      };
    case 'diceRolled': {
      const bonus = data.bonus > 0 ? `, with a ${dollars(data.bonus)} bonus` : '';
      const offer = `${who(game, data.seat)} offered ${titleOf(game, data.card)}`;
      return { text: `${offer} and rolled ${data.market}${bonus}.` };
    }
    case 'cardSold':
      return {
        text: `The bank paid ${dollars(data.price)}, and it went to ${marketName(data.market)}.`,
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

export function ending(game: HighBid, events: Event[]): string {
  const call = events.findLast((event) => event.type === 'endCalled');
  return call
    ? `${who(game, call.data.seat)} called the end, having more than ${dollars(CALL_THRESHOLD)} in cash and sets.`
    : 'The game ended when the lots ran out.';
}

/** Needs the events of a finished game, which show every hand that was dealt. */
export function scoreHistory(game: HighBid, events: Event[]): ScoreHistory {
  let holdings = game.players.map(() => NOTHING);
  const moments: number[][] = [];
  for (const event of events) {
    holdings = holdings.map((holding, seat) => holdingAfter(holding, seat, event));
    const { type, data } = event;
    if (type === 'gameFinished' || (type === 'lotOffered' && data.seller === null)) {
      moments.push(holdings.map((holding) => scoreOf(game.options.catalogue, holding)));
    }
  }
  return { caption: 'Scores, lot by lot', axes: { amount: 'Score', time: 'Lots played' }, moments };
}
