import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../storage.js';
import { useListener } from '../ui/hooks.js';

const MOST_KEPT = 400;

function marks(): Record<string, number | undefined> {
  return { ...(recall('seen') as object | undefined) };
}

/** The last event of a game that this browser has shown, or 0. */
export function seenTo(gameId: string): number {
  return marks()[gameId] ?? 0;
}

/** Records that this browser has shown `what` up to position `reached`. */
function markSeen(what: string, reached: number): void {
  const others = Object.entries(marks()).filter(([key]) => key !== what);
  remember('seen', Object.fromEntries([...others.slice(-MOST_KEPT), [what, reached]]));
}

/** A chat's read mark that an older page stored here. The server keeps these marks now. */
export function oldChatMark(gameId: string): number {
  return marks()[`${gameId} chat`] ?? 0;
}

export function dropOldChatMark(gameId: string): void {
  remember('seen', { ...marks(), [`${gameId} chat`]: undefined });
}

/** The events that came between the last visit and this one: those after `from`, as far as `to`. */
export function useMissed(gameId: string, seq: number, lastOwnMove: number) {
  const since = () => ({ from: Math.max(seenTo(gameId), lastOwnMove) || seq, to: seq });
  const [missed, setMissed] = useState(since);
  useListener(document, 'visibilitychange', () => {
    if (document.hidden) return;
    if (since().from < seq) setMissed(since());
    markSeen(gameId, seq);
  });
  useEffect(() => {
    if (!document.hidden) markSeen(gameId, seq);
  }, [seq]);
  return missed;
}
