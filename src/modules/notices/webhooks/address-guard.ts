import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
/** In a public range, but on Azure it reaches the host's own platform services. */
const AZURE_PLATFORM = '168.63.129.16';

/** Where a player may have the server send requests. */
export interface AddressGuard {
  readonly allowsHttp: boolean;
  allows(address: string): boolean;
  resolve(hostname: string): Promise<string[]>;
}

export const PUBLIC_ONLY: AddressGuard = {
  allowsHttp: false,
  allows: isPublicAddress,
  // The system's resolver runs on a few shared threads, which one slow name server could fill.
  async resolve(hostname) {
    const resolver = new Resolver({ timeout: 2000, tries: 2 });
    const answers = await Promise.allSettled([
      resolver.resolve4(hostname),
      resolver.resolve6(hostname),
    ]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  },
};

export const ANYWHERE: AddressGuard = {
  allowsHttp: true,
  allows: () => true,
  resolve: async (hostname) =>
    (await lookup(hostname, { all: true })).map(({ address }) => address),
};

/** An IPv6 address that wraps an IPv4 one (mapped, NAT64, 6to4, Teredo) never counts as public. */
export function isPublicAddress(text: string): boolean {
  if (isIP(text) === 0 || text.includes('%') || text === AZURE_PLATFORM) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv6 && !address.match(GLOBAL_UNICAST)) return false;
  return address.range() === 'unicast';
}

/** What is wrong with a URL, as far as can be told without resolving it. */
export function faultIn(url: URL, guard: AddressGuard): string | null {
  if (url.protocol !== 'https:' && !(guard.allowsHttp && url.protocol === 'http:')) {
    return `must begin with ${guard.allowsHttp ? 'http:// or ' : ''}https://`;
  }
  if (url.username !== '' || url.password !== '') return 'must not hold a user name or password';
  const address = literalAddress(url);
  return address === null || guard.allows(address) ? null : 'must be at a public address';
}

/** The only addresses that a request to `url` may connect to. None, if any one is refused. */
export async function checkedAddresses(url: URL, guard: AddressGuard): Promise<string[]> {
  const literal = literalAddress(url);
  const addresses =
    literal === null ? await guard.resolve(url.hostname).catch(() => []) : [literal];
  return addresses.every((address) => guard.allows(address)) ? addresses : [];
}

/** The URL parser has already turned octal, hexadecimal and short forms into the usual one. */
function literalAddress({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return isIP(bare) === 0 ? null : bare;
}
