import { listed, ordinal } from '../../base/words.js';
import type { GameEvent } from '../../engine/game-types.js';
import type { Words } from '../../engine/words.js';
import { isMatchEvent, OTHERS_RESIGNED } from '../events.js';
import { readerOf, who, type SeenGame } from './names.js';

/** By a seat's `control`: what the standings say beside its player. */
export const ABSENCES: Partial<Record<string, string>> = {
  resigned: 'Resigned',
  standIn: 'Finished by a bot',
};

export function winnersOf(game: SeenGame): string {
  const names = (game.result?.winners ?? []).map((seat) =>
    game.players[seat]?.control === 'standIn'
      ? `The bot standing in for ${who(game, seat, 'you')}`
      : who(game, seat),
  );
  return `${listed(names)} ${names.length > 1 ? 'shared the win' : 'won'}`;
}

/** Why a finished game ended. `events` must run from its last move to its end. */
export function endingOf(words: Words, game: SeenGame, events: readonly GameEvent[]): string {
  const isCutShort = events.some(
    (event) =>
      isMatchEvent(event) && event.type === 'gameFinished' && event.data.reason === OTHERS_RESIGNED,
  );
  return isCutShort
    ? 'The game was ended early, as the other players had resigned.'
    : words.ending(events, readerOf(game));
}

/** Where the viewer came, unless the heading has said that they won. */
export function placingOf(words: Words, { you, result, players }: SeenGame): string | null {
  const own = result?.standings.find(({ seat }) => seat === you?.seat);
  if (!own || own.rank === 1) return null;
  return `You came ${ordinal(own.rank)} of ${players.length}, with ${words.score(own.total)}.`;
}

/** A sentence for each place in the standings that the totals alone do not explain. */
export function tieBreaksOf(words: Words, game: SeenGame): string[] {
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

/** Who won, why the game ended, and then a line for each place. Empty until it is finished. */
export function resultOf(words: Words, game: SeenGame, events: readonly GameEvent[]): string[] {
  if (!game.result) return [];
  const places = game.result.standings.map((standing) => {
    const { seat, rank, total } = standing;
    const absence = ABSENCES[game.players[seat]?.control ?? ''];
    const parts = words.scoreParts?.(standing, readerOf(game)).join(', ');
    const place = `${ordinal(rank)}: ${who(game, seat)}, with ${words.score(total)}`;
    return `${[place, parts, absence].filter(Boolean).join('. ')}.`;
  });
  return [
    `${winnersOf(game)}.`,
    endingOf(words, game, events),
    ...places,
    ...tieBreaksOf(words, game),
  ];
}
