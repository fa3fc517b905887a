import ipaddr from 'ipaddr.js';
import type { FastifyServerOptions } from 'fastify';

/** Whose X-Forwarded-For to believe: anyone's, nobody's, so many hops', or these subnets'. */
export type TrustProxy = boolean | number | string[];

const HALVES = { ipv4: ['0.0.0.0/1', '128.0.0.0/1'], ipv6: ['::/1', '8000::/1'] };

/** Fastify trusts nobody when it is given a number, and throws on a subnet of every address. */
export function fastifyTrustProxy(trusted: TrustProxy): FastifyServerOptions['trustProxy'] {
  if (typeof trusted === 'number') return (_address, hop) => hop < trusted;
  if (!Array.isArray(trusted)) return trusted;
  return trusted.flatMap((subnet) =>
    /\/0+$/.test(subnet) ? HALVES[ipaddr.parseCIDR(subnet)[0].kind()] : subnet,
  );
}
