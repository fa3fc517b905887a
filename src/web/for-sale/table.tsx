import type { TableProps } from '../kit.js';
import { Felt } from '../table/felt.js';
import { SeatName } from '../table/name-tag.js';
import { statusInAuction, statusInSealedRound, type SeatStatus } from '../table/seats.js';
import { CheckCard, PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { Hand } from './hand.js';
import { takingsByAuction } from './holding.js';

export function Table(props: TableProps<ForSale>) {
  const { game, events } = props;
  const { phase, round, table, mine } = game.state;
  const takings = phase === 'buying' ? (takingsByAuction(events)[round - 1] ?? []) : [];

  function statusOf(seat: number): SeatStatus {
    if (phase === 'finished') return { text: 'Sold out' };
    if (phase === 'selling') return statusInSealedRound(game, seat);
    const taken = takings.find((taking) => taking.seat === seat);
    return taken ? { text: `Took ${taken.card}`, tone: 'out' } : statusInAuction(game, seat);
  }

  return (
    <>
      <Felt {...props} statusOf={statusOf}>
        <ul class="spread" style={{ '--seats': game.seats }} aria-label="On the table">
          {takings.map(({ seat, card }) => (
            <li key={card} class="slot one-column">
              <b>{card}</b> <SeatName game={game} seat={seat} />
            </li>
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
        </ul>
      </Felt>
      {game.you && (
        <Hand seat={game.you.seat} events={events} selection={mine?.selection ?? null} />
      )}
    </>
  );
}
