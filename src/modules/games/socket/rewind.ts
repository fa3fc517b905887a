import type { Followers, RewindWatcher } from '../followers.js';
import { CLOSE, type SocketWriter } from '../../../http/socket/writer.js';

/** To go on after the database lost what a socket was sent would splice two histories. */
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
