import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { DeliveryFailure, safeCodeOf } from '../delivery-failure.js';
import { checkedAddresses, faultIn, type AddressGuard } from './address-guard.js';

const MAX_ANSWER_BYTES = 16 * 1024;

export interface Post {
  readonly url: URL;
  readonly headers?: Record<string, string>;
  /** JSON, unless `headers` say otherwise. */
  readonly body: string | Buffer;
  /** The statuses whose body is wanted. */
  readonly readBodyOf?: readonly number[];
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Empty unless it was wanted, and is within the limit. */
  readonly body: string;
}

/** One request to a URL that a player chose. It follows no redirect, and ends when `signal` does. */
export async function post(
  { url, headers, body: sent, readBodyOf = [] }: Post,
  guard: AddressGuard,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const fault = faultIn(url, guard);
  if (fault) throw new DeliveryFailure(`The URL ${fault}.`, { verdict: 'final' });

  signal.throwIfAborted();
  const addresses = await Promise.race([
    checkedAddresses(url, guard),
    once(signal, 'abort').then(() => []),
  ]);
  // The same words for an unknown name and a private one, so that names cannot be probed.
  if (addresses.length === 0)
    throw new DeliveryFailure('The host has no address that may be used.');

  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
      const request = send(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'user-agent': 'Outcry', ...headers },
        // An agent of its own: no kept connection, and no proxy from the environment.
        agent: false,
        lookup: pinnedTo(addresses),
        signal,
      });
      request.on('response', resolve).on('error', reject);
      request.on('close', () => reject(new Error('Closed with no answer')));
      request.end(sent);
    });
    const status = response.statusCode ?? 0;
    const body = readBodyOf.includes(status) ? await bodyOf(response).catch(() => '') : '';
    response.destroy();
    return { status, headers: response.headers, body };
  } catch (error) {
    throw new DeliveryFailure(`The connection failed (${safeCodeOf(error)}).`);
  }
}

export function isSuccess({ status }: HttpResponse): boolean {
  return status >= 200 && status < 300;
}

export function statusFailure({ status }: HttpResponse, advice: DeliveryFailure['advice']) {
  const note = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return new DeliveryFailure(`The receiver answered ${status}${note}.`, advice);
}

/** A Retry-After header holds either seconds or a date. */
export function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (header === undefined) return undefined;
  // HTTP's dates are all in GMT, though the oldest form does not say so.
  const date = header.endsWith('GMT') ? header : `${header} GMT`;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(date) - now;
  return ms > 0 ? ms : undefined;
}

/** Answers the connection's own look-up, so that a name cannot change its address after the check. */
function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, options, done) => {
    setImmediate(() => done(null, options.all ? all : (addresses[0] ?? ''), all[0]?.family));
  };
}

async function bodyOf(response: IncomingMessage): Promise<string> {
  let body = Buffer.alloc(0);
  for await (const chunk of response) {
    body = Buffer.concat([body, chunk as Buffer]);
    if (body.length > MAX_ANSWER_BYTES) return '';
  }
  return body.toString();
}
