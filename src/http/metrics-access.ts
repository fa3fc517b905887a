import type { IncomingMessage } from 'node:http';
import { isLoopback } from '../base/loopback.js';
import { Refusal } from '../base/refusal.js';
import { isSameSecret } from '../common/secrets.js';
import { bearerToken } from './access.js';

const PROXY_HEADER = /^(?:forwarded|via|x-forwarded-.*|.*-ip)$/;

/** Throws unless the request has the token or, where there is none, is the operator's own. */
export function requireMetricsAccess(request: IncomingMessage, token: string | undefined): void {
  if (token === undefined) {
    if (isDirectAndLocal(request)) return;
    throw new Refusal(
      'forbidden',
      '/metrics answers only a direct request to localhost. To read it from elsewhere, set METRICS_TOKEN.',
    );
  }
  const sent = bearerToken(request.headers.authorization ?? '');
  if (sent !== undefined && isSameSecret(sent, token)) return;
  throw new Refusal('unauthenticated', 'Send "Authorization: Bearer <METRICS_TOKEN>".');
}

function isDirectAndLocal({ socket, headers, httpVersion }: IncomingMessage): boolean {
  const host = URL.parse(`http://${headers.host ?? ''}`)?.hostname ?? '';
  return (
    isLoopback(socket.remoteAddress ?? '') &&
    // A web page can point its own name at this machine, but its requests still carry that name.
    isLoopback(host) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name)) &&
    // The only sign of an nginx, before 1.29.7, that has been given nothing but `proxy_pass`.
    httpVersion !== '1.0'
  );
}
