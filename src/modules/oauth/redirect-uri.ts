import { isLoopback } from '../../base/loopback.js';

const ANSWER_PARAMETERS = ['code', 'state', 'iss', 'error', 'error_description'];

/** Why a player may not be sent there, or null. These are the three kinds of RFC 8252. */
export function faultInRedirect(text: string): string | null {
  const url = /^[!-~]+$/.test(text) ? URL.parse(text) : null;
  if (!url) return 'must be a whole URL in ASCII, such as https://app.example/done';
  if (text.includes('#')) return 'must have no fragment';
  if (url.username || url.password) return 'must have no user name or password';
  const taken = ANSWER_PARAMETERS.find((name) => url.searchParams.has(name));
  if (taken) return `must not have the parameter ${taken}, which the answer adds`;
  const isLocal = url.protocol === 'http:' && isLoopback(url.hostname);
  // The dot of a reversed domain rules out javascript:, data:, file: and their like.
  if (url.protocol === 'https:' || isLocal || url.protocol.includes('.')) return null;
  return 'must be https, http at localhost, or a scheme such as com.example.app:';
}

/** Whom the code will really reach. A host is in Punycode, so that it cannot pass for another. */
export function originOf(redirectUri: string): string {
  const { protocol, origin } = new URL(redirectUri);
  return protocol.includes('.') ? protocol : origin;
}

/** Adds parameters, and leaves the app's own as it wrote them. */
export function redirectWith(
  redirectUri: string,
  added: Record<string, string | null | undefined>,
) {
  const url = new URL(redirectUri);
  const pairs = Object.entries(added).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  url.search = [url.search, ...pairs].filter(Boolean).join('&');
  return url.href;
}
