import { listed, ordinal } from '../../base/words.js';
import type { GameEvent } from '../../engine/game-types.js';
import type { Words } from '../../engine/words.js';
import { isMatchEvent, OTHERS_RESIGNED, type PlacedStanding } from '../events.js';
import { readerOf, who, type SeenGame } from './names.js';

/** The reasons for a place that is not by score. */
const ABSENCES = {
  standIn: {
    label: 'Finished by a bot',
    rule: 'Seats that a bot finished rank level, below those that were played out, whatever the score.',
  },
  resigned: {
    label: 'Resigned',
    rule: 'A player who resigned ranks below those who stayed, whatever the score.',
  },
  absent: { label: 'Never moved', rule: 'A player who never moved comes last.' },
};

type Table = Pick<SeenGame, 'players'>;

/** What the standings say beside a player who did not play the game out. */
export function absenceOf({ players }: Table, { seat, absent }: PlacedStanding) {
  if (absent) return ABSENCES.absent;
  const control = players[seat]?.control;
  return control === 'standIn' || control === 'resigned' ? ABSENCES[control] : null;
}

/** Only in event format 1, where a stand-in ranks by its own score. */
export function isStandInsPlace(game: Table, standing: PlacedStanding): boolean {
  return standing.absent === undefined && absenceOf(game, standing) === ABSENCES.standIn;
}

export function winnersOf(game: SeenGame): string {
  const names = (game.result?.standings ?? [])
    .filter(({ rank }) => rank === 1)
    .map((standing) =>
      isStandInsPlace(game, standing)
        ? `The bot standing in for ${who(game, standing.seat, 'you')}`
        : who(game, standing.seat),
    );
  if (names.length === 0) return 'Nobody won';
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
    : words.ending(events, readerOf(game, events));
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
  const reasonFor = (standing: PlacedStanding) =>
    isStandInsPlace(game, standing) ? null : absenceOf(game, standing);
  const byScore = standings.filter((standing) => reasonFor(standing) === null);
  const ties = [...new Set(byScore.map(({ total }) => total))].flatMap((total) => {
    const tied = byScore.filter((standing) => standing.total === total);
    const [first, second] = tied;
    if (!first || !second) return [];
    const names = listed(tied.map(({ seat }, index) => who(game, seat, index ? 'you' : 'You')));
    const isShared = tied.every(({ rank }) => rank === first.rank);
    return `${names} tied on ${words.score(total)}${words.tieBreak?.(tied, isShared) ?? '.'}`;
  });
  return [...ties, ...new Set(standings.flatMap((standing) => reasonFor(standing)?.rule ?? []))];
}

/** Who won, why the game ended, and then a line for each place. Empty until it is finished. */
export function resultOf(words: Words, game: SeenGame, events: readonly GameEvent[]): string[] {
  if (!game.result) return [];
  const places = game.result.standings.map((standing) => {
    const { seat, rank, total } = standing;
    const absence = absenceOf(game, standing)?.label;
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
