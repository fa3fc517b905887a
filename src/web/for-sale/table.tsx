import { holderOf, type TableProps } from '../kit.js';
import { Felt } from '../table/felt.js';
import { statusInAuction, statusInSealedRound, type SeatStatus } from '../table/seats.js';
import { CheckCard, PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { Hand } from './hand.js';
import { takingsByAuction } from './holding.js';
import { Owned, Purchase, Spread } from './spread.js';

export function Table(props: TableProps<ForSale>) {
  const { game, events } = props;
  const { phase, round, table, mine } = game.state;
  // During a recap, the events run ahead of the position.
  const auctions = phase === 'buying' ? takingsByAuction(events.slice(0, game.seq)) : [];
  const holder = holderOf(game);
  const takings = auctions[round - 1] ?? [];

  function statusOf(seat: number): SeatStatus {
    if (phase === 'finished') return { text: 'Sold out' };
    if (phase === 'selling') return statusInSealedRound(game, seat);
    const taken = takings.find((taking) => taking.seat === seat);
    return taken ? { text: `Took ${taken.card}`, tone: 'out' } : statusInAuction(game, seat);
  }

  return (
    <>
      <Felt {...props} statusOf={statusOf}>
        <Spread game={game}>
          {takings.map((taking) => (
            <Owned key={taking.card} game={game} seat={taking.seat}>
              <span class="slot centred">
                <b>{taking.card}</b>
              </span>
              <Purchase {...taking} />
            </Owned>
          ))}
          {table.map((value, index) =>
            phase === 'buying' ? (
              <li key={value}>
                <PropertyCard card={value} />
              </li>
            ) : (
              <li key={`${round} ${index}`}>
                <CheckCard amount={value} />
              </li>
            ),
          )}
        </Spread>
      </Felt>
      {holder && (
        <Hand game={game} seat={holder.seat} events={events} selection={mine?.selection ?? null} />
      )}
    </>
  );
}
