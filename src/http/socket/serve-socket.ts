import websocket from '@fastify/websocket';
import fastifyPlugin from 'fastify-plugin';
import { invalidField } from '../../base/refusal.js';
import type { HttpContext } from '../context.js';
import { Connection, type OpenSession } from './connection.js';

export const SOCKET_PATH = '/v1/ws';
export const HEARTBEAT_MS = 15_000;

/** A frame over the input limit gets an error. One over this is not even read, and ends the socket. */
const MAX_FRAME_BYTES = 4 * 1024 * 1024;

interface SocketOptions {
  readonly http: HttpContext;
  readonly openSession: OpenSession;
  readonly heartbeatMs: number;
}

export const serveSocket = fastifyPlugin<SocketOptions>(async (app, options) => {
  const { http, openSession, heartbeatMs } = options;
  const connections = new Set<Connection>();
  await app.register(websocket, {
    // `ws` would close the socket for bad UTF-8. Our parser answers with an error instead.
    options: { maxPayload: MAX_FRAME_BYTES, skipUTF8Validation: true },
    errorHandler: (error, _socket, request) => request.log.debug({ err: error }, 'A socket broke'),
    async preClose() {
      await Promise.all([...connections].map((connection) => connection.drain()));
    },
  });

  app.route({
    method: 'GET',
    url: SOCKET_PATH,
    handler() {
      throw invalidField('Upgrade', 'this path is a WebSocket: connect with a WebSocket client');
    },
    wsHandler(socket, request) {
      const connection = new Connection(socket, request, http, openSession);
      connection.start(request.headers.authorization, heartbeatMs);
      connections.add(connection);
      socket.once('close', () => connections.delete(connection));
      if (http.closing.aborted) void connection.drain();
    },
  });
});
