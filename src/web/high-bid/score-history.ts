import type { Event } from '../../client/index.js';
import { scoreOf } from '../../engine/high-bid/scoring.js';
import type { ScoreHistory } from '../kit.js';
import type { HighBid } from './catalogue.js';
import { holdingAfter, NOTHING } from './holding.js';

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
