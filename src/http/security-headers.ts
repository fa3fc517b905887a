/**
 * On every answer. They are a constant because @fastify/helmet works them out again for each
 * request, which a move cannot afford. The web client and /docs set policies of their own.
 */
export const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  // Not for subdomains: other services may share the domain, and their TLS is not ours to promise.
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** A route's options, for one whose answers no page of another origin may read. */
export const WITHOUT_CORS: object = { config: { cors: false } };
