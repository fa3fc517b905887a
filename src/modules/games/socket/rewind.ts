import { CLOSE, type SocketWriter } from '../../../http/socket/writer.js';
import type { Followers, RewindWatcher } from '../followers.js';

/** Closes a socket if a failover lost events that it was sent, so that its client reloads the game. */
export function closeOnRewind(
  followers: Followers,
  writer: SocketWriter,
  versions: RewindWatcher['versions'],
): () => void {
  return followers.watchForRewind({
    versions,
    rewound: () => writer.close(CLOSE.restarting, 'The database went back: reconnect.'),
  });
}
