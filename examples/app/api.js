/** @import { Problem } from 'outcry' */
/** @import { Session } from './oauth.js' */
import { forgetSession } from './oauth.js';

/**
 * A GET or, with a body, a POST.
 * @param {Session} session
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
export async function call({ server, token }, path, body) {
  const response = await fetch(`${server}/v1/${path}`, {
    // Asks with the ETag even after Back, when a browser would not.
    cache: 'no-cache',
    headers: { authorization: `Bearer ${token}` },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (response.ok) return response.json();
  if (response.status === 401) forgetSession();
  /** @type {Problem} */
  const problem = await response.json();
  throw new Error(problem.detail);
}
