import { range } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import type { Event } from '../../client/index.js';
import { SALES_PER_TRADE } from '../../engine/high-bid/components.js';
import { whoChose } from '../../match/words/names.js';
import type { Dealt } from '../kit.js';
import { whose } from '../words.js';
import { PieceCard } from './cards.js';
import type { HighBid } from './catalogue.js';

/** A trade in progress: a place for each sale that it allows, filled as they are made. */
export function Trade({ game, events }: { game: Dealt<HighBid>; events: Event[] }) {
  const { trade, mine } = game.state;
  if (!trade) return <div class="lot hstack" />;
  const { seat, salesLeft, offered, bought } = trade;
  const trader = whoChose(
    game,
    seat,
    game.players[seat]?.control === 'player' ? 'player' : 'standIn',
  );
  return (
    <div class="lot hstack trade">
      <ol class="sales" aria-label="Sales in this trade">
        {range(1, bought ? offered.length : SALES_PER_TRADE).map((number) => {
          const card = offered[number - 1];
          return (
            <li key={number}>
              {card ? (
                <PieceCard game={game} card={card} />
              ) : (
                <span class="slot one-column">Sale {number}</span>
              )}
              {card && <b>{proceedsOf(card, events)}</b>}
            </li>
          );
        })}
      </ol>
      <div class="one-column">
        <h2>{trader === 'You' ? 'Your trade' : 'Trading'}</h2>
        {trader !== 'You' && <p>{trader}</p>}
        <p>{bought ? 'The purchase is made.' : `${counted(salesLeft, 'sale')} left.`}</p>
        {mine && (
          <p>
            {whose(game)} score: <b>{dollars(mine.score)}</b>
          </p>
        )}
      </div>
    </div>
  );
}

/** What the latest offer of a card brought its seller, with any bonus. */
function proceedsOf(card: string, events: Event[]): string {
  const rolled = events.findLastIndex(
    ({ type, data }) => type === 'diceRolled' && data.card === card,
  );
  let proceeds = 0;
  let isKept = false;
  for (const { type, data } of events.slice(rolled)) {
    if (type === 'diceRolled' && data.card === card) proceeds += data.bonus;
    if (type === 'cardSold' && data.card === card) proceeds += data.price;
    if (type === 'lotWon' && data.card === card) proceeds += data.paid;
    if (type === 'lotUnsold' && data.card === card) isKept = true;
  }
  if (isKept) return 'Kept';
  return proceeds > 0 ? `+${dollars(proceeds)}` : '';
}
