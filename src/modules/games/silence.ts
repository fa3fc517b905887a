import type { Terms } from '../../match/events.js';
import type { Match } from '../../match/match.js';
import { optionsHoldTypedText, typedNamesIn, withoutTypedText } from '../../match/typed-text.js';
import type { Players } from '../accounts/index.js';
import type { SourceOfText } from './source-of-text.js';

/** What a client draws at random, and nobody reads. */
const HEX = /^[\da-f-]+$/i;

/** Keeps a silenced player from putting their own text before others, in any game. */
export class Silence {
  constructor(
    private readonly players: Players,
    private readonly sourceOfText: SourceOfText,
  ) {}

  async checkNewGame(playerId: string, terms: Terms): Promise<void> {
    const { players } = this;
    if (terms.name !== undefined) await players.requireUnsilenced(playerId, 'give a game a title');
    if (optionsHoldTypedText(terms))
      await players.requireUnsilenced(playerId, 'name your own cards');
    await this.checkChance(playerId, terms.seed);
  }

  /** A seed or entropy is shown in the game's events, and can never be removed. */
  async checkChance(playerId: string, chosen: string | null | undefined): Promise<void> {
    if (!chosen || HEX.test(chosen)) return;
    await this.players.requireUnsilenced(
      playerId,
      'use words as a seed or entropy: send hex digits',
    );
  }

  async checkInviter(playerId: string, match: Match): Promise<void> {
    if (!(await this.holdsSilencedText(playerId, match))) return;
    const attempted = 'invite anyone to a game whose title or cards you named';
    await this.players.requireUnsilenced(playerId, attempted);
  }

  /** What a rematch that this player opens may copy. */
  async termsToCopy(openerId: string, played: Match): Promise<Terms> {
    const isBarred = await this.holdsSilencedText(openerId, played);
    return isBarred ? withoutTypedText(played.terms) : played.terms;
  }

  private async holdsSilencedText(playerId: string, match: Match): Promise<boolean> {
    if (!(await this.players.account(playerId)).silenced) return false;
    if (match.terms.name === undefined && typedNamesIn(match.terms).length === 0) return false;
    return (await this.sourceOfText(match)).authorId === playerId;
  }
}
