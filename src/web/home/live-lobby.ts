import { useEffect, useState } from 'preact/hooks';
import type { LobbyMessage } from '../../client/index.js';
import { useSession } from '../session.js';
import { useListener } from '../ui/hooks.js';

/** The open tables and the queue's counts, kept current while the page is visible. */
export function useLiveLobby(): LobbyMessage | undefined {
  const { socket } = useSession();
  const [lobby, onLobby] = useState<LobbyMessage>();
  const [isHidden, setHidden] = useState(document.hidden);
  useListener(document, 'visibilitychange', () => setHidden(document.hidden));
  useEffect(() => (isHidden ? undefined : socket.watchLobby({ onLobby })), [socket, isHidden]);
  return lobby;
}
