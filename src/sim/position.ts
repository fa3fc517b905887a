import { z } from 'zod';
import { type StoredEvent, type Terms } from '../match/events.js';
import type { RecordedEvent } from '../match/verify/format.js';
import { PLAYER_KINDS, type Directory } from '../match/view.js';

/** An event as the API shows it, back in the form that a game is folded from. */
export function storedFrom({ seq, at, type, data }: RecordedEvent): StoredEvent {
  const stored = data.until === undefined ? data : { ...data, until: Date.parse(data.until) };
  return { seq, at: Date.parse(at), type, data: stored, deadline: null };
}

/** Time stands still in the simulator, so a game from a server loses its clock. */
export function withoutClock(terms: Terms): Terms {
  return {
    ...terms,
    turnSeconds: null,
    reserveSeconds: undefined,
    quietHours: undefined,
    utcOffsets: undefined,
  };
}

export const players = z.array(
  z.object({ id: z.string(), name: z.string(), kind: z.enum(PLAYER_KINDS) }),
);

export function directoryFrom(seated: z.infer<typeof players>): Directory {
  return new Map(seated.map((player) => [player.id, player]));
}
