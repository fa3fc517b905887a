import type { Seat } from '../../../engine/seats.js';
import type { Caller } from '../../../http/access.js';
import type { SocketWriter } from '../../../http/socket/writer.js';
import type { SubscribeMessage } from '../schemas/socket.js';

/** How a module sends messages of its own over the socket. */
export interface SocketExtension {
  /** For messages to a player, whatever they subscribe to. Runs after `ready`; returns how to stop. */
  onSignIn?(writer: SocketWriter, playerId: string): () => void;
  /** For messages about the lobby, from `watchLobby` on. Returns how to stop. */
  onWatchLobby?(writer: SocketWriter): () => void;
  /** For messages about all of a player's games, from `watchGames` on. Returns how to stop. */
  onWatchGames?(writer: SocketWriter, caller: Caller): () => void;
  /** For messages about one game. Runs before its first `update`; throwing refuses `subscribe`. */
  onSubscribe?(
    writer: SocketWriter,
    caller: Caller | null,
    message: SubscribeMessage,
  ): Promise<SubscriptionListener>;
}

/** Start sending only in `update`: until that is called, the subscription may still be refused. */
export interface SubscriptionListener {
  /** Called for each version of the game that the viewer may see, with their seat in it. */
  update(seat: Seat | null): void;
  stop(): void;
}
