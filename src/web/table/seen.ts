import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { recall, remember } from '../storage.js';
import { useListener } from '../ui/hooks.js';
import type { GameProps } from './live.js';
import { lastMoveBy } from './missed.js';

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
export function useMissed({ game, live }: GameProps) {
  const { id, seq, you } = game;
  const ownMove = lastMoveBy(you?.seat, live.events);
  // At a first visit, a player has missed something only if a round has gone by without them.
  const firstVisit = you && live.recaps.length > 0 ? 0 : seq;
  const [missed, setMissed] = useState(() => ({
    from: Math.max(seenTo(id), ownMove) || firstVisit,
    to: seq,
  }));
  const { from, to } = missed;
  // With a move to make, the player may still be reading while the others make theirs.
  const isOvertaken = you?.prompt ? Math.max(ownMove, live.recaps.at(-1)?.seq ?? 0) > to : seq > to;
  const doneWith = useRef<unknown>(undefined);
  const isCaughtUp = from >= to || isOvertaken || doneWith.current === missed;

  function comeBack() {
    if (document.hidden) return;
    const shownTo = Math.max(seenTo(id), ownMove) || seq;
    const readTo = doneWith.current === missed ? shownTo : Math.max(from, ownMove);
    if (shownTo < seq) setMissed({ from: readTo, to: seq });
    markSeen(id, seq);
  }
  useListener(document, 'visibilitychange', comeBack);
  useLayoutEffect(() => {
    if (live.lateUpdates > 0) comeBack();
  }, [live.lateUpdates]);
  useEffect(() => {
    if (document.hidden) return;
    markSeen(id, seq);
    if (isCaughtUp) doneWith.current = missed;
  }, [seq, isCaughtUp]);
  return { ...missed, isCaughtUp };
}
