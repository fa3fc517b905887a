import { serverNow } from '../clock.js';
import { dateAndTime, timeLeft } from '../words.js';
import { usePollCount } from './hooks.js';

const URGENT_MS = 15_000;

export function Countdown({ until }: { until: string | null }) {
  usePollCount(1000);
  if (until === null) return null;
  const left = Date.parse(until) - serverNow();
  return (
    <time
      class={left < URGENT_MS ? 'countdown urgent' : 'countdown'}
      dateTime={until}
      title={dateAndTime(until)}
    >
      {timeLeft(left)} left
    </time>
  );
}
