import { itemAt } from '../../base/lists.js';
import { CHOSEN_SEED_WARNING, duration } from '../../base/words.js';
import { rulesOf } from '../../engine/registry.js';
import { TIMEOUTS_BEFORE_STAND_IN } from '../../match/moves.js';
import { quietPeriodFrom } from '../../match/quiet-hours.js';
import type { GameView, Player } from '../../match/view.js';
import { absenceOf } from '../../match/words/verdict.js';
import { CANCELLATIONS } from '../../match/words/events.js';
import {
  isTournamentMessage,
  type ClockStyle,
  type Message,
  type Style,
  type Wording,
} from './message.js';
import { tournamentWording } from './tournament-wording.js';

const list = new Intl.ListFormat('en');

const CLOSINGS: Record<string, string> = {
  started: 'has started without you',
  cancelled: 'was cancelled',
  withdrawn: 'no longer holds a seat for you',
};
const ABOUT_CLOCKS: readonly Message['type'][] = [
  'yourTurn',
  'deadlineSoon',
  'gameStarted',
  'invited',
];

/** Names only what is public at the table, and quotes no chat: a channel or an inbox may be shared. */
export function wordingOf(message: Message, style: Style): Wording {
  if (isTournamentMessage(message)) return tournamentWording(message, style);
  const { type, game, player, details = {} } = message;
  const addressee = `For ${style.name(player.name)}`;
  if (type === 'test') {
    return { title: 'A test from Outcry', lines: [`${addressee}: this channel works.`] };
  }

  const { name } = rulesOf(game.type);
  const namesOf = (players: readonly Player[]) =>
    list.format(players.map((one) => style.name(one.name)));
  const heading = game.name === null ? addressee : `${addressee} in "${style.name(game.name)}"`;
  const others = game.players.filter(({ id }) => id !== player.id);
  const role = game.host?.id === player.id && !game.you ? 'hosting' : 'playing with';
  const table = others.length === 0 ? `${heading}.` : `${heading}, ${role} ${namesOf(others)}.`;
  const from = namesOf(details.from ?? []);
  const due = dueTimeOf(message);
  const timed = (line: (time: string) => string) => (due ? [line(style.time(due))] : []);
  const deadline = timed((time) => `Move by ${time}, or the server moves for you.`);
  // On a phone, any notice replaces that of a turn.
  const turn = game.you?.prompt ? ['It is your turn.'] : [];
  const timeoutsLeft = TIMEOUTS_BEFORE_STAND_IN - (details.timeouts ?? 0);
  const standInWarning = `After ${timeoutsLeft} more in a row, a bot takes your seat.`;
  switch (type) {
    case 'yourTurn': {
      const news = [
        ...(details.firstTurn ? ['The game has started.'] : []),
        ...(details.resumed ? ['The pause is over.'] : []),
        ...(details.timeouts ? [`You ran out of time on your last move. ${standInWarning}`] : []),
      ];
      return { title: `Your turn in ${name}`, lines: [table, ...news, ...deadline] };
    }
    case 'timedOut':
      return {
        title: `You ran out of time in ${name}`,
        lines: [table, `The server moved for you. ${standInWarning}`, ...turn],
      };
    case 'deadlineSoon':
      return { title: `Your time is running out in ${name}`, lines: [table, ...deadline] };
    case 'gameStarted':
      return { title: `Your game of ${name} has started`, lines: [table] };
    case 'gameOver':
      // Only an admin can cancel a game that has begun.
      return game.status === 'cancelled'
        ? {
            title: `Your game of ${name} was cancelled`,
            lines: [table, ...(game.state ? [CANCELLATIONS.admin] : [])],
          }
        : {
            title: `Your game of ${name} is over`,
            lines: [`${heading}, the standings:`, ...standingsOf(game, style)],
          };
    case 'invited':
      return {
        title: `You are invited to ${game.rematchOf === null ? 'a game' : 'a rematch'} of ${name}`,
        lines: [
          `${heading}: ${from} has saved you a seat. ${game.rated ? 'Rated' : 'Unrated'}, ${paceOf(game)}.`,
          ...(game.fairness.chosenSeed ? [CHOSEN_SEED_WARNING] : []),
          ...timed((time) => `Accept or decline by ${time}.`),
        ],
      };
    case 'invitationAnswered': {
      const answer = details.accepted ? 'accepted' : 'declined';
      const isFree = !details.accepted && game.status === 'lobby';
      const next = isFree ? ['You can fill the seat another way.'] : [];
      const started = game.status === 'active' ? ['The game has started.', ...turn] : [];
      return {
        title: `Your invitation to ${name} was ${answer}`,
        lines: [`${heading}: ${from} ${answer}.`, ...next, ...started],
      };
    }
    case 'invitationClosed':
      return {
        title: `A game of ${name} ${CLOSINGS[details.reason ?? 'withdrawn']}`,
        lines: [`${heading}: the invitation from ${from} is closed.`],
      };
    case 'playerLeft':
      return {
        title: `A player left your game of ${name}`,
        lines: [`${heading}: ${from} left the lobby.`, 'You can fill the seat another way.'],
      };
    case 'botTookSeat':
      return {
        title: `A bot took your seat in ${name}`,
        lines: [table, 'It plays for you until you open the game and take your seat back.'],
      };
    case 'pauseProposed':
      return {
        title: `A pause is proposed in ${name}`,
        lines: [
          ...timed((time) => `${heading}: ${from} asks to stop the clocks until ${time}.`),
          'Open the game to agree or decline.',
          ...turn,
        ],
      };
    case 'pauseAnswered': {
      const answer = details.accepted
        ? 'the clocks are stopped'
        : `${from} refused to stop the clocks`;
      return {
        title: `Your pause in ${name} was ${details.accepted ? 'agreed' : 'refused'}`,
        lines: [...timed((time) => `${heading}: ${answer} until ${time}.`), ...turn],
      };
    }
    case 'chat': {
      const count = details.unread === 1 ? 'a message' : `${details.unread ?? 0} messages`;
      return {
        title: `New chat in ${name}`,
        lines: [`${heading}: ${count} from ${from}.`, ...turn],
      };
    }
  }
}

/** The pause and the quiet hours, which explain a deadline. */
export function clockLinesOf({ type, game, at }: Message, style: ClockStyle): string[] {
  if (!game || !ABOUT_CLOCKS.includes(type)) return [];
  const { pausedUntil, quietHours } = game;
  const quiet = quietHours && quietPeriodFrom(quietHours, at.getTime());
  return [
    ...(pausedUntil ? [`The game is paused until ${style.time(new Date(pausedUntil))}.`] : []),
    ...(quiet
      ? [`No clock runs from ${style.hours(new Date(quiet.from), new Date(quiet.until))}.`]
      : []),
  ];
}

/** The one time that a notice gives, after which it is of no use. */
export function dueTimeOf(message: Message): Date | null {
  if (isTournamentMessage(message)) return null;
  const { type, game, details } = message;
  const times: Partial<Record<Message['type'], string | null>> = {
    yourTurn: game?.deadline,
    deadlineSoon: game?.deadline,
    invited: game?.expiresAt,
    pauseProposed: game?.pauseProposal?.until,
    pauseAnswered: details?.until,
  };
  const time = times[type];
  return time ? new Date(time) : null;
}

/** Mail readers and Discord make links of bare hosts and addresses. A space prevents it. */
export function unlinked(name: string): string {
  return name.normalize().replace(/[.。．｡:@](?=\S)|[/\\](?=[/\\])/g, '$& ');
}

function standingsOf({ type, result, players }: GameView, style: Style): string[] {
  return (result?.standings ?? []).map((standing) => {
    const { rank, seat, total } = standing;
    const place = `(${rank}) ${style.name(itemAt(players, seat).name)} with ${rulesOf(type).words.score(total)}`;
    const absence = absenceOf({ players }, standing);
    return absence ? `${place}, ${absence.label.toLowerCase()}` : place;
  });
}

function paceOf({ turnSeconds }: GameView): string {
  return turnSeconds === null ? 'with no clock' : `${duration(turnSeconds)} a move`;
}
