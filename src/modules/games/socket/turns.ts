import type { SocketWriter } from '../../../http/socket/writer.js';
import { isOver, promptFor, promptIdOf } from '../../../match/match.js';
import type { Followers } from '../followers.js';
import type { HostedGame } from '../game-cache.js';

/** Sends `turn` once for each of a player's prompts, those already waiting too. */
export class Turns {
  private readonly announced = new Map<string, { promptSeq: number; version: number }>();
  private readonly stops: (() => void)[];

  constructor(
    followers: Followers,
    private readonly playerId: string,
    writer: SocketWriter,
  ) {
    this.stops = [
      followers.followPlayer(playerId, (game) => {
        const { match } = game;
        if (isOver(match)) this.announced.delete(match.id);
        else if (this.claim(game))
          writer.send({ type: 'turn', gameId: match.id, promptId: promptIdOf(match) });
      }),
      followers.closeOnRewind(writer, () =>
        [...this.announced].map(([gameId, { version }]) => [gameId, version] as const),
      ),
    ];
    followers.catchUpOn('turns', playerId);
  }

  /** True if the game has a prompt for the player that is not yet announced. The caller must do that. */
  claim({ match, version }: HostedGame): boolean {
    const { id, promptSeq } = match;
    if (promptFor(match, this.playerId) === null) return false;
    if (promptSeq <= (this.announced.get(id)?.promptSeq ?? 0)) return false;
    this.announced.set(id, { promptSeq, version });
    return true;
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }
}
