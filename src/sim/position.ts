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

const player = z.object({ id: z.string(), name: z.string(), kind: z.enum(PLAYER_KINDS) });

/** The fields of a Game that name people. An earlier release's has no `host`. */
export const people = z.object({ players: z.array(player), host: player.nullish() });

export function directoryFrom({ players, host }: z.infer<typeof people>): Directory {
  return new Map(players.concat(host ?? []).map((one) => [one.id, one]));
}
