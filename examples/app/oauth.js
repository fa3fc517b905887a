// OAuth's authorization code flow with PKCE. Any OAuth library would do in its place.

/** @typedef {{ server: string, token: string }} Session */
/** @typedef {{ server: string, state: string, verifier: string }} Started */

const client = { client_id: 'example app', redirect_uri: location.origin + location.pathname };

/**
 * Sends the player to the server, to approve this page.
 * @param {string} typed The server's URL.
 */
export async function startSignIn(typed) {
  const server = new URL(typed).href.replace(/\/+$/, '');
  const [state, verifier] = [randomText(), randomText()];
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  sessionStorage.setItem('started', JSON.stringify({ server, state, verifier }));
  const query = new URLSearchParams({
    ...client,
    response_type: 'code',
    scope: 'play',
    state,
    code_challenge: base64url(new Uint8Array(hash)),
    code_challenge_method: 'S256',
  });
  location.assign(`${server}/oauth/authorize?${query}`);
}

/** Trades the code for a token, if the player has just come back with one. */
export async function finishSignIn() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has('state')) return;
  /** @type {Started | null} */
  const started = JSON.parse(sessionStorage.getItem('started') ?? 'null');
  sessionStorage.removeItem('started');
  history.replaceState(null, '', client.redirect_uri);
  // The first stops a forged answer. The second stops one server from being sent another's code.
  if (answer.get('state') !== started?.state || answer.get('iss') !== started.server) {
    throw new Error('That is not the answer to this page’s request.');
  }
  const code = answer.get('code');
  if (code === null) throw new Error(answer.get('error_description') ?? 'Not approved.');

  const grant = { grant_type: 'authorization_code', code, code_verifier: started.verifier };
  /** @type {{ access_token?: string, error_description?: string }} */
  const issued = await (await post(started.server, 'token', grant)).json();
  if (!issued.access_token) throw new Error(issued.error_description);
  const session = { server: started.server, token: issued.access_token };
  sessionStorage.setItem('session', JSON.stringify(session));
}

/** @returns {Session | null} */
export function currentSession() {
  return JSON.parse(sessionStorage.getItem('session') ?? 'null');
}

export function forgetSession() {
  sessionStorage.removeItem('session');
  dispatchEvent(new Event('signedout'));
}

/** @param {Session} session */
export async function signOut({ server, token }) {
  await post(server, 'revoke', { token });
  forgetSession();
}

/**
 * @param {string} server
 * @param {string} endpoint
 * @param {Record<string, string>} fields
 */
function post(server, endpoint, fields) {
  const body = new URLSearchParams({ ...client, ...fields });
  return fetch(`${server}/oauth/${endpoint}`, { method: 'POST', body });
}

function randomText() {
  return base64url(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {Uint8Array} bytes */
function base64url(bytes) {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
