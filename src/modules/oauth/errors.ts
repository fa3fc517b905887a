import type { Problem } from '../../http/problems.js';

/** An error in OAuth's own form, which its libraries expect in place of a problem. */
export interface OAuthError {
  readonly error: string;
  readonly error_description: string;
}

const BY_FIELD: Partial<Record<string, string>> = {
  scope: 'invalid_scope',
  grant_type: 'unsupported_grant_type',
  response_type: 'unsupported_response_type',
};

const BY_CODE: Partial<Record<string, string>> = {
  limit_reached: 'invalid_grant',
  rate_limited: 'temporarily_unavailable',
  unavailable: 'temporarily_unavailable',
  internal: 'server_error',
};

export function oauthError(error: string, description: string): OAuthError {
  // RFC 6749 allows only these characters.
  return { error, error_description: description.replace(/[^ !#-[\]-~]/g, '?') };
}

export function oauthErrorOf({ code, detail, errors: [first] = [] }: Problem): OAuthError {
  const isWrongValue = first && !/required|once/.test(first.message);
  const error = isWrongValue ? BY_FIELD[first.field] : BY_CODE[code];
  return oauthError(error ?? 'invalid_request', detail);
}
