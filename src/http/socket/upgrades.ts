import { IncomingMessage } from 'node:http';
import { SOCKET_PATH } from './serve-socket.js';

const ASKED = Symbol('asked to upgrade');

/**
 * Node hands every request with an `Upgrade` header to the socket plugin, without its body. But
 * Java's HttpClient and `curl --http2` offer `h2c` on ordinary requests, which must be served as
 * such. So only a WebSocket at the socket's path counts as an upgrade.
 */
export class UpgradeOnlyToWebSocket extends IncomingMessage {
  declare private [ASKED]: boolean | null;

  get upgrade(): boolean {
    return (
      this[ASKED] === true &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      this.url?.split('?')[0] === SOCKET_PATH
    );
  }

  set upgrade(asked: boolean | null) {
    this[ASKED] = asked;
  }
}
