import type { Game } from '../../client/index.js';
import { timeSpan } from '../local-time.js';
import { who } from '../words.js';

export function TimeBanks({ game }: { game: Game }) {
  const banks = game.reserves?.filter(({ seat }) => !game.players[seat]?.level);
  if (!banks || game.status !== 'active') return null;
  return (
    <ul class="points" aria-label="Time banks">
      {banks.map(({ seat, seconds }) => (
        <li key={seat}>
          {who(game, seat)}: {seconds > 0 ? timeSpan(seconds) : 'nothing'} in the bank
        </li>
      ))}
    </ul>
  );
}
