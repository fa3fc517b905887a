import { Refusal } from '../../base/refusal.js';
import type { Players } from '../accounts/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Tournaments } from '../tournaments/index.js';
import type { Reported } from './queries.js';

/** Reads the text that a player reports. Each call refuses what is hidden from them as if it did not exist. */
export class Subjects {
  constructor(
    private readonly players: Players,
    private readonly games: Pick<Games, 'moderation'>,
    private readonly chat: Pick<ChatModule, 'moderation'>,
    private readonly tournaments: Pick<Tournaments, 'typedText'>,
  ) {}

  async message(reporterId: string, gameId: string, number: number): Promise<Reported[]> {
    const key = { gameId, number };
    const { playerId, text, at } = await this.chat.moderation.messageSeenBy(reporterId, key);
    return [{ type: 'chat', ...key, authorId: playerId, text, saidAt: at }];
  }

  /** A tournament's game shows the tournament's text, so that is what is reported. */
  async game(reporterId: string, gameId: string, invite?: string): Promise<Reported[]> {
    const { tournamentId, ...typed } = await this.games.moderation.textSeenBy(
      reporterId,
      gameId,
      invite,
    );
    if (tournamentId !== null) return this.tournament(tournamentId);
    if (typed.text === null && typed.cardNames.length === 0) {
      throw new Refusal('not_found', 'This game has no title or card names to report.');
    }
    return [{ type: 'game', gameId, ...typed }];
  }

  /** After a handover, one player may have typed its name and another its cards: each gets a report. */
  async tournament(
    tournamentId: string,
    reporterId?: string,
    invite?: string,
  ): Promise<Reported[]> {
    const parts = await this.tournaments.typedText(tournamentId, reporterId, invite);
    return parts.map((typed) => ({ type: 'tournament', tournamentId, ...typed }));
  }

  async player(authorId: string): Promise<Reported[]> {
    const { name, deleted } = await this.players.get(authorId);
    if (deleted) throw new Refusal('not_found', 'This player has been erased, with their name.');
    return [{ type: 'player', authorId, text: name }];
  }
}
