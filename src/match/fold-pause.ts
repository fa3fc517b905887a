import type { Seat } from '../engine/seats.js';
import type { PauseEvent } from './events.js';
import type { Pause } from './match.js';
import type { Period } from './quiet-hours.js';

export const NEVER_PAUSED: Pause = {
  until: null,
  proposal: null,
  refusal: null,
  periods: [],
  proposers: [],
};

export function afterPauseEvent(pause: Pause, event: PauseEvent, seq: number, at: number): Pause {
  switch (event.type) {
    case 'pauseProposed': {
      const { seat, until, awaiting } = event.data;
      const proposal = { seq, seat, until, awaiting };
      return { ...pause, proposal, refusal: null, proposers: [...pause.proposers, seat] };
    }
    case 'pauseAgreed':
      return noLongerAwaiting(pause, event.data.seat);
    case 'pauseDeclined': {
      const { proposal } = pause;
      const refusedBy = event.data.seat;
      const isRefused = proposal && refusedBy !== null && refusedBy !== proposal.seat;
      const refusal = isRefused ? { seat: proposal.seat, until: proposal.until, refusedBy } : null;
      return { ...pause, proposal: null, refusal };
    }
    case 'gamePaused': {
      const { until } = event.data;
      const periods = [...endedBy(pause.periods, at), { from: at, until }];
      return { ...pause, until, proposal: null, periods };
    }
    case 'gameResumed':
      return { ...pause, until: null, periods: endedBy(pause.periods, at) };
  }
}

export function noLongerAwaiting(pause: Pause, seat: Seat): Pause {
  const { proposal } = pause;
  if (!proposal) return pause;
  const awaiting = proposal.awaiting.filter((other) => other !== seat);
  return { ...pause, proposal: { ...proposal, awaiting } };
}

function endedBy(periods: readonly Period[], time: number): Period[] {
  return periods.map(({ from, until }) => ({ from, until: Math.min(until, time) }));
}
