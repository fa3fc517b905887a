import type { Game } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { usePollCount } from '../ui/hooks.js';
import { timeLeft, who } from '../words.js';

/** In the dock, on the player's turn: how much of the time shown is their bank's. */
export function OwnTimeBank({ game }: { game: Game }) {
  const { you, reserves, turnEndsAt, deadline, waitingOn } = game;
  usePollCount(1000);
  const seconds = you?.prompt ? reserves?.[you.seat]?.seconds : undefined;
  if (seconds === undefined || turnEndsAt === null) return null;
  if (waitingOn.length > 1 && deadline !== null && Date.parse(deadline) <= serverNow()) {
    return <small>Your time is up, but you can still choose until the others have.</small>;
  }
  const untilBank = Date.parse(turnEndsAt) - serverNow();
  if (seconds === 0) return <small>You have no time bank for this move.</small>;
  if (untilBank <= 0) return <small>You are using your time bank.</small>;
  return (
    <small>
      Your time bank of {inBank(seconds)} starts in {timeLeft(untilBank)}.
    </small>
  );
}

export function TimeBanks({ game }: { game: Game }) {
  const banks = game.reserves?.filter(({ seat }) => !game.players[seat]?.level);
  if (!banks || game.status !== 'active') return null;
  return (
    <ul class="points" aria-label="Time banks">
      {banks.map(({ seat, seconds }) => (
        <li key={seat}>
          {who(game, seat)}: {seconds > 0 ? inBank(seconds) : 'nothing'} in the bank
        </li>
      ))}
    </ul>
  );
}

/** A bank is often a round amount, so "2d 0h" becomes "2d". */
function inBank(seconds: number): string {
  return timeLeft(seconds * 1000).replace(/ 0+\w$/, '');
}
