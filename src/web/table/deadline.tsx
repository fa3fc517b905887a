import { capitalised } from '../../base/words.js';
import type { Game } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { clockTime, quietHoursText, timeSpan } from '../local-time.js';
import { Countdown } from '../ui/countdown.js';
import { usePollCount } from '../ui/hooks.js';
import { Sheet } from '../ui/sheet.js';
import { bankOf, deadlineLine, deadlineParts, isTimed, type Timed } from './deadline-words.js';
import './times.css';

/** For the dock's header: the countdown, and a line with its clock time and causes that opens more. */
export function Deadline({ game }: { game: Game }) {
  usePollCount(1000);
  if (!isTimed(game)) return null;
  const line = deadlineLine(game, serverNow());
  return (
    <>
      <Countdown brief until={game.deadline} />
      {line && (
        <Sheet title="How the deadline adds up" class="deadline" opener={<span>{line}</span>}>
          <DeadlineSum game={game} />
        </Sheet>
      )}
    </>
  );
}

function DeadlineSum({ game }: { game: Timed }) {
  const now = serverNow();
  const rows = [
    ['Asked to move', clockTime(game.turnClock.startedAt, now)],
    ...deadlineParts(game).map(([name, seconds]) => [capitalised(name), `+ ${timeSpan(seconds)}`]),
    ['Deadline', clockTime(game.deadline, now)],
  ];
  return (
    <>
      <table class="deadline-sum">
        <tbody>
          {rows.map(([name, value]) => (
            <tr key={name}>
              <th>{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {bankOf(game) > 0 && (
        <p>Time after {clockTime(game.turnEndsAt, now)} comes out of the bank, for good.</p>
      )}
      {game.quietHours && <p>{quietHoursText(game.quietHours, now)}</p>}
    </>
  );
}
