import type { ComponentChildren } from 'preact';
import type { Game } from '../../client/index.js';
import type { TableProps } from '../kit.js';
import { RecapPicture } from './recap.js';
import { Seats, type SeatStatus } from './seats.js';

interface Props extends TableProps<Game> {
  statusOf: (seat: number) => SeatStatus;
  /** What is in the middle of the table. */
  children: ComponentChildren;
}

/** A recap covers the position without removing it, so that nothing below the felt moves. */
export function Felt({ game, recap, latest, statusOf, children }: Props) {
  return (
    <section class="felt layered one-column" aria-label="The table">
      <div class={recap ? 'position stack covered' : 'position stack'}>
        <Seats game={game} statusOf={statusOf} />
        {children}
        {latest}
      </div>
      {recap && <RecapPicture key={recap.seq} recap={recap} />}
    </section>
  );
}
