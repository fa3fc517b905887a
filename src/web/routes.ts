import { isLoopback } from '../base/loopback.js';
import { useState } from 'preact/hooks';
import { routeIn } from './links.js';
import { useListener } from './ui/hooks.js';

/** The parts of the URL's hash: `#/games/1` gives `games` and `1`. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useListener(window, 'hashchange', () => {
    setHash(location.hash);
    scrollTo(0, 0);
  });
  return routeIn(hash);
}

export function gameLink(id: string): string {
  return `#/games/${id}`;
}

export function playerLink(id: string): string {
  return `#/players/${id}`;
}

/** `invite` lets its holder see and join a private tournament. */
export function tournamentLink(id: string, invite?: string | null): string {
  return `#/tournaments/${id}${invite ? `/${invite}` : ''}`;
}

/** With `replace`, Back skips the page that is being left. */
export function go(link: string, { replace = false } = {}): void {
  if (replace) location.replace(link);
  else location.assign(link);
}

export function fullLink(link: string): string {
  return new URL(link, location.href).href;
}

/** Without PUBLIC_URL, the server's links lead to localhost. This page's own address may reach further. */
export function shareableLink(url: string): string {
  const { hostname, hash } = new URL(url);
  return isLoopback(hostname) ? fullLink(`./${hash}`) : url;
}
