import type { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { tryEach } from '../../common/due-work.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import * as pauses from '../../match/pauses.js';
import { timeOrNull } from '../../match/view.js';
import type { Answer, Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { GameCache } from './game-cache.js';
import { findOpenGameIds } from './queries/listings.js';
import type { awayReport } from './schemas/clock.js';

/** Small, because these commits are batched with players' moves, and would delay them. */
const GAMES_AT_ONCE = 20;

type AwayReport = z.infer<typeof awayReport>;
type AwayGame = AwayReport['games'][number];

/** Proposes, answers and ends pauses, in one game or in all of a player's. */
export class Pauses {
  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
  ) {}

  propose(requester: Requester, id: string, until: number): Promise<Answer> {
    return this.commands.runOnce(requester, ['pause', until, id], async (request) => {
      const wanted = await this.requestIn(id, requester.playerId, until);
      return this.commands.run(id, (game, now) => pauses.pause(game, wanted, now), request);
    });
  }

  agree(requester: Requester, id: string, until: number): Promise<Answer> {
    const decide: Decide = (game, now) => pauses.agreeToPause(game, requester.playerId, until, now);
    return this.commands.runOnce(requester, ['agreeToPause', until, id], (request) =>
      this.commands.run(id, decide, request),
    );
  }

  /** With `until`, only that proposal. */
  decline({ playerId }: Requester, id: string, until?: number): Promise<Answer> {
    return this.commands.run(id, (game, now) => {
      if (until !== undefined) pauses.requireProposed(game.match, playerId, until, now);
      return pauses.declinePause(game, playerId, now);
    });
  }

  /** With `until`, only that pause. */
  resume(requester: Requester, id: string, until?: number): Promise<Answer> {
    const { playerId } = requester;
    const decide: Decide = (game, now) => {
      if (until !== undefined) pauses.requirePaused(game.match, playerId, until);
      return pauses.resume(game, playerId, now);
    };
    const operation = ['resume', id, ...(until === undefined ? [] : [until])];
    return this.commands.runOnce(requester, operation, (request) =>
      this.commands.run(id, decide, request),
    );
  }

  /** Each game commits by itself. A retry after a failure changes none that was already done. */
  proposeInAll({ playerId, key }: Requester, until: number): Promise<AwayReport> {
    const { database, clock, idempotency } = this.context;
    return idempotency.onceInSteps(keyed(playerId, key, 'away', until), async () => {
      pauses.requireValidEnd(until, clock.now());
      const ids = await findOpenGameIds(database.queries, playerId);
      const games: AwayGame[] = [];
      const propose = async (id: string) => {
        const outcome = await this.proposeForAbsence(id, playerId, until);
        if (outcome) games.push(outcome);
      };
      await tryEach(ids, propose, GAMES_AT_ONCE);
      return { games: games.sort((a, b) => b.gameId.localeCompare(a.gameId)) };
    });
  }

  /** Null for a game that the player only hosts. */
  private async proposeForAbsence(
    gameId: string,
    playerId: string,
    until: number,
  ): Promise<AwayGame | null> {
    try {
      const wanted = await this.requestIn(gameId, playerId, until);
      const decide: Decide = (game, now) => pauses.pauseAtLeast(game, wanted, now);
      const ask = async () => (await this.commands.run(gameId, decide)).match.pause;
      const first = await ask();
      // If that began another player's shorter pause, this asks to lengthen it.
      const pause = first.proposal || (first.until ?? 0) >= until ? first : await ask();
      const isPaused = (pause.until ?? 0) >= until;
      return {
        gameId,
        outcome: isPaused ? 'paused' : 'proposed',
        until: timeOrNull(isPaused ? pause.until : (pause.proposal?.until ?? null)),
        reason: null,
      };
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
      if (error.code === 'not_seated' || error.code === 'not_found') return null;
      return { gameId, outcome: 'notPaused', until: null, reason: error.message };
    }
  }

  /** A person need not ask programs, few of which would answer. A program must ask everyone. */
  private async requestIn(id: string, playerId: string, until: number) {
    const { directory } = await this.cache.read(id);
    const programs = [...directory.values()].filter(({ kind }) => kind === 'bot');
    const excused = directory.get(playerId)?.kind === 'human' ? programs.map((one) => one.id) : [];
    return { playerId, until, excused };
  }
}
