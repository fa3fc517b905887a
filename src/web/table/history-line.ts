import type { Event, Game } from '../../client/index.js';
import type { Line } from '../../engine/words.js';

export interface HistoryLine extends Line {
  readonly seq: number;
  readonly at: string;
  /** `own` if it was done to the viewer's seat, and `implied` if the table or the next line says as much. */
  readonly weight: 'own' | 'plain' | 'implied';
}

export function weightOf(
  { you }: Game,
  { type, data }: Event,
  next?: Event,
): HistoryLine['weight'] {
  if (['pauseProposed', 'pauseAgreed', 'gamePaused'].includes(type)) return 'implied';
  if (!('seat' in data)) return 'plain';
  const isMove = 'by' in data;
  const isImposed = type === 'controlChanged' || (isMove && data.by === 'timeout');
  if (isImposed && data.seat === you?.seat) return 'own';
  const after = next?.data ?? {};
  const hasOutcome = 'card' in after && 'seat' in after && !('by' in after);
  return isMove && hasOutcome && after.seat === data.seat ? 'implied' : 'plain';
}
