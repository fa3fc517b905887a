import { Listeners } from '../../common/listeners.js';
import type { ChangeFeed } from '../../db/change-feed.js';
import type { SocketExtension } from '../games/index.js';
import { ANNOUNCEMENT_TOPIC } from './store.js';

/** Tells a player's sockets of an invitation to a tournament, its start and its end. */
export function tournamentSocket(feed: ChangeFeed): SocketExtension {
  const byPlayer = new Listeners<{ tournamentId: string; seq: number; status: string }>();
  feed.onHint(ANNOUNCEMENT_TOPIC, (hint) => {
    const [playerId = '', tournamentId = '', seq, status = ''] = hint.split(' ');
    byPlayer.emit(playerId, { tournamentId, seq: Number(seq), status });
  });
  return {
    onSignIn(writer, playerId) {
      // The node that made a change hears of it twice.
      const sent = new Map<string, number>();
      return byPlayer.add(playerId, ({ tournamentId, seq, status }) => {
        if (seq <= (sent.get(tournamentId) ?? 0)) return;
        sent.set(tournamentId, seq);
        writer.send({ type: 'tournament', tournamentId, status });
      });
    },
  };
}
