import { counted, duration, listed } from '../../base/words.js';
import type { Tournament } from '../../client/index.js';
import { dateAndTime } from '../words.js';
import { countPlaying, hasLiveTables, nextRoundOf } from './describe.js';

/** What happens next, and when: for a tournament that is not over. */
export function Plan({ tournament }: { tournament: Tournament }) {
  const lines = tournament.status === 'open' ? beforeStart(tournament) : whileRunning(tournament);
  const text = lines.filter(Boolean).join(' ');
  return text ? <p>{text}</p> : null;
}

function beforeStart(tournament: Tournament) {
  const { startsAt, plan, seats } = tournament;
  const needed = `It needs ${counted(seats - countPlaying(tournament), 'more player')}`;
  return [
    startsAt &&
      `It starts by itself on ${dateAndTime(startsAt)}${plan ? '' : ', or once it has enough players'}.`,
    plan ? seatingOf(tournament) : `${needed}.`,
    paceOf(tournament),
  ];
}

function whileRunning(tournament: Tournament) {
  const { plan, nextRoundAt, roundCount, players } = tournament;
  const next = nextRoundOf(tournament);
  if (next > roundCount) return [];
  const when = hasLiveTables(tournament) ? 'no sooner than' : 'on';
  const outcome = players.some(({ status }) => status === 'suspended')
    ? 'it may wait for a suspended player'
    : 'it will end early';
  return [
    nextRoundAt && `Round ${next} begins ${when} ${dateAndTime(nextRoundAt)}.`,
    !plan && `Too few players are left for a table, so ${outcome}.`,
  ];
}

/** "7 players sit at 1 table of 3 and 2 tables of 2." */
export function seatingOf(tournament: Tournament): string {
  const { tables = [], byes = 0 } = tournament.plan ?? {};
  const groups = [...new Set(tables)].map(
    (size) => `${counted(tables.filter((one) => one === size).length, 'table')} of ${size}`,
  );
  const resting = byes > 0 ? `, with ${counted(byes, 'bye')} a round` : '';
  return `${counted(countPlaying(tournament), 'player')} sit at ${listed(groups)}${resting}.`;
}

export function paceOf({
  plan,
  roundsAtOnce,
  roundCount,
  roundEverySeconds,
  lateEntry,
}: Tournament): string {
  const together = plan?.roundsAtOnce ?? roundsAtOnce;
  if (roundCount === 1) return 'Nobody can join after the start.';
  if (together >= roundCount && roundEverySeconds === 0) {
    return `All ${roundCount} rounds begin at once, so nobody can join after the start.`;
  }
  const overlap =
    together > 1 ? `Up to ${together} rounds run together` : 'Rounds run one at a time';
  const apart =
    roundEverySeconds > 0 ? `, and begin at least ${duration(roundEverySeconds)} apart` : '';
  return `${overlap}${apart}. ${lateEntry ? 'Latecomers can' : 'Nobody can'} join after the start.`;
}
