import { PROBLEM_TYPE } from '../../src/http/problems.js';
import { SOCKET_PATH } from '../../src/http/socket/serve-socket.js';
import { refTo, type Schema } from './components.js';
import { problemResponses } from './problems.js';
import { securityOf } from './security.js';

export const SOCKET = `One socket follows any number of games. Each frame is one JSON message: a
\`ClientMessage\` up, a \`ServerMessage\` down.

Sign in with the \`Authorization\` header or, from a browser, with an \`auth\` message. Spectators need neither,
unless the server's \`publicView\` is false.

A message that is refused gets an \`error\`, with its \`ref\` or \`gameId\`, and the socket lives on.

Close codes: 1008 for a bad, expired or revoked token, or a suspended player; 1009 for a frame over 4 MiB; 1012 when the server restarts and 1013 when it cannot
take the socket now. After any close but 1008, reconnect and subscribe with the last \`seq\` you saw as \`after\`.
`;

const METRICS_FORBIDDEN = {
  description: '`forbidden`: The request is from elsewhere, or came through a proxy.',
  content: { [PROBLEM_TYPE]: { schema: refTo('Problem') } },
};

/** The paths that are not JSON routes. */
export function otherPaths(shared: Record<string, object>): object {
  const ok = {
    type: 'object',
    properties: { status: { const: 'ok', type: 'string' } },
    required: ['status'],
  };
  const probe = { description: 'It is.', content: { 'application/json': { schema: ok } } };
  const text = (type: string) => ({
    description: 'Here it is.',
    content: { [type]: { schema: { type: 'string' } } },
  });
  const operations = (
    operationId: string,
    summary: string,
    description: string,
    responses: object,
  ) => ({
    get: { operationId, tags: ['Operations'], summary, description, security: [], responses },
  });

  return {
    [SOCKET_PATH]: {
      get: {
        operationId: 'openSocket',
        tags: ['Socket'],
        summary: 'Open the WebSocket',
        description: SOCKET,
        security: securityOf({ access: 'anyone', scope: 'read' }),
        'x-client-message': refTo('ClientMessage'),
        'x-server-message': refTo('ServerMessage'),
        responses: {
          101: {
            description: 'The socket is open, and the server sends these messages.',
            content: { 'application/json': { schema: refTo('ServerMessage') } },
          },
          ...problemResponses(['invalid_request'], shared),
        },
      },
    },
    '/healthz': operations(
      'checkHealth',
      'Is the process alive?',
      'It does not touch the database.',
      { 200: probe },
    ),
    '/readyz': operations(
      'checkReady',
      'Can it serve games?',
      'It fails while the database is away.',
      {
        200: probe,
        ...problemResponses(['unavailable'], shared),
      },
    ),
    '/metrics': operations(
      'getMetrics',
      'Read the metrics',
      "In Prometheus's text format. It takes the server's `METRICS_TOKEN` as a bearer token. Without that setting, it answers only a direct request to localhost.",
      {
        200: text('text/plain'),
        ...problemResponses(['unauthenticated'], shared),
        403: METRICS_FORBIDDEN,
      },
    ),
    '/openapi.yaml': operations('getSpec', 'Read this document', 'It can be browsed at /docs.', {
      200: text('application/yaml'),
    }),
    '/openapi-tolerant.yaml': operations(
      'getTolerantSpec',
      'Read the tolerant form of this document',
      'Its responses also allow the types and enum values that later versions add.',
      { 200: text('application/yaml') },
    ),
    '/asyncapi.yaml': operations('getSocketSpec', "Read the socket's document", 'In AsyncAPI 3.', {
      200: text('application/yaml'),
    }),
  };
}

export const WEBHOOKS_TAG = { name: 'Webhooks', description: 'What the server sends to yours.' };

/** The request that the server makes to a player's webhook. */
export function noticeOperation(schema: Schema): object {
  const header = (name: string, description: string) => ({
    name,
    in: 'header',
    required: true,
    description,
    schema: { type: 'string' },
  });
  return {
    operationId: 'receiveNotice',
    // Under a tag that has routes, openapi-generator writes this operation's class over theirs.
    tags: [WEBHOOKS_TAG.name],
    summary: 'Receive a notice',
    description:
      'Sent to each webhook channel that wants it, signed as Standard Webhooks specifies.',
    security: [],
    parameters: [
      header('webhook-id', 'The same on every attempt at one notice.'),
      header('webhook-timestamp', 'When this attempt was made, in seconds since 1970.'),
      header('webhook-signature', "Made with the channel's secret."),
    ],
    requestBody: { required: true, content: { 'application/json': { schema } } },
    responses: { '2XX': { description: 'You have it.' } },
  };
}
