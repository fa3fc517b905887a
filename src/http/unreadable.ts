import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { invalidField } from '../base/refusal.js';
import { headersTooLarge, PROBLEM_TYPE, problemOf, type Problem } from './problems.js';

type ClientError = Error & { code?: string };

/** Node reports the fault again for each later packet. */
const refused = new WeakSet<Socket>();

/**
 * For a request that is not HTTP or never arrives in full, and so has no reply object. `owed` is the
 * last answer still due on its connection.
 */
export function refuseUnreadable(error: ClientError, socket: Socket, owed?: ServerResponse): void {
  if (refused.has(socket)) return;
  refused.add(socket);
  const close = () => {
    // A client takes whatever is sent on an idle connection as the answer to its next request.
    if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT' || !socket.writable) socket.destroy();
    else socket.end(asHttp(problemFor(error)), () => socket.destroy());
  };

  if (!owed || socket.destroyed) close();
  // The fault is in a later request, so must not be taken as the answer to this one.
  else if (owed.req.complete) owed.once('finish', close);
  // The fault is in this request's body.
  else if (owed.socket && !owed.headersSent) close();
  else socket.destroy();
}

function problemFor({ code, message }: ClientError): Problem {
  if (code === 'HPE_HEADER_OVERFLOW') return headersTooLarge(randomUUID());
  const refusal = invalidField('request', `could not be read as HTTP: ${message}`);
  return problemOf(refusal.code, refusal.message, randomUUID(), refusal.facts);
}

function asHttp(problem: Problem): string {
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  return `${head.join('\r\n')}\r\n\r\n${body}`;
}
