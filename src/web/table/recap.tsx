import type { Game } from '../../client/index.js';
import type { Recap } from '../kit.js';
import { Sheet } from '../ui/sheet.js';
import { Seats, statusInRecap } from './seats.js';

export function RecapNotes({ recap: { notes } }: { recap: Recap }) {
  return notes.length > 0 ? <p class="notes">{notes.join(' ')}</p> : null;
}

/** A whole recap, away from the table. */
export function PastRecap({ game, recap }: { game: Game; recap: Recap }) {
  return (
    <>
      <div class="felt">
        <Seats game={game} statuses={game.players.map(({ seat }) => statusInRecap(recap, seat))} />
        <div class="recap">{recap.picture}</div>
      </div>
      <p>
        <b>{recap.headline}</b>
      </p>
      <RecapNotes recap={recap} />
    </>
  );
}

/** Stays on the table, for a player who looked away. */
export function LastRecap({ game, recaps, goal }: { game: Game; recaps: Recap[]; goal: string }) {
  const recap = recaps.findLast(({ weight }) => weight !== 'minor');
  if (!recap) {
    return (
      <p class="last-recap hstack">
        <span>
          <b>Goal:</b> {goal}
        </span>
      </p>
    );
  }
  const opener = (
    <span>
      <b>Last {recap.kind}:</b> {recap.headline}
    </span>
  );
  return (
    <Sheet class="last-recap hstack" opener={opener} title={`Last ${recap.kind}`}>
      <PastRecap game={game} recap={recap} />
    </Sheet>
  );
}
