import type { ComponentChildren } from 'preact';
import type { Game } from '../../client/index.js';
import type { TableProps } from '../kit.js';
import { Seats, statusInRecap, type SeatStatus } from './seats.js';

interface Props extends TableProps<Game> {
  statusOf: (seat: number) => SeatStatus;
  /** What is in the middle of the table. */
  children: ComponentChildren;
}

/** A recap covers the middle without removing it, so that nothing below it moves. */
export function Felt({ game, recap, latest, statusOf, children }: Props) {
  const statuses = game.players.map(({ seat }) => statusOf(seat));
  return (
    <section class={recap ? 'felt table in-recap' : 'felt table'} aria-label="The table">
      <Seats
        game={game}
        statuses={statuses.map((status, seat) =>
          recap ? { ...statusInRecap(recap, seat), detail: status.detail } : status,
        )}
      />
      <div class="middle one-column">
        <div class="position">{children}</div>
        {recap && (
          <div key={recap.seq} class="recap">
            {recap.picture}
          </div>
        )}
        {statuses.map(({ stake }) => stake)}
      </div>
      {latest}
    </section>
  );
}
