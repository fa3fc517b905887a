import { escaped, plainPage, quoted } from '../../http/plain-page.js';
import type { Problem } from '../../http/problems.js';
import { oauthErrorOf } from './errors.js';
import { returnAddress } from './parameters.js';
import { originOf, redirectWith } from './redirect-uri.js';

/**
 * For a request that cannot be put to the player. No app is registered, so none is trusted with a
 * redirect: that would let any link to this server lead anywhere (RFC 9700, 4.11.2).
 */
export function errorPage(problem: Problem, query: string, iss: string): string {
  const error = oauthErrorOf(problem);
  const paragraphs = [
    problem.status === 400
      ? 'Its request is not valid, so it has been given nothing. Its author will want to know why:'
      : 'The server cannot take its request now. Try again shortly.',
    `<code>${escaped(error.error_description)}</code>`,
  ];
  const { data: app } = returnAddress.safeParse(Object.fromEntries(new URLSearchParams(query)));
  if (app) {
    const link = redirectWith(app.redirect_uri, { ...error, state: app.state, iss });
    paragraphs.push(
      `<a href="${escaped(link)}">Go back to ${quoted(originOf(app.redirect_uri))}</a>`,
    );
  }
  const html = paragraphs.map((one) => `<p>${one}</p>`).join('\n');
  return plainPage('../', 'This app cannot be approved', html);
}
