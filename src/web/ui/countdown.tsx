import { serverNow } from '../clock.js';
import { clockTime, HOUR_MS } from '../local-time.js';
import { timeLeft } from '../words.js';
import { usePollCount } from './hooks.js';

const URGENT_MS = 15_000;

/** With over an hour to go it also gives the clock time, unless it is `brief`. */
export function Countdown({ until, brief }: { until: string | null; brief?: boolean }) {
  usePollCount(1000);
  if (until === null) return null;
  const now = serverNow();
  const left = Date.parse(until) - now;
  return (
    <time class={left < URGENT_MS ? 'countdown urgent' : 'countdown'} dateTime={until}>
      {timeLeft(left)} left
      {!brief && left > HOUR_MS && <small> by {clockTime(until, now)}</small>}
    </time>
  );
}
