import type { SocketWriter } from '../../../http/socket/writer.js';
import { isOver, promptFor } from '../../../match/match.js';
import type { Followers } from '../followers.js';

/** Sends `turn` once for each of a player's prompts, those already waiting too. Returns how to stop. */
export function announceTurns(
  followers: Followers,
  playerId: string,
  writer: SocketWriter,
): () => void {
  const announced = new Map<string, { promptSeq: number; version: number }>();
  const stopFollowing = followers.followPlayer(playerId, ({ match, version }) => {
    if (isOver(match)) announced.delete(match.id);
    const promptId = promptFor(match, playerId);
    if (promptId === null || match.promptSeq <= (announced.get(match.id)?.promptSeq ?? 0)) return;
    announced.set(match.id, { promptSeq: match.promptSeq, version });
    writer.send({ type: 'turn', gameId: match.id, promptId });
  });
  const stopWatching = followers.closeOnRewind(writer, () =>
    [...announced].map(([gameId, { version }]) => [gameId, version] as const),
  );
  followers.catchUpOn('turns', playerId);
  return () => {
    stopFollowing();
    stopWatching();
  };
}
