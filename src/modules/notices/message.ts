import type { z } from 'zod';
import type { GameView, Player } from '../../match/view.js';
import type { TournamentSummaryView, TournamentView } from '../tournaments/index.js';
import type { Channel } from './queries/channels.js';
import { isOfTournament, type GameNoticeType, type TournamentNoticeType } from './types.js';
import type { webhookNotice } from './webhooks/schema.js';

type Data = z.infer<typeof webhookNotice>['data'];

/** What the Game does not say. */
export type Details = Omit<Data, 'player' | 'url' | 'game' | 'tournament' | 'standings'> & {
  /** In a `yourTurn` for a person, which may stand in for `gameStarted`. */
  firstTurn?: boolean;
};

export interface TournamentDetails {
  readonly tournament: TournamentSummaryView;
  /** Of one that is finished: the leaders', and the player's own. */
  readonly standings?: TournamentView['standings'];
}

interface Envelope {
  /** The same on every attempt. */
  readonly id: string;
  readonly at: Date;
  readonly player: Player;
  /** The player's, if it is known. */
  readonly timeZone: string | null;
  /** The page to open. */
  readonly url: string;
}

/** One notice, ready for any type of channel. It knows the game only as its player sees it. */
export type Message =
  | (Envelope & { type: GameNoticeType; game: GameView; details?: Details })
  | (Envelope & { type: 'test'; game: null; details?: never })
  | (Envelope & { type: TournamentNoticeType; game: null; details: TournamentDetails });

export type TournamentMessage = Extract<Message, { type: TournamentNoticeType }>;

export function isTournamentMessage(message: Message): message is TournamentMessage {
  return isOfTournament(message.type);
}

/** How a type of channel writes names and times. */
export interface Style {
  name(name: string): string;
  time(time: Date): string;
}

/** For a type of channel that can give any number of times. A push can give only one. */
export interface ClockStyle extends Style {
  /** Two times of day. */
  hours(from: Date, until: Date): string;
}

export interface Wording {
  /** Holds nothing that a player wrote. */
  readonly title: string;
  readonly lines: string[];
}

/** Throws DeliveryFailure unless the receiver took the message. */
export type Send = (channel: Channel, message: Message, signal: AbortSignal) => Promise<void>;
