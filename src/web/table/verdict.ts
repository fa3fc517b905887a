import { listed } from '../../base/words.js';
import type { Event, Game } from '../../client/index.js';
import type { Kit } from '../kit.js';
import { ordinal, readerOf, who } from '../words.js';

export function winnersOf(game: Game): string {
  const names = (game.result?.winners ?? []).map((seat) =>
    game.players[seat]?.control === 'standIn'
      ? `The bot standing in for ${who(game, seat, 'you')}`
      : who(game, seat),
  );
  return `${listed(names)} ${names.length > 1 ? 'shared the win' : 'won'}`;
}

/** Why a finished game ended. */
export function endingOf(kit: Kit, game: Game, events: Event[]): string {
  const isCutShort = events.some(
    ({ type, data }) => type === 'gameFinished' && data.reason === 'othersResigned',
  );
  return isCutShort
    ? 'The game was ended early, as the other players had resigned.'
    : kit.words.ending(events, readerOf(game));
}

/** Where the viewer came, unless the heading has said that they won. */
export function placingOf({ words }: Kit, { you, result, players }: Game): string | null {
  const own = result?.standings.find(({ seat }) => seat === you?.seat);
  if (!own || own.rank === 1) return null;
  return `You came ${ordinal(own.rank)} of ${players.length}, with ${words.score(own.total)}.`;
}

/** A sentence for each place in the standings that the totals alone do not explain. */
export function tieBreaksOf({ words }: Kit, game: Game): string[] {
  const standings = game.result?.standings ?? [];
  const hasResigned = ({ seat }: { seat: number }) => game.players[seat]?.control === 'resigned';
  const stayed = standings.filter((standing) => !hasResigned(standing));
  const ties = [...new Set(stayed.map(({ total }) => total))].flatMap((total) => {
    const tied = stayed.filter((standing) => standing.total === total);
    const [first, second] = tied;
    if (!first || !second) return [];
    const names = listed(tied.map(({ seat }, index) => who(game, seat, index ? 'you' : 'You')));
    const isShared = tied.every(({ rank }) => rank === first.rank);
    return `${names} tied on ${words.score(total)}${words.tieBreak?.(tied, isShared) ?? '.'}`;
  });
  return stayed.length < standings.length
    ? [...ties, 'A player who resigned ranks below those who stayed, whatever the score.']
    : ties;
}
