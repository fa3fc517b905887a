import { listed } from '../../base/words.js';
import type { GameEvent } from '../../engine/game-types.js';
import type { Line, Words } from '../../engine/words.js';
import { MATCH_EVENT_TYPES, type CancelReason, type MatchEvent } from '../events.js';
import { chooserAt } from './chooser.js';
import { nameInText, readerOf, who, whoMoved, type SeenGame } from './names.js';
import { endingOf, winnersOf } from './verdict.js';

export const CANCELLATIONS: Readonly<Record<CancelReason, string>> = {
  creator: 'The game was cancelled by its creator.',
  expired: 'The game was cancelled, as its seats never filled.',
  admin: 'An admin cancelled the game. It has no result, and changes no rating.',
};

/** A time is a number in the log, and text once it is shown. */
type Shown<E> =
  E extends GameEvent<infer Type, infer Data>
    ? GameEvent<Type, { [Field in keyof Data]: Field extends 'until' ? string : Data[Field] }> & {
        readonly player?: { readonly id: string; readonly name: string };
      }
    : never;

export interface Narration {
  readonly words: Words;
  /** As it stands now, whichever event is worded. */
  readonly game: SeenGame;
  /** A reader who has no seat may have had one, or been invited. */
  readonly readerId?: string | null;
  /** From the first event on. Only who made each move is read, so secrets may be left in. */
  readonly log: readonly GameEvent[];
  /** The game's events, from its last move on at least. Only its end needs them. */
  readonly lastEvents: () => readonly GameEvent[];
  readonly time: (iso: string) => string;
}

/** Words any event as it was shown. Null if it is not worth a sentence. */
export function narrator(narration: Narration) {
  const { words, game, log } = narration;
  return (event: GameEvent & { seq: number }): Line | null => {
    if (MATCH_EVENT_TYPES.has(event.type)) {
      const text = sentenceOf(event as Shown<MatchEvent>, narration);
      return text === null ? null : { text, opens: event.type === 'gameFinished' };
    }
    const { seq, data } = event;
    const reader = readerOf(game, log, seq);
    if (!('by' in data && 'seat' in data)) return words.event(event, reader);
    // A game words a move as its seat's own, whoever made it.
    const mover = (seat: number, you?: string) =>
      seat === data.seat ? whoMoved(game, seat, chooserAt(log, seq, seat)) : who(game, seat, you);
    const line = words.event(event, { ...reader, who: mover });
    return line && data.by === 'forced' ? { ...line, text: `${line.text} (No other move.)` } : line;
  };
}

function sentenceOf(event: Shown<MatchEvent>, narration: Narration): string | null {
  const { words, game, readerId, lastEvents, time } = narration;
  const { type, data, player } = event;
  // Seats move in a lobby, so its events go by their player. A built-in bot is none.
  const named = (you = 'You') => {
    if (!player) return 'A bot';
    return player.id === readerId ? you : nameInText(player);
  };
  switch (type) {
    case 'gameCreated':
      return `A table of ${words.name} was opened, with ${data.seats} seats.`;
    case 'playerJoined':
      return `${data.level ? `A bot (${data.level})` : named()} took a seat.`;
    case 'playerLeft':
      return `${named()} ${data.removed || !player ? 'got removed from' : 'left'} the table.`;
    case 'playerInvited':
      return `A seat was held for ${named('you')}.`;
    case 'invitationDeclined':
      return `${named()} declined the invitation.`;
    case 'invitationWithdrawn':
      return `The invitation to ${named('you')} was withdrawn.`;
    case 'seatsDrawn':
      return 'The seats were drawn at random.';
    case 'gameStarted':
      return `The players, in order, were ${listed(game.players.map((_, seat) => who(game, seat, 'you')))}.`;
    case 'controlChanged': {
      const phrases = {
        player: 'came back to the table',
        standIn: `${whyStoodIn(data)}, so a bot stood in`,
        resigned: 'resigned, and a bot took the seat',
      };
      return `${who(game, data.seat)} ${phrases[data.control]}.`;
    }
    case 'deadlineExtended':
      return 'The server was down, so the lost time was given back.';
    case 'reserveUsed':
      return null;
    case 'pauseProposed':
      return `${who(game, data.seat)} proposed a pause until ${time(data.until)}.`;
    case 'pauseAgreed':
      return `${who(game, data.seat)} agreed to the pause.`;
    case 'pauseDeclined':
      return data.seat === null ? null : `${who(game, data.seat)} called off the proposed pause.`;
    case 'gamePaused':
      return `The clocks stopped until ${time(data.until)}.`;
    case 'gameResumed':
      return data.seat === null ? 'The pause ended.' : `${who(game, data.seat)} ended the pause.`;
    case 'gameCancelled':
      return CANCELLATIONS[data.reason];
    case 'gameFinished':
      return `${endingOf(words, game, lastEvents())} ${winnersOf(game)}.`;
  }
}

/** Follows a player's name, or "You". */
export function whyStoodIn(handover: { byAdmin?: true; leftTournament?: true }): string {
  if (handover.byAdmin) return 'got suspended';
  return handover.leftTournament ? 'left the tournament' : 'ran out of time';
}
