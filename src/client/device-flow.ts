import type { Outcry } from './client.js';
import { ConnectionError, isProblem, problemIn, ProblemError } from './errors.js';
import { isTransient, pause } from './retries.js';
import type { Schemas } from './types.js';

export interface DeviceSignIn {
  /** What the player is told that the program calls itself. */
  readonly app: string;
  readonly scopes: readonly Schemas['Scope'][];
  /** Show the player `link` to open, and `code` to compare. Or they can type the code at `page`. */
  readonly onCode: (shown: { code: string; link: string; page: string }) => void;
  readonly signal?: AbortSignal;
}

interface Started {
  readonly device_code: string;
  readonly user_code: string;
  readonly verification_uri: string;
  readonly verification_uri_complete: string;
  readonly expires_in: number;
  readonly interval: number;
}

const GRANT_TYPE = 'urn:ietf:params:oauth:grant-type:device_code';
const SLOW_DOWN_SECONDS = 5;
const TIMEOUT_MS = 30_000;

/**
 * A client for whichever player approves, by OAuth's device flow. Keep its `token`. It rejects with
 * the code `access_denied` if they say no, and `expired_token` if nobody answers.
 */
export async function signInByDevice(
  server: Outcry,
  { app, scopes, onCode, signal }: DeviceSignIn,
) {
  const post = (path: string, form: Record<string, string>) =>
    postForm(`${server.url}/oauth/${path}`, { client_id: app, ...form });
  const started = (await post('device', { scope: scopes.join(' ') })) as Started;
  const { device_code, user_code: code, verification_uri: page } = started;
  onCode({ code, page, link: started.verification_uri_complete });

  const end = Date.now() + started.expires_in * 1000;
  for (let { interval } = started; ;) {
    await pause(interval * 1000, signal);
    signal?.throwIfAborted();
    try {
      const issued = await post('token', { grant_type: GRANT_TYPE, device_code });
      return server.withToken((issued as { access_token: string }).access_token);
    } catch (error) {
      const isDown = !isProblem(error) || isTransient(error.problem);
      if (isProblem(error, 'slow_down')) interval += SLOW_DOWN_SECONDS;
      else if (isDown ? Date.now() > end : !isProblem(error, 'authorization_pending')) throw error;
    }
  }
}

async function postForm(url: string, form: Record<string, string>): Promise<object> {
  const init = { body: new URLSearchParams(form), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(url, { method: 'POST', ...init }).catch((cause: unknown) => {
    throw new ConnectionError(`${url} cannot be reached.`, { cause });
  });
  const body = (await response.json().catch(() => null)) as Record<string, string> | null;
  if (response.ok && body) return body;
  const problem = body?.error && { code: body.error, detail: body.error_description };
  throw new ProblemError(problemIn(response, problem));
}
